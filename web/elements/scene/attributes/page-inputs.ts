// The page's own `<input data-for="lab" name="A.mass">`, which sets how a named ball starts.

import type { Sketch } from "../../../editor/sketch.js";
import { readingsOf } from "../../../editor/typed-number.js";
import { CaromError } from "../../../engine/error.js";
import { quote, refusal } from "../../../engine/messages.js";
import { unknownWord } from "../../../engine/nearest.js";
import type { Ball, BallState, Vector } from "../../../engine/types.js";
import { withWorld } from "../../../engine/world.js";
import { BALL_FIELDS } from "../../../measure/quantity.js";
import type { Body } from "../../../scene/drawing.js";
import { nameOf, unknownName } from "../../../scene/names.js";
import { tidy } from "../../../scene/numerals.js";
import { lengthOf, times } from "../../../scene/vectors.js";
import { warn } from "../../warnings.js";
import type { Host } from "../host.js";

type Control = HTMLInputElement | HTMLSelectElement;

/** `heading` is the last velocity that had a direction. */
type Setter = (value: number, ball: BallState, heading: Vector) => Partial<Ball>;

const SETTERS: Record<string, Setter> = {
  x: (x, { position }) => ({ position: [x, position[1]] }),
  y: (y, { position }) => ({ position: [position[0], y] }),
  vx: (vx, { velocity }) => ({ velocity: [vx, velocity[1]] }),
  vy: (vy, { velocity }) => ({ velocity: [velocity[0], vy] }),
  speed: (speed, _, heading) => ({ velocity: times(heading, speed / lengthOf(heading)) }),
  spin: (spin) => ({ spin }),
  mass: (mass) => ({ mass }),
  radius: (radius) => ({ radius }),
};

/** A ball's start, with its defaults filled in. */
function stateOf(ball: Body): BallState {
  return withWorld({}, (world) => world.get(world.addBall(ball.fields as Ball)));
}

function startingValue(ball: BallState, field: string): number {
  return field === "radius" ? ball.radius : BALL_FIELDS[field][1](ball, [0, 0]);
}

/** Whether the author, the reader or a script has given a control a value. */
function hasValue(control: Control): boolean {
  if ("options" in control) return control.value !== "";
  // A slider with no value stands in the middle, until it is moved.
  if (control.type !== "range" || control.hasAttribute("value")) return control.value !== "";
  return control.value !== (control.cloneNode() as Control).value;
}

interface InputParts {
  host: Pick<Host, "fire">;
  sketch: Pick<Sketch, "drawing" | "applyAuthorsFields">;
}

export class PageInputs {
  readonly #element: Element;
  readonly #parts: () => InputParts;
  /** Each ball's last starting velocity that was not zero, so that a speed can come back from 0. */
  readonly #headings = new Map<number, Vector>();

  /** The text that each control with no value of its own was last given. */
  readonly #filled = new WeakMap<Control, string>();

  constructor(element: Element, parts: () => InputParts) {
    this.#element = element;
    this.#parts = parts;
  }

  /** Calls `restart` after each change, until the signal aborts. */
  listen(restart: () => void, signal: AbortSignal): void {
    const root = this.#element.getRootNode();
    const onEdit = ({ target, type }: Event): void => {
      const control = this.#controls.find((each) => each === target);
      if (!control) return;
      this.#filled.delete(control);
      // While a number is being typed, "−" or "0." is no mistake yet.
      if (!this.#take(control, type === "change")) return;
      restart();
      // A new radius changes the usual mass, and a new vx the speed.
      for (const other of this.#controls)
        if (this.#filled.has(other)) this.#take(other, false, true);
    };
    for (const type of ["input", "change"]) root.addEventListener(type, onEdit, { signal });
    // A form's controls get their old values back only after its event.
    const onReset = (): unknown => setTimeout(() => signal.aborted || (this.sync() && restart()));
    root.addEventListener("reset", onReset, { signal });
  }

  /** Gives the scene the controls' values, and a control with none the scene's. Returns whether the scene changed. */
  sync(): boolean {
    return this.#controls.map((control) => this.#take(control, true, true)).includes(true);
  }

  get #controls(): Control[] {
    const root = this.#element.getRootNode() as ParentNode;
    const all = root.querySelectorAll<Control>(":is(input, select)[data-for]");
    const isMine = ({ dataset }: Control): boolean =>
      (dataset.for ?? "").split(/\s+/).includes(this.#element.id);
    const isChosen = (control: Control): boolean =>
      !control.matches("[type=radio], [type=checkbox]") || control.matches(":checked");
    return this.#element.id ? [...all].filter(isMine).filter(isChosen) : [];
  }

  /** Returns whether the scene changed. */
  #take(control: Control, tellsFault: boolean, fillsEmpty = false): boolean {
    try {
      const [ball, field] = this.#targetOf(control.name);
      control.setCustomValidity("");
      const isOwn = hasValue(control) && control.value !== this.#filled.get(control);
      if (!fillsEmpty || isOwn) return this.#set(ball, field, control);
      this.#fill(control, tidy(startingValue(stateOf(ball), field)));
      return false;
    } catch (error) {
      if (!(error instanceof CaromError)) throw error;
      control.setCustomValidity(error.message);
      if (!tellsFault) return false;
      warn(`<carom-scene> ${error.message}`);
      this.#parts().host.fire("carom-error", error);
      if (!fillsEmpty) control.reportValidity();
      return false;
    }
  }

  #targetOf(text: string): [ball: Body, field: string] {
    const dotAt = text.lastIndexOf(".");
    if (dotAt < 0) {
      const fault = `name must be a ball's name and a field, as "A.mass" (got ${quote(text)})`;
      throw refusal("bad-attribute", "<input>", fault);
    }
    const [name, typed] = [text.slice(0, dotAt).trim(), text.slice(dotAt + 1).trim()];
    const field = typed.toLowerCase();
    if (!Object.hasOwn(SETTERS, field)) {
      throw refusal("unknown-word", "<input>", unknownWord("field", typed, Object.keys(SETTERS)));
    }
    const balls = this.#parts().sketch.drawing.bodies.filter(({ kind }) => kind === "ball");
    const ball = balls.find((body) => nameOf(body) === name);
    if (!ball) throw unknownName(name, balls, "<input>");
    return [ball, field];
  }

  #fill(control: Control, value: number): void {
    control.value = `${value}`;
    this.#filled.set(control, control.value);
    if (control.type !== "range" || Number(control.value) === value) return;
    warn(
      `<carom-scene> the slider for ${control.name} cannot show ${value}; see to its min, max and step.`,
    );
  }

  #set(ball: Body, field: string, { name, value: text }: Control): boolean {
    if (text.trim() === "") return false;
    const [value, rival] = readingsOf(text, BALL_FIELDS[field]?.[0] ?? "m");
    if (value === undefined || rival !== undefined) {
      throw refusal("bad-type", name, `must be one number, such as 0.5 (got ${quote(text)})`);
    }
    if (field === "speed" && value < 0) {
      throw refusal("bad-velocity", name, `must be 0 or more (got ${quote(text)})`);
    }
    const state = stateOf(ball);
    if (lengthOf(state.velocity) > 0) this.#headings.set(ball.key, state.velocity);
    const changes = SETTERS[field](value, state, this.#headings.get(ball.key) ?? [1, 0]);
    if (tidy(startingValue(state, field)) === tidy(value)) return false;
    this.#parts().sketch.applyAuthorsFields(ball.key, changes);
    return true;
  }
}
