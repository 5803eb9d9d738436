// What a selected wall does: a switch for each ability, and the values of those that are on.
import { html } from "lit";
import {
  ArrowLeftRight,
  ArrowUpFromLine,
  ChevronsRight,
  type IconNode,
  RotateCw,
  Zap,
} from "lucide";
import { endsOf } from "../../../editor/transform.js";
import type { Activity, Vector, Wall } from "../../../engine/types.js";
import { pivotOf, travels } from "../../../scene/activity.js";
import { type Body, withFields } from "../../../scene/drawing.js";
import { tidy } from "../../../scene/numerals.js";
import { iconButton } from "../bars/widgets.js";
import type { Word } from "../english.js";
import { QUANTITIES } from "./quantities.js";
import { numberRow, pairRow, type Row, type Subject, spinRow, vectorRow } from "./rows.js";

interface Ability {
  word: Word;
  icon: IconNode;
  isOn(wall: Wall): boolean;
  /** The fields that switch it on. `stride` is a length that suits the view, in metres. */
  usual(wall: Wall, stride: number): Activity;
  /** Others that go when it is switched off. */
  companions?: (keyof Activity)[];
}

/** 1 if the wall runs to the right, or else -1. The bottom of an arc does. */
function headingOf(wall: Wall): number {
  const [start, end] = endsOf(wall);
  return "points" in wall && start && end[0] < start[0] ? -1 : 1;
}

const ABILITIES: Ability[] = [
  {
    word: "spins",
    icon: RotateCw,
    isOn: ({ spin }) => Boolean(spin),
    usual: () => ({ spin: -1 }),
    companions: ["pivot"],
  },
  {
    word: "shuttles",
    icon: ArrowLeftRight,
    isOn: travels,
    usual: (_, stride) => ({ velocity: [stride, 0], reverseEvery: 2 }),
    companions: ["reverseIn"],
  },
  {
    word: "runs",
    icon: ChevronsRight,
    isOn: ({ belt }) => Boolean(belt),
    usual: (wall, stride) => ({ belt: 2 * stride * headingOf(wall) }),
  },
  {
    word: "kicks",
    icon: Zap,
    isOn: ({ kick }) => Boolean(kick),
    usual: (_, stride) => ({ kick: 6 * stride }),
  },
  {
    word: "oneWay",
    icon: ArrowUpFromLine,
    isOn: ({ solidSide }) => solidSide !== undefined,
    usual: (wall) => ({ solidSide: headingOf(wall) > 0 ? "left" : "right" }),
  },
];

/** A belt with no friction would move nothing. */
const BELT_FRICTION = 0.5;
/** New abilities suit a view this many strides high. */
const STRIDES_IN_VIEW = 8;

function switchOf({ parts }: Subject, body: Body, wall: Wall, ability: Ability): unknown {
  const {
    sketch,
    stage: { camera },
  } = parts;
  const { word, icon, companions = [] } = ability;
  const isOn = ability.isOn(wall);
  const run = (): void => {
    const stride = Number(((camera.view[3] - camera.view[1]) / STRIDES_IN_VIEW).toPrecision(1));
    const usual = ability.usual(wall, stride);
    const isSlippery = "belt" in usual && (wall.friction ?? sketch.physics.friction) === 0;
    const cleared = [...Object.keys(usual), ...companions].map((key) => [key, undefined]);
    const changes = isOn
      ? Object.fromEntries(cleared)
      : { ...usual, ...(isSlippery && { friction: BELT_FRICTION }) };
    sketch.replace([withFields(body, changes)]);
  };
  return iconButton(parts.ui, { word, icon, isOn, isCaptioned: true, run });
}

function sideRow({ parts, set }: Subject, { solidSide }: Wall): Row {
  const { say } = parts.ui;
  const flip = (): void =>
    parts.ui.perform(() => set("solidSide", solidSide === "left" ? "right" : "left"));
  const control = html`<button class="worded" part="button" @click=${flip}>${say("flip")}</button>`;
  return { label: say("solidSide"), controls: [control] };
}

export function activityRows(subject: Subject, body: Body & { kind: "wall" }): Row[] {
  const { parts, set } = subject;
  const { say } = parts.ui;
  const wall = body.fields;
  const switches = html`<div class="abilities" role="group" aria-label=${say("activity")}>${ABILITIES.map(
    (ability) => switchOf(subject, body, wall, ability),
  )}</div>`;
  const speed = { ...QUANTITIES.velocity, range: QUANTITIES.belt.range };
  const { velocity = [0, 0] } = wall;
  const rows: unknown[] = [
    { controls: [switches] },
    wall.spin && spinRow(subject),
    wall.spin && vectorRow(subject, "pivot", pivotOf(wall).map(tidy) as Vector),
    travels(wall) && pairRow(parts, say("velocity"), speed, velocity, (to) => set("velocity", to)),
    (wall.spin || travels(wall)) &&
      numberRow(subject, "reverseEvery", undefined, { whenEmpty: say("never") }),
    wall.belt && numberRow(subject, "belt", 0),
    wall.kick && numberRow(subject, "kick", 0),
    wall.solidSide && sideRow(subject, wall),
  ];
  return (rows.filter(Boolean) as Row[]).map((row) => ({ ...row, isOnTop: true }));
}
