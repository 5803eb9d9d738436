// The sliders for a scene's physics.

import { html, type TemplateResult } from "lit";
import type { Sketch } from "../../../editor/sketch.js";
import { CaromError } from "../../../engine/error.js";
import { SETTINGS_FIELDS } from "../../../engine/generated/structs.js";
import { camelCase } from "../../../engine/messages.js";
import type { Vector } from "../../../engine/types.js";
import { numeral, tidy } from "../../../scene/numerals.js";
import { lengthOf, times } from "../../../scene/vectors.js";
import type { SLIDERS } from "../attributes/options.js";
import { numberField } from "../inspector/fields.js";
import { quantityOf } from "../inspector/quantities.js";
import type { Ui } from "../ui.js";

interface SliderParts {
  ui: Ui;
  sketch: Sketch;
}

type Setting = "restitution" | "gravity" | "friction" | "rollingResistance" | "tableFriction";

/** Each slider's top and step. Gravity's top is a little more than Jupiter's. */
const RANGES: Record<Setting, [most: number, step: number]> = {
  restitution: [1, 0.01],
  gravity: [25, 0.1],
  friction: [1, 0.01],
  rollingResistance: [0.2, 0.005],
  tableFriction: [0.3, 0.005],
};
/** Earth's gravity in m/s², and how near a key's step and a dragged thumb must come to settle on it. */
const EARTH = 9.81;
const STEP_PULL = 0.05;
const DRAG_PULL = 0.25;

function settingValue({ sketch: { physics } }: SliderParts, setting: Setting): number {
  return setting === "gravity" ? tidy(lengthOf(physics.gravity)) : physics[setting];
}

function readingOf(setting: Setting, value: number): string {
  return setting === "gravity" ? `${numeral(value)} m/s²` : numeral(value, 3);
}

function configure({ sketch }: SliderParts, setting: Setting, value: number): void {
  // The engine takes both of these, but they would turn the scene over, or end the table.
  if (setting === "gravity" && value < 0) {
    throw new CaromError("bad-gravity", "The strength of gravity cannot be negative.");
  }
  if (setting === "tableFriction" && value === 0) {
    throw new CaromError("bad-table-friction", "A table needs some friction.");
  }
  const gravity = times(sketch.down, value).map(tidy) as Vector;
  sketch.configure({ [setting]: setting === "gravity" ? gravity : value });
}

function track(parts: SliderParts, setting: Setting): TemplateResult {
  const value = settingValue(parts, setting);
  const [most, step] = RANGES[setting];
  const slide = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const pull = input.matches(":active") ? DRAG_PULL : STEP_PULL;
    const isEarth = setting === "gravity" && Math.abs(input.valueAsNumber - EARTH) < pull;
    parts.ui.attempt(() => configure(parts, setting, isEarth ? EARTH : input.valueAsNumber));
  };
  // A thumb that comes back to where it was fires no change.
  const commit = (): void => parts.ui.commit();
  return html`<input type="range" min=${setting === "tableFriction" ? step : 0} max=${most}
    step=${step} .value=${`${value}`} aria-label=${parts.ui.say(setting)}
    aria-valuetext=${readingOf(setting, value)} @input=${slide}
    @change=${commit} @pointerup=${commit}>`;
}

/** A table has friction in gravity's place. */
function settingFor(parts: SliderParts, name: (typeof SLIDERS)[number]): Setting | undefined {
  const setting = camelCase(name) as Setting;
  const isTable = parts.sketch.physics.tableFriction > 0;
  return setting === (isTable ? "gravity" : "tableFriction") ? undefined : setting;
}

/** A slider for a toolbar. */
export function slider(parts: SliderParts, name: (typeof SLIDERS)[number]): unknown {
  const setting = settingFor(parts, name);
  if (!setting) return undefined;
  return html`<label class="slider ${setting}" part="slider">${parts.ui.say(setting)}
    <span class="reading" aria-hidden="true">${readingOf(setting, settingValue(parts, setting))}</span>
    ${track(parts, setting)}</label>`;
}

/** A slider for a panel, where there is room to type the value. */
export function sliderWithField(parts: SliderParts, name: (typeof SLIDERS)[number]): unknown {
  const setting = settingFor(parts, name);
  if (!setting) return undefined;
  const label = parts.ui.say(setting);
  const quantity = quantityOf(setting, SETTINGS_FIELDS[setting]);
  const field = numberField(parts, {
    ...quantity,
    // Of gravity, only the strength is typed.
    range: [0, quantity.range[1]],
    name: label,
    value: settingValue(parts, setting),
    usual: setting === "gravity" ? EARTH : undefined,
    apply: (value = EARTH) => configure(parts, setting, value),
  });
  return html`<div class="slider" part="slider">
    <div class="field"><span>${label} <small>${quantity.unit}</small></span>${field}</div>
    ${track(parts, setting)}</div>`;
}
