// The kinds of row in the selection's panel.

import { html } from "lit";
import type { Sketch } from "../../../editor/sketch.js";
import type { ToolController } from "../../../editor/tool-controller.js";
import { withBallFields } from "../../../editor/transform.js";
import type { Field, Table } from "../../../engine/fields.js";
import type { Vector } from "../../../engine/types.js";
import type { Run } from "../../../run/run.js";
import { hexOf, isColor } from "../../../scene/colors.js";
import { type Body, withFields } from "../../../scene/drawing.js";
import type { Stage } from "../../../view/stage.js";
import { toggle } from "../bars/widgets.js";
import { ENGLISH, type Word } from "../english.js";
import type { Meter } from "../plots/meter.js";
import type { Ui } from "../ui.js";
import {
  type NumberField,
  numberField,
  type Quantity,
  type TextField,
  textField,
} from "./fields.js";
import { quantityOf } from "./quantities.js";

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

/** Labels that are not their field's key: `spin` is the word for the switch of the spin marks. */
const LABELS: Record<string, Word | undefined> = { spin: "spinRate" };
/** What an empty box stands for, where that is not a number and not "none". */
const WHEN_EMPTY: Record<string, Word | undefined> = { count: "endless", reverseEvery: "never" };

interface RowOptions extends Partial<Pick<NumberField, "apply">> {
  /** What counts while the subject has no value, in place of the table's default. Null requires one. */
  usual?: number | Vector | null;
}

/** The row for one of the engine's fields, as its kind asks. */
export function fieldRow<Fields extends Table>(
  { parts, get, set }: Subject,
  table: Fields,
  key: keyof Fields & Word,
  options: RowOptions = {},
): Row {
  const { ui } = parts;
  const field: Field = table[key];
  const { kind, presence, words = [] } = field;
  const label = ui.say(LABELS[key] ?? key);
  const value = get(key);
  if (kind === "flag") {
    const flip = (): void => ui.perform(() => set(key, !value || undefined));
    return { controls: [toggle(ui, key, Boolean(value), flip)] };
  }
  if (kind === "word") {
    // The first word stands for none, and is left out of the round.
    const next = words[words.indexOf(value as string) + 1] ?? words[1];
    const swap = (): void => ui.perform(() => set(key, next));
    const button = html`<button class="worded" part="button" @click=${swap}>${ui.say("flip")}</button>`;
    return { label, controls: [button] };
  }
  const quantity = quantityOf(key, field);
  if (kind === "vector") {
    const vector = (value ?? options.usual ?? field.usual ?? [0, 0]) as Vector;
    return pairRow(parts, label, quantity, vector, (next) => set(key, next));
  }
  const isZeroByDefault = presence === "optional" && kind === "number";
  const { usual = isZeroByDefault ? 0 : field.usual, apply = (next) => set(key, next) } = options;
  const mayBeNone = usual === undefined && presence !== "required";
  const box = numberField(ui, {
    ...quantity,
    name: label,
    value: value as number | undefined,
    usual: (usual ?? undefined) as number | undefined,
    whenEmpty: mayBeNone ? ui.say(WHEN_EMPTY[key] ?? "none") : undefined,
    apply,
  });
  return { label, controls: [box] };
}

/** A row for each field of a table that has a word in english.ts. */
export function tableRows(subject: Subject, table: Table): Row[] {
  const keys = Object.keys(table).filter((key) => key in ENGLISH) as Word[];
  return keys.map((key) => fieldRow(subject, table, key));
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
