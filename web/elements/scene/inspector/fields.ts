// Boxes in which a value is typed. What is entered is one step of the history.

import { html, nothing } from "lit";
import { Directive, directive } from "lit/directive.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Sketch } from "../../../editor/sketch.js";
import type { ToolController } from "../../../editor/tool-controller.js";
import { readingsOf } from "../../../editor/typed-number.js";
import { CaromError } from "../../../engine/error.js";
import type { Body } from "../../../scene/drawing.js";
import { tidy } from "../../../scene/numerals.js";
import type { Ui } from "../ui.js";

const STEP_KEYS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };
const USUAL_STEP = 0.1;
/** Digits that are kept of a fraction such as 1/3. */
const MOST_DIGITS = 12;
/** Characters that a field has room for. */
const LONGEST_SHOWN = 7;
/** Milliseconds within which a lifted finger's last event comes. */
const TAP_END_MS = 100;

export interface FieldParts {
  ui: Ui;
  sketch: Sketch;
  controller?: Pick<ToolController, "isDown">;
}

export interface Quantity {
  /** The unit, which may be typed after the number. */
  unit?: string;
  /** The range limits steps and words a refusal. The engine decides what is refused. */
  range: readonly [least: number, most: number];
  /** What the up and down arrows add. */
  step?: number;
  isWhole?: boolean;
}

export interface NumberField extends Quantity {
  name: string;
  value?: number;
  /** The number that an empty field stands for. */
  usual?: number;
  /** The word that an empty field shows. With neither this nor `usual`, it gets its value back. */
  whenEmpty?: string;
  /** Makes the edit, or throws a CaromError. */
  apply(value: number | undefined): void;
}

export interface TextField extends Pick<BoxOptions, "placeholder" | "stepped"> {
  name: string;
  value?: string;
  takesFocus?: boolean;
  /** The reason why a text cannot be taken, if there is one. */
  faultIn?(text: string): string | undefined;
  apply(value: string | undefined): void;
}

interface Refusal {
  message: string;
  error?: CaromError;
}

interface BoxOptions {
  name: string;
  /** The value, as the box shows it. */
  shown: string;
  placeholder?: string;
  title?: string;
  inputMode?: "text" | "decimal";
  takesFocus?: boolean;
  /** Makes the edit that a text asks for, or else says why not. */
  enter(text: string): Refusal | undefined;
  /** The text that is one step up (1) or down (−1) from `text`, if there is one. */
  stepped?(text: string, way: number): string | undefined;
}

function takeFocus(element?: Element): void {
  const box = element as HTMLInputElement | undefined;
  // The box is in the page only once the rendering has ended.
  queueMicrotask(() => {
    box?.focus({ preventScroll: true });
    box?.select();
    // The tap that is ending would go on to act as a click, and take the focus back.
    const options = { once: true, signal: AbortSignal.timeout(TAP_END_MS) };
    box?.getRootNode().addEventListener("touchend", (event) => event.preventDefault(), options);
  });
}

/** Scrolls a new refusal into sight, unless the reader has gone on to another row. */
function reveal(refusal?: Element): void {
  queueMicrotask(() => {
    if (refusal?.matches(":focus-within > *")) refusal.scrollIntoView({ block: "nearest" });
  });
}

function textOf({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

/** A refused text stays in its box, and is entered again after each edit, which may make it valid. */
class InputBox extends Directive {
  #shown = "";
  /** The reader's text, until it is taken or given up. */
  #typed?: string;
  /** The last refusal, with its text and the bodies among which that was not valid. */
  #refusal?: Refusal & { text: string; bodies: readonly Body[] };

  #forget(): void {
    this.#typed = this.#refusal = undefined;
  }

  #enter({ ui, sketch, controller }: FieldParts, options: BoxOptions, text: string): void {
    ui.attempt(() => {
      const refusal = text === options.shown ? undefined : options.enter(text);
      if (refusal?.error && text !== this.#refusal?.text) ui.report(refusal.error);
      this.#refusal = refusal && { ...refusal, text, bodies: sketch.drawing.bodies };
      this.#typed = refusal && text;
      if (!refusal && !controller?.isDown) sketch.commit();
    });
  }

  #retryIfEdited(parts: FieldParts, options: BoxOptions): void {
    const { sketch, controller } = parts;
    const { bodies } = sketch.drawing;
    const refusal = this.#refusal;
    if (!refusal || refusal.text !== this.#typed) return;
    if (refusal.bodies === bodies || controller?.isDown) return;
    // After Undo, an edit would throw away what can be redone.
    if (sketch.canRedo) this.#forget();
    else {
      queueMicrotask(() => {
        // If another box has made an edit first, `options` is stale, and a rendering is coming.
        if (sketch.drawing.bodies === bodies) this.#enter(parts, options, refusal.text);
      });
    }
  }

  override render(parts: FieldParts, options: BoxOptions): unknown {
    const { name, shown, placeholder, title, inputMode, takesFocus } = options;
    if (shown !== this.#shown) this.#forget();
    this.#shown = shown;
    this.#retryIfEdited(parts, options);
    const message = this.#refusal?.text === this.#typed ? this.#refusal?.message : undefined;
    const onChange = (event: Event): void => this.#enter(parts, options, textOf(event));
    const onInput = (event: Event): void => {
      this.#typed = textOf(event);
      parts.ui.refresh();
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === "Escape") this.#forget();
      if (!options.stepped || !(event.key in STEP_KEYS)) return;
      event.preventDefault();
      const text = options.stepped(textOf(event), STEP_KEYS[event.key]);
      if (text) this.#enter(parts, options, text);
    };
    // The type is "text", since a box for numbers drops a comma or a slash without a word.
    return html`<input type="text" inputmode=${inputMode ?? nothing} autocomplete="off"
        spellcheck="false" aria-label=${name} aria-invalid=${message ? "true" : nothing}
        placeholder=${placeholder ?? nothing} title=${title ?? nothing}
        value=${shown} .value=${live(this.#typed ?? shown)}
        @change=${onChange} @input=${onInput} @keydown=${onKeyDown}
        ${ref(takesFocus ? takeFocus : undefined)}>
      ${message && html`<p class="refusal" part="warning" role="alert" ${ref(reveal)}>${message}</p>`}`;
  }
}

const inputBox = directive(InputBox);

function whyRefused({ say }: Ui, field: NumberField, value = 0): string {
  const { name, range } = field;
  const [least, most] = range;
  if (field.isWhole && !Number.isInteger(value)) return say("notWhole", { name });
  if (value <= 0 && (least > 0 || value === least)) return say("notPositive", { name });
  if (value < least || value > most) return say("outOfRange", { name, least, most });
  return say("notPossible", { name, value });
}

function enterNumber(ui: Ui, field: NumberField, text: string): Refusal | undefined {
  const { say } = ui;
  const [value, rival] = readingsOf(text, field.unit);
  const isEmpty = ["", field.whenEmpty?.toLowerCase()].includes(text.trim().toLowerCase());
  if (isEmpty && (field.usual ?? field.whenEmpty) === undefined) return undefined;
  if (!isEmpty && value === undefined) {
    return { message: say(field.isWhole ? "notWhole" : "notANumber", { name: field.name }) };
  }
  if (rival !== undefined) return { message: say("ambiguous", { first: value, second: rival }) };
  try {
    field.apply(value && Number(value.toPrecision(MOST_DIGITS)));
    return undefined;
  } catch (error) {
    if (!(error instanceof CaromError)) throw error;
    return { message: whyRefused(ui, field, value), error };
  }
}

/** A value that is too long for its field is rounded there, and stays exact in the scene. */
function shownAs(value?: number): string {
  const exact = `${value ?? ""}`;
  if (value === undefined || exact.length <= LONGEST_SHOWN) return exact;
  return `${Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(3))}`;
}

export function numberField(parts: FieldParts, field: NumberField): unknown {
  const { name, value, usual, unit, range, step = USUAL_STEP } = field;
  const [shown, exact] = [shownAs(value), `${value ?? ""}`];
  return inputBox(parts, {
    name,
    shown,
    placeholder: `${field.whenEmpty ?? usual ?? ""}`,
    title: shown === exact ? undefined : exact,
    // A phone's keypad for decimals has no minus sign.
    inputMode: range[0] < 0 ? "text" : "decimal",
    enter: (text) => enterNumber(parts.ui, field, text),
    stepped(text, way) {
      const [from = value ?? usual ?? 0] = readingsOf(text, unit);
      const to = tidy(from + way * step);
      return to >= range[0] && to <= range[1] ? `${to}` : undefined;
    },
  });
}

export function textField(parts: FieldParts, field: TextField): unknown {
  const { name, value, takesFocus, placeholder, stepped } = field;
  const enter = (typed: string): Refusal | undefined => {
    const text = typed.trim() || undefined;
    const message = text && field.faultIn?.(text);
    if (message) return { message };
    if (text !== value) field.apply(text);
    return undefined;
  };
  return inputBox(parts, { name, shown: value ?? "", takesFocus, placeholder, stepped, enter });
}
