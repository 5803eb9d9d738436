// What the selected walls do: a switch for each ability, and the values of those that are on.
import { html } from "lit";
import {
  ArrowLeftRight,
  ArrowUpFromLine,
  BrickWall,
  ChevronsRight,
  type IconNode,
  RotateCw,
  Zap,
} from "lucide";
import type { WallBody } from "../../../editor/handles.js";
import { endsOf, middleOf, tidyVector } from "../../../editor/transform.js";
import type { Field } from "../../../engine/fields.js";
import { WALL_FIELDS } from "../../../engine/generated/structs.js";
import type { Activity, Wall } from "../../../engine/types.js";
import { pivotOf } from "../../../scene/activity.js";
import { withFields } from "../../../scene/drawing.js";
import { iconButton } from "../bars/widgets.js";
import type { Word } from "../english.js";
import { areEqual, fieldRow, type Row, type RowParts, type Subject } from "./rows.js";

type ActivityKey = keyof Activity & Word;

interface Ability {
  word: Word;
  icon: IconNode;
  /** The fields that have rows while the ability is on. It is on while a wall has the first, even as 0. */
  keys: ActivityKey[];
  /** The values that it starts with. `stride` is a length that suits the view, in metres. */
  usual(wall: Wall, stride: number): Activity;
  /** The ability moves the wall, so walls that get it together get the same values. */
  isMotion?: boolean;
}

/** Seconds after which a wall turns back, until another time is typed. */
const USUAL_REVERSAL = 2;

/** 1 if a wall runs to the right, as the bottom of an arc does, or else −1. */
function headingOf(wall: Wall): number {
  const [start, end] = endsOf(wall);
  return "points" in wall && start && end[0] < start[0] ? -1 : 1;
}

const ABILITIES: Ability[] = [
  {
    word: "spins",
    icon: RotateCw,
    keys: ["spin", "pivot", "reverseEvery"],
    usual: () => ({ spin: -1 }),
    isMotion: true,
  },
  {
    word: "shuttles",
    icon: ArrowLeftRight,
    keys: ["velocity", "reverseEvery"],
    usual: (_, stride) => ({ velocity: [stride, 0], reverseEvery: USUAL_REVERSAL }),
    isMotion: true,
  },
  {
    word: "runs",
    icon: ChevronsRight,
    keys: ["belt"],
    usual: (wall, stride) => ({ belt: 2 * stride * headingOf(wall) }),
  },
  { word: "kicks", icon: Zap, keys: ["kick"], usual: (_, stride) => ({ kick: 6 * stride }) },
  {
    word: "oneWay",
    icon: ArrowUpFromLine,
    keys: ["solidSide"],
    usual: (wall) => ({ solidSide: headingOf(wall) > 0 ? "left" : "right" }),
  },
  { word: "breaks", icon: BrickWall, keys: ["breaksAfter"], usual: () => ({ breaksAfter: 3 }) },
];

/** A belt with no friction would move nothing. */
const BELT_FRICTION = 0.5;
/** New abilities suit a view this many strides high. */
const STRIDES_IN_VIEW = 8;

/** The keys of walls whose time to turn back came with To and fro, and so goes with it unless changed. */
const hasUsualReversal = new Set<number>();

function has({ fields }: WallBody, { keys }: Ability): boolean {
  return fields[keys[0]] !== undefined;
}

/** The time to the first reversal has no row, so it goes when the time between them does. */
function withActivity(wall: WallBody, changes: Activity): WallBody {
  const stopsReversing = "reverseEvery" in changes && !changes.reverseEvery;
  return withFields(wall, {
    ...changes,
    ...(stopsReversing && { reverseIn: undefined }),
  }) as WallBody;
}

/** The values that make some walls move as one: those that any already has, and one pivot. */
function sharedMotion(walls: WallBody[], ability: Ability): Activity {
  const shared: Activity = {};
  if (walls.length > 1 && ability.keys.includes("pivot")) {
    const spinning = walls.find((wall) => has(wall, ability));
    shared.pivot = tidyVector(spinning ? pivotOf(spinning.fields) : middleOf(walls));
  }
  for (const key of ability.keys) {
    const value = walls.find(({ fields }) => key in fields)?.fields[key];
    // A copied vector counts as a change, which takes every wall back to its start, in step.
    if (value !== undefined) Object.assign(shared, { [key]: structuredClone(value) });
  }
  return shared;
}

/** Switching an ability on keeps every value that the walls have. */
function switchedOn({ sketch, stage }: RowParts, walls: WallBody[], ability: Ability): WallBody[] {
  const [, bottom, , top] = stage.camera.view;
  const stride = Number(((top - bottom) / STRIDES_IN_VIEW).toPrecision(1));
  const shared = ability.isMotion ? sharedMotion(walls, ability) : {};
  return walls.map((wall) => {
    const { fields, key } = wall;
    const usual = ability.usual(fields, stride);
    if (usual.reverseEvery) hasUsualReversal[shared.reverseEvery ? "delete" : "add"](key);
    const isSlippery = "belt" in usual && (fields.friction ?? sketch.physics.friction) === 0;
    const grip = isSlippery && { friction: BELT_FRICTION };
    return withActivity(wall, { ...usual, ...fields, ...shared, ...grip });
  });
}

/** Switching an ability off leaves the values that another still shows. */
function switchedOff(wall: WallBody, ability: Ability): WallBody {
  const others = ABILITIES.filter((other) => other !== ability && has(wall, other));
  const kept = new Set(others.flatMap(({ keys }) => keys));
  const isUsual = hasUsualReversal.has(wall.key) && wall.fields.reverseEvery === USUAL_REVERSAL;
  if (isUsual && !kept.has("velocity")) kept.delete("reverseEvery");
  const gone = ability.keys.filter((key) => !kept.has(key));
  return withActivity(wall, Object.fromEntries(gone.map((key) => [key, undefined])));
}

function activityOf(parts: RowParts, walls: WallBody[]): Subject {
  const valuesOf = (key: string): unknown[] =>
    walls.map(({ fields }) =>
      key === "pivot" ? tidyVector(pivotOf(fields)) : Reflect.get(fields, key),
    );
  const set = (key: string, typed: unknown): void => {
    // An emptied box leaves its ability on, if the ability can be 0.
    const { range }: Field = Reflect.get(WALL_FIELDS, key);
    const staysOn = (range?.[0] ?? 0) <= 0 && ABILITIES.some(({ keys }) => keys[0] === key);
    const value = typed ?? (staysOn ? 0 : undefined);
    // Walls that differed are out of step. A copied pivot takes each back to its start.
    const restarts = !areEqual(valuesOf(key));
    const changed = walls.map((wall) => {
      const restart = restarts && { pivot: structuredClone(wall.fields.pivot) };
      return withActivity(wall, { ...restart, [key]: value });
    });
    parts.sketch.replace(changed);
  };
  return { parts, valuesOf, set };
}

export function activityRows(parts: RowParts, walls: WallBody[]): Row[] {
  const { ui, sketch } = parts;
  const active = ABILITIES.filter((ability) => walls.every((wall) => has(wall, ability)));
  const switches = ABILITIES.map((ability) => {
    const { word, icon } = ability;
    const isOn = active.includes(ability);
    const run = (): void =>
      sketch.replace(
        isOn ? walls.map((wall) => switchedOff(wall, ability)) : switchedOn(parts, walls, ability),
      );
    return iconButton(ui, { word, icon, isOn, isCaptioned: true, run });
  });
  const name = ui.say("activity");
  const grid = html`<div class="abilities" role="group" aria-label=${name}>${switches}</div>`;
  const subject = activityOf(parts, walls);
  // A row that two abilities share comes after the rows of both.
  const rows = active
    .flatMap(({ keys }) => keys)
    .filter((key, i, keys) => keys.lastIndexOf(key) === i)
    .map((key) => fieldRow(subject, WALL_FIELDS, key));
  return [{ name, controls: [grid], isWide: true }, ...rows].map((row) => ({
    ...row,
    isOnTop: true,
  }));
}
