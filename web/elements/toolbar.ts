import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { createElement, type IconNode, Pause, Play, RotateCcw, Trash2 } from "lucide";
import type { Sketch } from "../editor/sketch.js";

/** m/s²: a little more than Jupiter's. */
const STRONGEST_GRAVITY = 25;

export interface ToolbarActions {
  play(): void;
  pause(): void;
  reset(): void;
  edit(change: (sketch: Sketch) => void): void;
}

interface Slider {
  name: string;
  value: number;
  max: number;
  step: number;
  reading: string;
  disabled?: boolean;
  set(value: number): void;
}

// The icon is made once a change: replacing it under a pressed pointer would lose the click.
function button(name: string, icon: IconNode, press: () => void): TemplateResult {
  return html`<button type="button" title=${name} aria-label=${name} @click=${press}>
    ${guard([icon], () => createElement(icon, { "aria-hidden": "true" }))}
  </button>`;
}

function slider({ name, value, max, step, reading, disabled, set }: Slider): TemplateResult {
  const onInput = (event: Event): void => set((event.target as HTMLInputElement).valueAsNumber);
  return html`<label>
    <span>${name}</span><span class="reading" aria-hidden="true">${reading}</span>
    <input type="range" max=${max} step=${step} .valueAsNumber=${live(value)}
      aria-valuetext=${reading} ?disabled=${disabled} @input=${onInput}>
  </label>`;
}

export function toolbar(
  sketch: Sketch,
  isPlaying: boolean,
  actions: ToolbarActions,
): TemplateResult {
  return html`<div class="toolbar" role="group" aria-label="Controls">
    <div class="buttons">
      ${isPlaying ? button("Pause", Pause, actions.pause) : button("Play", Play, actions.play)}
      ${button("Reset", RotateCcw, actions.reset)}
      ${button("Clear", Trash2, () => actions.edit((edited) => edited.clear()))}
    </div>
    ${slider({
      name: "Restitution",
      value: sketch.restitution,
      max: 1,
      step: 0.01,
      reading: sketch.restitution.toFixed(2),
      set: (value) => actions.edit((edited) => edited.setRestitution(value)),
    })}
    ${slider({
      name: "Gravity",
      value: sketch.gravity,
      max: STRONGEST_GRAVITY,
      step: 0.1,
      reading: `${sketch.gravity.toFixed(1)} m/s²`,
      disabled: sketch.isTable,
      set: (value) => actions.edit((edited) => edited.setGravity(value)),
    })}
  </div>`;
}
