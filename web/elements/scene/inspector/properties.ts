// Which rows the selection's panel has for each kind of body.

import type { WallBody } from "../../../editor/handles.js";
import { DEFAULT_RADIUS } from "../../../engine/fields.js";
import {
  BALL_FIELDS,
  EMITTER_FIELDS,
  ROUND_ZONE_FIELDS,
  SURFACE_FIELDS,
  ZONE_FIELDS,
} from "../../../engine/generated/structs.js";
import type { Box, Vector, Zone } from "../../../engine/types.js";
import type { Body } from "../../../scene/drawing.js";
import { centerOf } from "../../../scene/extent.js";
import { nameOf } from "../../../scene/names.js";
import { boxOfZone } from "../../../scene/zones.js";
import { activityRows } from "./activity-rows.js";
import { followRows, pitchRow, ranksRow, trailRows } from "./look-rows.js";
import { COORDINATE } from "./quantities.js";
import {
  colorRow,
  fieldRow,
  type Row,
  type RowParts,
  type Subject,
  subjectOf,
  switchRow,
  tableRows,
  textRow,
  vectorRow,
} from "./rows.js";
import { pointRows, shapeRows } from "./shape-rows.js";

function nameRow(subject: Subject): Row {
  const { sketch, ui, meter } = subject.parts;
  const [before] = subject.valuesOf("name") as (string | undefined)[];
  const faultIn = (value: string): string | undefined =>
    value !== before && sketch.drawing.bodies.some((body) => nameOf(body) === value)
      ? ui.say("nameTaken", { value })
      : undefined;
  const apply = (name?: string): void => {
    subject.set("name", name);
    meter.rename(before, name);
    if (before && sketch.drawing.head.follow === before) sketch.configure({ follow: name });
  };
  return textRow(subject, "name", { faultIn, apply });
}

function surfaceRows(subject: Subject): Row[] {
  const { physics } = subject.parts.sketch;
  return (["restitution", "friction"] as const).map((key) =>
    fieldRow(subject, SURFACE_FIELDS, key, { usual: physics[key] }),
  );
}

function wallRows(parts: RowParts, body: WallBody): Row[] {
  const wall = subjectOf(parts, [body], false);
  if (parts.sketch.hasTask) return shapeRows(wall, body);
  return [
    ...shapeRows(wall, body),
    ...surfaceRows(wall),
    pitchRow(wall, body),
    colorRow(wall),
    textRow(wall, "label"),
    nameRow(wall),
    ...activityRows(parts, [body]),
  ];
}

/** A plain disc does not show that it turns, so a spin switches on the marks that do. */
function ballSpinRow(ball: Subject): Row {
  const { parts } = ball;
  const apply = (spin?: number): void => {
    ball.set("spin", spin);
    const { ui } = parts;
    if (spin && ui.allows("settings") && !ui.shows.has("spin")) ui.show("spin", true);
  };
  return fieldRow(ball, BALL_FIELDS, "spin", { apply });
}

function ballRows(parts: RowParts, body: Body & { kind: "ball" | "emitter" }): Row[] {
  const itself = subjectOf(parts, [body], false);
  const ball = subjectOf(parts, [body], true);
  const [radius = DEFAULT_RADIUS] = ball.valuesOf("radius") as (number | undefined)[];
  const usualMass = Number((Math.PI * radius ** 2).toPrecision(3));
  return [
    fieldRow(itself, BALL_FIELDS, "position"),
    fieldRow(ball, BALL_FIELDS, "velocity"),
    ...(body.kind === "emitter" ? tableRows(itself, EMITTER_FIELDS) : []),
    fieldRow(ball, BALL_FIELDS, "radius"),
    fieldRow(ball, BALL_FIELDS, "mass", { usual: usualMass }),
    ballSpinRow(ball),
    ...surfaceRows(ball),
    colorRow(ball),
    textRow(ball, "label"),
    ...followRows(parts, body),
    ...trailRows(ball),
    nameRow(itself),
  ];
}

function cornerRows({ parts, set }: Subject, box: Box): Row[] {
  return (["lowCorner", "highCorner"] as const).map((word, i) =>
    vectorRow(parts, parts.ui.say(word), COORDINATE, [[box[2 * i], box[2 * i + 1]]], (to) =>
      set("box", box.toSpliced(2 * i, 2, ...to)),
    ),
  );
}

/** A new portal sends balls to above itself, or to below if it is in the upper half of the view. */
function portalRows({ parts, set }: Subject, zone: Zone): Row[] {
  const { camera } = parts.stage;
  const [x, y] = centerOf(boxOfZone(zone));
  const [, top, , bottom] = camera.viewport;
  const isLow = camera.pixelY(y) > camera.center[1];
  const exit = camera.toRoundMetres(
    [camera.pixelX(x), top + (bottom - top) * (isLow ? 0.15 : 0.85)],
    10,
  );
  const { sendsTo } = zone;
  const flip = (): void => set("sendsTo", sendsTo ? undefined : exit);
  const move = (to: Vector): void => set("sendsTo", to);
  return [
    switchRow(parts, "portal", sendsTo !== undefined, flip),
    ...(sendsTo ? [vectorRow(parts, parts.ui.say("exit"), COORDINATE, [sendsTo], move)] : []),
  ];
}

function zoneRows(parts: RowParts, body: Body & { kind: "zone" }): Row[] {
  const zone = subjectOf(parts, [body], false);
  const { fields } = body;
  return [
    ...("box" in fields ? cornerRows(zone, fields.box) : tableRows(zone, ROUND_ZONE_FIELDS)),
    ...tableRows(zone, ZONE_FIELDS),
    ...portalRows(zone, fields),
    ranksRow(zone),
    colorRow(zone),
    textRow(zone, "label"),
    nameRow(zone),
  ];
}

function noteRows(parts: RowParts, body: Body & { kind: "note" }): Row[] {
  const { controller, ui } = parts;
  const note = subjectOf(parts, [body], false);
  const { fields } = body;
  if ("kind" in fields) return [textRow(note, "text"), ...pointRows(parts, body), colorRow(note)];
  const takesFocus =
    controller.tool === "note" && !controller.isDown && fields.text === ui.say("text");
  // An emptied text gets its words back, since a note with none could not be found.
  const apply = (text?: string): void => {
    if (text) note.set("text", text);
  };
  const move = (at: Vector): void => note.set("at", at);
  return [
    textRow(note, "text", { takesFocus, apply }),
    vectorRow(parts, ui.say("position"), COORDINATE, [fields.at], move),
    colorRow(note),
  ];
}

export function rowsFor(parts: RowParts, bodies: Body[]): Row[] {
  if (bodies.length > 1) {
    if (parts.sketch.hasTask) return [];
    const solid = bodies.filter(({ kind }) => kind !== "note" && kind !== "zone");
    const color = colorRow(subjectOf(parts, bodies, true));
    const surface = solid.length > 0 ? surfaceRows(subjectOf(parts, solid, true)) : [];
    const walls = bodies.filter((body) => body.kind === "wall");
    return [...surface, color, ...(walls.length > 0 ? activityRows(parts, walls) : [])];
  }
  const [body] = bodies;
  if (body.kind === "zone") return zoneRows(parts, body);
  if (body.kind === "note") return noteRows(parts, body);
  return body.kind === "wall" ? wallRows(parts, body) : ballRows(parts, body);
}
