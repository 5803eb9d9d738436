// The kinds of row in the selection's panel.
import { html } from "lit";
import { withBallFields } from "../../../editor/transform.js";
import type { Vector } from "../../../engine/types.js";
import { hexOf, isColor } from "../../../scene/colors.js";
import { type Body, withFields } from "../../../scene/drawing.js";
import { perform } from "../commands.js";
import type { Playground } from "../playground.js";
import {
  type NumberField,
  numberField,
  type Quantity,
  type TextField,
  textField,
} from "./fields.js";
import { QUANTITIES, type QuantityName } from "./quantities.js";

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
  playground: Playground;
  /** Nothing, unless they all agree. */
  get(key: string): unknown;
  /** `undefined` goes back to the usual. */
  set(key: string, value: unknown): void;
}

export function subjectOf(playground: Playground, bodies: Body[], isAboutBalls: boolean): Subject {
  const fieldsOf = (body: Body): object =>
    (isAboutBalls && body.kind === "emitter" ? body.fields.ball : body.fields) ?? {};
  const changed = isAboutBalls ? withBallFields : withFields;
  return {
    playground,
    get(key) {
      const values = new Set(bodies.map((body) => Reflect.get(fieldsOf(body), key)));
      return values.size === 1 ? [...values][0] : undefined;
    },
    set(key, value) {
      playground.sketch.replace(bodies.map((body) => changed(body, { [key]: value })));
    },
  };
}

export function numberRow(
  { playground, get, set }: Subject,
  key: QuantityName,
  usual?: number,
  more?: Partial<NumberField>,
): Row {
  const name = playground.options.say(key);
  const value = get(key) as number | undefined;
  const apply = (next?: number): void => set(key, next);
  const field = { ...QUANTITIES[key], name, value, usual, apply, ...more };
  return { label: name, controls: [numberField(playground, field)] };
}

export function pairRow(
  playground: Playground,
  label: string,
  quantity: Quantity,
  vector: Vector,
  apply: (vector: Vector) => void,
): Row {
  const controls = vector.map((value, axis) =>
    numberField(playground, {
      ...quantity,
      name: `${label} ${"xy"[axis]}`,
      value,
      apply: (next = value) => apply(vector.with(axis, next) as Vector),
    }),
  );
  return { label, controls };
}

export function vectorRow({ playground, set }: Subject, key: QuantityName, vector: Vector): Row {
  const label = playground.options.say(key);
  return pairRow(playground, label, QUANTITIES[key], vector, (next) => set(key, next));
}

export function textRow(
  { playground, get, set }: Subject,
  key: "label" | "name" | "text" | "color",
  more?: Partial<TextField>,
): Row {
  const name = playground.options.say(key);
  const value = get(key) as string | undefined;
  const apply = (text?: string): void => set(key, text);
  return { label: name, controls: [textField(playground, { name, value, apply, ...more })] };
}

/** Balls' and walls' spins share a key with the switch for their marks, so the word differs. */
export function spinRow(subject: Subject, more?: Partial<NumberField>): Row {
  const value = subject.get("spin") as number | undefined;
  const apply = (next?: number): void => subject.set("spin", next);
  return numberRow(subject, "spinRate", 0, { value, apply, ...more });
}

export function colorRow(subject: Subject): Row {
  const { playground, get, set } = subject;
  const { say } = playground.options;
  const faultIn = (value: string): string | undefined =>
    isColor(value) ? undefined : say("notAColor", { value });
  const { label, controls } = textRow(subject, "color", { faultIn });
  const pick = ({ target }: Event): void =>
    perform(playground, () => set("color", (target as HTMLInputElement).value));
  const picker = html`<input type="color" aria-label=${say("pickColor")} @change=${pick}
    .value=${hexOf((get("color") as string | undefined) ?? "gray")}>`;
  return { label, controls: [...controls, picker] };
}
