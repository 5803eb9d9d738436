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
import { WALL_FIELDS } from "../../../engine/generated/structs.js";
import type { Activity, Vector, Wall } from "../../../engine/types.js";
import { pivotOf, travels } from "../../../scene/activity.js";
import { type Body, withFields } from "../../../scene/drawing.js";
import { tidy } from "../../../scene/numerals.js";
import { iconButton } from "../bars/widgets.js";
import type { Word } from "../english.js";
import { fieldRow, type Row, type Subject } from "./rows.js";

interface Ability {
  word: Word;
  icon: IconNode;
  isOn(wall: Wall): boolean;
  /** The fields that switch it on. `stride` is a length that suits the view, in metres. */
  usual(wall: Wall, stride: number): Activity;
  /** The fields that are shown while it is on. */
  rows: (keyof Activity & Word)[];
  /** Fields that go when it is switched off, besides those that switch it on. */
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
    rows: ["spin", "pivot", "reverseEvery"],
    companions: ["pivot"],
  },
  {
    word: "shuttles",
    icon: ArrowLeftRight,
    isOn: travels,
    usual: (_, stride) => ({ velocity: [stride, 0], reverseEvery: 2 }),
    rows: ["velocity", "reverseEvery"],
    companions: ["reverseIn"],
  },
  {
    word: "runs",
    icon: ChevronsRight,
    isOn: ({ belt }) => Boolean(belt),
    usual: (wall, stride) => ({ belt: 2 * stride * headingOf(wall) }),
    rows: ["belt"],
  },
  {
    word: "kicks",
    icon: Zap,
    isOn: ({ kick }) => Boolean(kick),
    usual: (_, stride) => ({ kick: 6 * stride }),
    rows: ["kick"],
  },
  {
    word: "oneWay",
    icon: ArrowUpFromLine,
    isOn: ({ solidSide }) => solidSide !== undefined,
    usual: (wall) => ({ solidSide: headingOf(wall) > 0 ? "left" : "right" }),
    rows: ["solidSide"],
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

export function activityRows(subject: Subject, body: Body & { kind: "wall" }): Row[] {
  const { say } = subject.parts.ui;
  const wall = body.fields;
  const switches = html`<div class="abilities" role="group" aria-label=${say("activity")}>${ABILITIES.map(
    (ability) => switchOf(subject, body, wall, ability),
  )}</div>`;
  const shown = ABILITIES.flatMap((ability) => (ability.isOn(wall) ? ability.rows : []));
  // A row that two abilities share comes after the rows of both.
  const keys = shown.filter((key, i) => shown.lastIndexOf(key) === i);
  const rows = keys.map((key) => {
    const usual = key === "pivot" ? (pivotOf(wall).map(tidy) as Vector) : undefined;
    return fieldRow(subject, WALL_FIELDS, key, { usual });
  });
  return [{ controls: [switches] }, ...rows].map((row) => ({ ...row, isOnTop: true }));
}
