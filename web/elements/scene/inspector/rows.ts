// The kinds of row in the selection's panel.

import { html } from "lit";
import type { Sketch } from "../../../editor/sketch.js";
import type { ToolController } from "../../../editor/tool-controller.js";
import { withBallFields } from "../../../editor/transform.js";
import type { Vector } from "../../../engine/types.js";
import type { Run } from "../../../run/run.js";
import { hexOf, isColor } from "../../../scene/colors.js";
import { type Body, withFields } from "../../../scene/drawing.js";
import type { Stage } from "../../../view/stage.js";
import type { Meter } from "../plots/meter.js";
import type { Ui } from "../ui.js";
import {
  type NumberField,
  numberField,
  type Quantity,
  type TextField,
  textField,
} from "./fields.js";
import { QUANTITIES, type QuantityName } from "./quantities.js";

/** The parts that the rows read and edit. */
export interface RowParts {
  ui: Ui;
  run: Run;
  sketch: Sketch;
  controller: Pick<ToolController, "tool" | "isDown">;
  stage: Pick<Stage, "camera">;
  meter: Meter;
}

export interface Row {
  /** Without one, the controls take the whole row. */
  label?: string;
  /** Any templates. */
  controls: unknown[];
  /** It is shown before the others, where a phone's low panel has it in sight. */
  isOnTop?: boolean;
}

/** What some rows are about: the selected bodies, or the balls that selected emitters make. */
export interface Subject {
  parts: RowParts;
  /** Nothing, unless they all agree. */
  get(key: string): unknown;
  /** `undefined` goes back to the usual. */
  set(key: string, value: unknown): void;
}

export function subjectOf(parts: RowParts, bodies: Body[], isAboutBalls: boolean): Subject {
  const fieldsOf = (body: Body): object =>
    (isAboutBalls && body.kind === "emitter" ? body.fields.ball : body.fields) ?? {};
  const changed = isAboutBalls ? withBallFields : withFields;
  return {
    parts,
    get(key) {
      const values = new Set(bodies.map((body) => Reflect.get(fieldsOf(body), key)));
      return values.size === 1 ? [...values][0] : undefined;
    },
    set(key, value) {
      parts.sketch.replace(bodies.map((body) => changed(body, { [key]: value })));
    },
  };
}

export function numberRow(
  { parts, get, set }: Subject,
  key: QuantityName,
  usual?: number,
  more?: Partial<NumberField>,
): Row {
  const name = parts.ui.say(key);
  const value = get(key) as number | undefined;
  const apply = (next?: number): void => set(key, next);
  const field = { ...QUANTITIES[key], name, value, usual, apply, ...more };
  return { label: name, controls: [numberField(parts.ui, field)] };
}

export function pairRow(
  parts: RowParts,
  label: string,
  quantity: Quantity,
  vector: Vector,
  apply: (vector: Vector) => void,
): Row {
  const controls = vector.map((value, axis) =>
    numberField(parts.ui, {
      ...quantity,
      name: `${label} ${"xy"[axis]}`,
      value,
      apply: (next = value) => apply(vector.with(axis, next) as Vector),
    }),
  );
  return { label, controls };
}

export function vectorRow({ parts, set }: Subject, key: QuantityName, vector: Vector): Row {
  const label = parts.ui.say(key);
  return pairRow(parts, label, QUANTITIES[key], vector, (next) => set(key, next));
}

export function textRow(
  { parts, get, set }: Subject,
  key: "label" | "name" | "text" | "color",
  more?: Partial<TextField>,
): Row {
  const name = parts.ui.say(key);
  const value = get(key) as string | undefined;
  const apply = (text?: string): void => set(key, text);
  return { label: name, controls: [textField(parts.ui, { name, value, apply, ...more })] };
}

/** Balls' and walls' spins share a key with the switch for their marks, so the word differs. */
export function spinRow(subject: Subject, more?: Partial<NumberField>): Row {
  const value = subject.get("spin") as number | undefined;
  const apply = (next?: number): void => subject.set("spin", next);
  return numberRow(subject, "spinRate", 0, { value, apply, ...more });
}

export function colorRow(subject: Subject): Row {
  const { parts, get, set } = subject;
  const { say } = parts.ui;
  const faultIn = (value: string): string | undefined =>
    isColor(value) ? undefined : say("notAColor", { value });
  const { label, controls } = textRow(subject, "color", { faultIn });
  const pick = ({ target }: Event): void =>
    parts.ui.perform(() => set("color", (target as HTMLInputElement).value));
  const picker = html`<input type="color" aria-label=${say("pickColor")} @change=${pick}
    .value=${hexOf((get("color") as string | undefined) ?? "gray")}>`;
  return { label, controls: [...controls, picker] };
}
