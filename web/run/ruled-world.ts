import { CaromError } from "../engine/error.js";
import { quote, refusal } from "../engine/messages.js";
import type {
  Given,
  Impact,
  Snapshot,
  StepOptions,
  Vector,
  Wall,
  WorldEvent,
} from "../engine/types.js";
import { World } from "../engine/world.js";
import { dot, lengthOf, minus, times } from "../scene/vectors.js";
import { SAME_TIME } from "./track.js";

/** Gives the velocity with which a ball leaves a wall. */
export type BounceRule = (impact: Impact) => Vector;

/** A step under a rule ends at this many impacts, as any does at the work limit. */
const MOST_IMPACTS = 4096;
/** The engine does not tell what it has spent, so each impact under a rule costs one such share. */
const BUDGET_SHARES = 8;
/** A speed into the wall below this share of the incoming speed is the rule's rounding. */
const ROUNDING = 1e-9;

const overruled = new WeakSet<Impact>();
const impactsBySnapshot = new WeakMap<Snapshot, Impact[] | undefined>();

/** Whether a rule gave this impact another result than the engine's. */
export function isOverruled(impact: Impact): boolean {
  return overruled.has(impact);
}

export function ruleFault(fault: string): CaromError {
  return refusal("bad-rule", "bounceRule", fault);
}

function ask(rule: BounceRule, impact: Impact): unknown {
  try {
    return rule(structuredClone(impact));
  } catch (cause) {
    const thrown = cause instanceof Error ? `${cause}`.replace(/\.$/, "") : quote(cause);
    throw Object.assign(ruleFault(`threw ${thrown}`), { cause });
  }
}

function checkVelocity(result: unknown, { normal, before, after }: Impact): Vector {
  const list = ArrayBuffer.isView(result) ? Array.from(result as Float64Array) : result;
  if (!Array.isArray(list) || list.length !== 2 || ![...list].every(Number.isFinite)) {
    const got = result instanceof Promise ? "a promise; it cannot be async" : quote(list);
    throw ruleFault(`must return a velocity of 2 finite numbers, [x, y] (got ${got})`);
  }
  const velocity: Vector = [list[0], list[1]];
  const leavingSpeed = dot(minus(velocity, after[1]), normal);
  if (leavingSpeed >= 0) return velocity;
  // The ball would strike again at the same moment, for ever.
  if (leavingSpeed < -ROUNDING * lengthOf(minus(...before))) {
    throw ruleFault(`must return a velocity that leads out of the wall (got ${quote(velocity)})`);
  }
  return minus(velocity, times(normal, leavingSpeed));
}

/** A world in which a page's own rule may decide how balls leave walls. */
export class RuledWorld extends World {
  rule?: BounceRule;
  /** Where the rule fails, the engine's own bounce stands. */
  onRuleFault?: (fault: CaromError) => void;
  /** The impacts of the last step, if it was taken under a rule. */
  #impacts?: Impact[];
  #events: WorldEvent[] = [];
  /** The last step ended at an impact, with no share of its budget left. */
  #isCutShort = false;
  #wallIds?: Set<number>;

  override get stoppedEarly(): boolean {
    return this.#isCutShort || super.stoppedEarly;
  }

  override step(seconds: number, options?: StepOptions): number {
    this.#impacts = undefined;
    this.#events = [];
    this.#isCutShort = false;
    const budget = options?.budget ?? Infinity;
    const isValid = Number.isFinite(seconds) && seconds > 0 && budget >= 1;
    if (!this.rule || !isValid) return super.step(seconds, options);
    const end = this.time + seconds;
    const share = { budget: Math.ceil(budget / BUDGET_SHARES) };
    const most = budget < Infinity ? BUDGET_SHARES : MOST_IMPACTS;
    const impacts: Impact[] = [];
    let latest: Impact[];
    do {
      latest = this.#stepToRuledImpacts(Math.max(end - this.time, 0), share);
      impacts.push(...latest);
    } while (latest.length > 0 && impacts.length < most);
    this.#impacts = impacts;
    this.#isCutShort = latest.length > 0;
    const left = end - this.time;
    return left < SAME_TIME ? seconds : seconds - left;
  }

  override stepToImpact(maxSeconds: number, options?: StepOptions): Impact | null {
    this.#impacts = undefined;
    this.#events = [];
    this.#isCutShort = false;
    if (!this.rule) return super.stepToImpact(maxSeconds, options);
    this.#impacts = this.#stepToRuledImpacts(maxSeconds, options);
    return this.#impacts[0] ?? null;
  }

  override impacts(most?: number): Impact[] {
    return this.#impacts?.slice(0, Math.max(most ?? Infinity, 0)) ?? super.impacts(most);
  }

  override events(): WorldEvent[] {
    return this.#impacts ? [...this.#events] : super.events();
  }

  override addWall(wall: Given<Wall>): number {
    this.#wallIds = undefined;
    return super.addWall(wall);
  }

  override snapshot(): Snapshot {
    const snapshot = super.snapshot();
    impactsBySnapshot.set(snapshot, this.#impacts);
    return snapshot;
  }

  override restore(snapshot: Snapshot): void {
    super.restore(snapshot);
    this.#impacts = impactsBySnapshot.get(snapshot);
    this.#events = [];
    this.#wallIds = undefined;
  }

  #stepToRuledImpacts(maxSeconds: number, options?: StepOptions): Impact[] {
    // A wall may break in the step.
    this.#wallIds ??= new Set(this.walls().map(({ id }) => id));
    const wallIds = this.#wallIds;
    const impact = super.stepToImpact(maxSeconds, options);
    this.#events.push(...super.events());
    if (!impact) return [];
    return super.impacts().map((it) => (wallIds.has(it.ids[1]) ? this.#applyRule(it) : it));
  }

  #applyRule(impact: Impact): Impact {
    const { rule } = this;
    try {
      return rule ? this.#redirect(impact, checkVelocity(ask(rule, impact), impact)) : impact;
    } catch (error) {
      if (!(error instanceof CaromError)) throw error;
      // The rule may have taken the ball away, or asked for more speed than the engine allows.
      if (error.code === "bad-rule") this.onRuleFault?.(error);
      else if (error.code !== "stale-id") this.onRuleFault?.(ruleFault(error.message.slice(0, -1)));
      return impact;
    }
  }

  #redirect(impact: Impact, velocity: Vector): Impact {
    const { ids, normal, before, after, impulse } = impact;
    const change = minus(velocity, after[0]);
    if (lengthOf(change) === 0) return impact;
    // The new velocity is part of the step, and no edit for a subclass to tell of.
    super.update(ids[0], { velocity });
    const gain = dot(minus(velocity, before[0]), normal) / dot(minus(after[0], before[0]), normal);
    const result: Impact = {
      ...impact,
      after: [velocity, after[1]],
      impulse: Number.isFinite(gain) ? gain * impulse : impulse,
    };
    overruled.add(result);
    return result;
  }
}
