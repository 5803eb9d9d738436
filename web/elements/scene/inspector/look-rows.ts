// The rows for what the engine never sees: trails, notes, ranks and the ball that the view follows.

import { shapeOfWall } from "../../../editor/picking.js";
import { readingsOf } from "../../../editor/typed-number.js";
import { hertzOf, isPitch, noteNear } from "../../../engine/pitch.js";
import { MOST_RANKS } from "../../../engine/shapes.js";
import type { Body } from "../../../scene/drawing.js";
import { nameOf } from "../../../scene/names.js";
import { pitchOf } from "../../../view/sound/chimes.js";
import { numberField, textField } from "./fields.js";
import { ensureName } from "./live-values.js";
import { type Row, type RowParts, type Subject, switchRow } from "./rows.js";

/** A trail fades after the seconds in its box, unless it lasts. */
export function trailRows(ball: Subject): Row[] {
  const { parts, valuesOf, set } = ball;
  const [trail] = valuesOf("trail");
  const name = parts.ui.say("trailSeconds");
  const seconds = numberField(parts, {
    name,
    value: typeof trail === "number" ? trail : undefined,
    unit: "s",
    range: [0, Infinity],
    step: 0.5,
    whenEmpty: parts.ui.say(trail === true ? "endless" : "none"),
    apply: (value) => set("trail", value),
  });
  const flip = (): void => set("trail", trail !== true || undefined);
  return [switchRow(parts, "lastingTrail", trail === true, flip), { name, controls: [seconds] }];
}

/** An empty box shows the note that the wall's length gives. The arrow keys go by semitones. */
export function pitchRow({ parts, set }: Subject, wall: Body & { kind: "wall" }): Row {
  const { ui, run } = parts;
  const { pitch } = wall.fields;
  const name = ui.say("pitch");
  const usual = noteNear(pitchOf(shapeOfWall(run, wall).length));
  // A note with no octave is in that of middle C.
  const pitchIn = (text: string): string | number =>
    readingsOf(text.toLowerCase(), "hz")[0] ?? (isPitch(`${text}4`) ? `${text}4` : text);
  const box = textField(parts, {
    name,
    value: pitch === undefined ? undefined : `${pitch}`,
    placeholder: usual,
    faultIn: (value) => (isPitch(pitchIn(value)) ? undefined : ui.say("notAPitch", { value })),
    apply: (text) => set("pitch", text && pitchIn(text)),
    stepped(text, way) {
      const next = noteNear(hertzOf(pitchIn(text || usual)), way);
      return isPitch(next) ? next : undefined;
    },
  });
  return { name, controls: [box] };
}

export function ranksRow({ parts, valuesOf, set }: Subject): Row {
  const name = parts.ui.say("ranks");
  const box = numberField(parts, {
    name,
    value: valuesOf("ranks")[0] as number | undefined,
    range: [1, MOST_RANKS],
    step: 1,
    isWhole: true,
    whenEmpty: parts.ui.say("none"),
    apply: (count) => set("ranks", count),
  });
  return { name, controls: [box] };
}

/** The view follows the leader or, for a ball, that ball. */
export function followRows(parts: RowParts, body: Body): Row[] {
  const { sketch, framing } = parts;
  const { follow } = sketch.drawing.head;
  const choose = (next?: string | true): void => {
    sketch.configure({ follow: next });
    framing.resumeFollowing();
  };
  const isLeader = follow === true;
  const leader = switchRow(parts, "followLeader", isLeader, () => choose(!isLeader || undefined));
  if (body.kind !== "ball") return [leader];
  const isThis = follow !== undefined && follow === nameOf(body);
  const flip = (): void => choose(isThis ? undefined : ensureName(parts, body));
  return [switchRow(parts, "followBall", isThis, flip), leader];
}
