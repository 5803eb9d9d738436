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
import type { Framing } from "../layout/framing.js";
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
  framing: Pick<Framing, "resumeFollowing">;
}

export interface Row {
  /** The row's name, by which it keeps its boxes and their texts while other rows come and go. */
  name: string;
  /** The row's templates. */
  controls: unknown[];
  /** The name is not written beside the controls, which take the whole row. */
  isWide?: boolean;
  /** The row is shown before the others, where a phone's low panel has it in sight. */
  isOnTop?: boolean;
}

/** What some rows are about: the selected bodies, or the balls that selected emitters make. */
export interface Subject {
  parts: RowParts;
  /** Each body's value for a key. */
  valuesOf(key: string): unknown[];
  /** Gives every body a value. `undefined` goes back to the usual one. */
  set(key: string, value: unknown): void;
}

export function subjectOf(parts: RowParts, bodies: Body[], isAboutBalls: boolean): Subject {
  const fieldsOf = (body: Body): object =>
    (isAboutBalls && body.kind === "emitter" ? body.fields.ball : body.fields) ?? {};
  const changed = isAboutBalls ? withBallFields : withFields;
  return {
    parts,
    valuesOf: (key) => bodies.map((body) => Reflect.get(fieldsOf(body), key)),
    set(key, value) {
      parts.sketch.replace(bodies.map((body) => changed(body, { [key]: value })));
    },
  };
}

export function areEqual(values: unknown[]): boolean {
  return values.every((value) => value === values[0]);
}

/** The value that all the bodies have, if they agree. */
function commonValue<Value>(values: unknown[]): Value | undefined {
  return areEqual(values) ? (values[0] as Value) : undefined;
}

/** A box for a number that each body has. If they differ, it says so in place of a value. */
function sharedNumberField(parts: RowParts, values: unknown[], field: NumberField): unknown {
  const whenEmpty = areEqual(values) ? field.whenEmpty : parts.ui.say("mixed");
  return numberField(parts, { ...field, value: commonValue(values), whenEmpty });
}

/** A row for a vector that each body has. Typing one part gives them all the first one's other part. */
export function vectorRow(
  parts: RowParts,
  name: string,
  quantity: Quantity & Pick<NumberField, "usual">,
  vectors: Vector[],
  apply: (vector: Vector) => void,
): Row {
  const controls = vectors[0].map((first, axis) =>
    sharedNumberField(
      parts,
      vectors.map((vector) => vector[axis]),
      {
        ...quantity,
        name: `${name} ${"xy"[axis]}`,
        apply: (next = quantity.usual ?? first) => apply(vectors[0].with(axis, next) as Vector),
      },
    ),
  );
  return { name, controls };
}

export function switchRow({ ui }: RowParts, word: Word, isOn: boolean, flip: () => void): Row {
  const controls = [toggle(ui, word, isOn, () => ui.perform(flip))];
  return { name: ui.say(word), controls, isWide: true };
}

/** Labels that are not their field's key: `spin` is the word for the switch of the spin marks. */
const LABELS: Record<string, Word | undefined> = { spin: "spinRate" };
/** What an empty box stands for, where that is not a number and not "none". */
const WHEN_EMPTY: Record<string, Word | undefined> = {
  count: "endless",
  reverseEvery: "never",
  breaksAfter: "never",
};

interface RowOptions extends Partial<Pick<NumberField, "apply">> {
  /** The number that an empty box stands for, in place of the table's default. Null requires one. */
  usual?: number | null;
}

/** The row for one of the engine's fields, as its kind asks. */
export function fieldRow<Fields extends Table>(
  { parts, valuesOf, set }: Subject,
  table: Fields,
  key: keyof Fields & Word,
  options: RowOptions = {},
): Row {
  const { ui } = parts;
  const field: Field = table[key];
  const { kind, presence, words = [] } = field;
  const isBursts = key === "rate" && Number(valuesOf("burst")[0]) > 1;
  const name = ui.say(isBursts ? "burstRate" : (LABELS[key] ?? key));
  const values = valuesOf(key);
  if (kind === "flag") {
    const isOn = values.every(Boolean);
    return switchRow(parts, key, isOn, () => set(key, !isOn || undefined));
  }
  if (kind === "word") {
    // The first word stands for none, and is left out of the round.
    const next = words[words.indexOf(values[0] as string) + 1] ?? words[1];
    const swap = (): void => ui.perform(() => set(key, next));
    const button = html`<button class="worded" part="button" @click=${swap}>${ui.say("flip")}</button>`;
    return { name, controls: [button] };
  }
  const quantity = quantityOf(key, field);
  if (kind === "vector") {
    const usual = presence === "default" || presence === "optional" ? 0 : undefined;
    const vectors = values.map((value) => value ?? [0, 0]) as Vector[];
    return vectorRow(parts, name, { ...quantity, usual }, vectors, (next) => set(key, next));
  }
  const isZeroByDefault = presence === "optional" && kind === "number";
  const { usual = isZeroByDefault ? 0 : field.usual, apply = (next) => set(key, next) } = options;
  const mayBeNone = usual === undefined && presence !== "required";
  const box = sharedNumberField(parts, values, {
    ...quantity,
    name,
    usual: (usual ?? undefined) as number | undefined,
    whenEmpty: mayBeNone ? ui.say(WHEN_EMPTY[key] ?? "none") : undefined,
    apply,
  });
  return { name, controls: [box] };
}

/** A row for each field of a table that has a word in english.ts. */
export function tableRows(subject: Subject, table: Table): Row[] {
  const keys = Object.keys(table).filter((key) => key in ENGLISH) as Word[];
  return keys.map((key) => fieldRow(subject, table, key));
}

export function textRow(
  { parts, valuesOf, set }: Subject,
  key: "label" | "name" | "text" | "color",
  more?: Partial<TextField>,
): Row {
  const name = parts.ui.say(key);
  const value = commonValue<string>(valuesOf(key));
  const apply = (text?: string): void => set(key, text);
  return { name, controls: [textField(parts, { name, value, apply, ...more })] };
}

export function colorRow(subject: Subject): Row {
  const { parts, valuesOf, set } = subject;
  const { say } = parts.ui;
  const faultIn = (value: string): string | undefined =>
    isColor(value) ? undefined : say("notAColor", { value });
  const { name, controls } = textRow(subject, "color", { faultIn });
  const pick = ({ target }: Event): void =>
    parts.ui.perform(() => set("color", (target as HTMLInputElement).value));
  const picker = html`<input type="color" aria-label=${say("pickColor")} @change=${pick}
    .value=${hexOf(commonValue<string>(valuesOf("color")) ?? "gray")}>`;
  return { name, controls: [...controls, picker] };
}
