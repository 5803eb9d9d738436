// Boxes in which a value is typed. What is entered is one step of the history.

import { html, nothing } from "lit";
import { Directive, directive } from "lit/directive.js";
import { ref } from "lit/directives/ref.js";
import { readingsOf } from "../../../editor/typed-number.js";
import { CaromError } from "../../../engine/error.js";
import { tidy } from "../../../scene/numerals.js";
import type { Ui } from "../ui.js";

const STEP_KEYS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };
const USUAL_STEP = 0.1;
/** Of a fraction such as 1/3. */
const MOST_DIGITS = 12;
/** Characters that a field has room for. */
const LONGEST_SHOWN = 7;
/** Milliseconds within which a lifted finger's last event comes. */
const TAP_END = 100;

export interface Quantity {
  /** It may be typed after the number. */
  unit?: string;
  /** Only for wording a refusal: the engine decides what is refused. */
  range: readonly [least: number, most: number];
  /** What the up and down arrows add. */
  step?: number;
  isWhole?: boolean;
}

export interface NumberField extends Quantity {
  name: string;
  value?: number;
  /** What counts while it is empty. With none, it may not be left empty. */
  usual?: number;
  /** In place of `usual`, where an empty field stands for no number. */
  whenEmpty?: string;
  /** Makes the edit, or throws a CaromError. */
  apply(value: number | undefined): void;
}

export interface TextField {
  name: string;
  value?: string;
  takesFocus?: boolean;
  /** Why this text cannot be taken, if it cannot. */
  faultIn?(text: string): string | undefined;
  apply(value: string | undefined): void;
}

function whyRefused({ say }: Ui, field: NumberField, value = 0): string {
  const { name, range } = field;
  const [least, most] = range;
  if (field.isWhole && !Number.isInteger(value)) return say("notWhole", { name });
  if (value <= 0 && (least > 0 || value === least)) return say("notPositive", { name });
  if (value < least || value > most) return say("outOfRange", { name, least, most });
  return say("notPossible", { name, value });
}

/** Returns what is wrong with the text, if it was not taken. */
function enter(ui: Ui, field: NumberField, text: string): string | undefined {
  const { say } = ui;
  const [value, rival] = readingsOf(text, field.unit);
  const isEmpty = text.trim() === "";
  if (isEmpty && (field.usual ?? field.whenEmpty) === undefined) return undefined;
  if (!isEmpty && value === undefined) return say("notANumber", { name: field.name });
  if (rival !== undefined) return say("ambiguous", { first: value, second: rival });
  let refusal: string | undefined;
  ui.perform(() => {
    try {
      field.apply(value && Number(value.toPrecision(MOST_DIGITS)));
    } catch (error) {
      if (!(error instanceof CaromError)) throw error;
      refusal = whyRefused(ui, field, value);
      ui.report(error);
    }
  });
  return refusal;
}

/** A value that is too long for its field is rounded there, and stays exact in the scene. */
function shownAs(value?: number): string {
  const exact = `${value ?? ""}`;
  if (value === undefined || exact.length <= LONGEST_SHOWN) return exact;
  return `${Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(3))}`;
}

/** It is a box for text, since one for numbers drops a comma or a slash without a word. */
class NumberBox extends Directive {
  /** Shown for as long as the refused text is there and the value is as it was. */
  #refusal?: { text: string; value?: number; message: string };
  #typed = "";

  override render(ui: Ui, field: NumberField): unknown {
    const { name, value, usual, range, step = USUAL_STEP } = field;
    if (this.#refusal?.value !== value) this.#refusal = undefined;
    const message = this.#refusal?.text === this.#typed ? this.#refusal.message : undefined;
    const take = (box: HTMLInputElement, text: string): void => {
      const message = enter(ui, field, text);
      this.#refusal = message ? { text, value, message } : undefined;
      this.#typed = text;
      // If the value has changed, the next rendering shows it.
      box.value = message ? text : box.defaultValue;
      ui.refresh();
    };
    const onChange = (event: Event): void => take(boxOf(event), boxOf(event).value);
    const onInput = (event: Event): void => {
      this.#typed = boxOf(event).value;
      ui.refresh();
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.key in STEP_KEYS)) return;
      event.preventDefault();
      const [from = usual ?? 0] = readingsOf(boxOf(event).value, field.unit);
      const to = tidy(from + STEP_KEYS[event.key] * step);
      if (to >= range[0] && to <= range[1]) take(boxOf(event), `${to}`);
    };
    const shown = shownAs(value);
    // A phone's keypad for decimals has no minus sign.
    return html`<input type="text" inputmode=${range[0] < 0 ? "text" : "decimal"}
        autocomplete="off" spellcheck="false" aria-label=${name}
        aria-invalid=${message ? "true" : nothing} placeholder=${usual ?? field.whenEmpty ?? ""}
        value=${shown} .value=${shown} title=${shown === `${value ?? ""}` ? nothing : value}
        @change=${onChange} @input=${onInput} @keydown=${onKeyDown}>
      ${message && html`<p class="refusal" part="warning" role="alert">${message}</p>`}`;
  }
}

function boxOf({ target }: Event): HTMLInputElement {
  return target as HTMLInputElement;
}

export const numberField: (ui: Ui, field: NumberField) => unknown = directive(NumberBox);

function takeFocus(element?: Element): void {
  const box = element as HTMLInputElement | undefined;
  // It is in the page only once the rendering has ended.
  queueMicrotask(() => {
    box?.focus({ preventScroll: true });
    box?.select();
    // The tap that is ending would go on to act as a click, and take the focus back.
    const options = { once: true, signal: AbortSignal.timeout(TAP_END) };
    box?.getRootNode().addEventListener("touchend", (event) => event.preventDefault(), options);
  });
}

class TextBox extends Directive {
  /** Shown until the text is changed again. */
  #refusal?: string;

  override render(ui: Ui, field: TextField): unknown {
    const { name, value = "", takesFocus } = field;
    const onChange = (event: Event): void => {
      const box = boxOf(event);
      const text = box.value.trim() || undefined;
      this.#refusal = text && field.faultIn?.(text);
      // If the value has changed, the next rendering shows it.
      if (!this.#refusal) box.value = box.defaultValue;
      ui.perform(() => {
        if (!this.#refusal && text !== field.value) field.apply(text);
      });
    };
    const onInput = (): void => {
      this.#refusal = undefined;
      ui.refresh();
    };
    const message = this.#refusal;
    return html`<input type="text" autocomplete="off" aria-label=${name} value=${value}
        aria-invalid=${message ? "true" : nothing} .value=${value}
        @change=${onChange} @input=${onInput} ${ref(takesFocus ? takeFocus : undefined)}>
      ${message && html`<p class="refusal" part="warning" role="alert">${message}</p>`}`;
  }
}

export const textField: (ui: Ui, field: TextField) => unknown = directive(TextBox);
