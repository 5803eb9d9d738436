// The sliders for a scene's physics.
import { html, type TemplateResult } from "lit";
import { CaromError } from "../../../engine/error.js";
import type { Vector } from "../../../engine/types.js";
import { numeral, tidy } from "../../../scene/numerals.js";
import { lengthOf, times } from "../../../scene/vectors.js";
import { camelCase } from "../../base.js";
import type { SLIDERS } from "../attributes/options.js";
import { numberField, type Quantity } from "../inspector/fields.js";
import { QUANTITIES } from "../inspector/quantities.js";
import type { Playground } from "../playground.js";

type Setting = "restitution" | "gravity" | "friction" | "rollingResistance" | "tableFriction";

/** Each slider's top and step. Gravity's top is a little more than Jupiter's. */
const RANGES: Record<Setting, [most: number, step: number]> = {
  restitution: [1, 0.01],
  gravity: [25, 0.1],
  friction: [1, 0.01],
  rollingResistance: [0.2, 0.005],
  tableFriction: [0.3, 0.005],
};
/** m/s², as are the distances within which a key's step and a dragged thumb settle on it. */
const EARTH = 9.81;
const STEP_PULL = 0.05;
const DRAG_PULL = 0.25;

function settingValue({ sketch: { physics } }: Playground, setting: Setting): number {
  return setting === "gravity" ? tidy(lengthOf(physics.gravity)) : physics[setting];
}

function readingOf(setting: Setting, value: number): string {
  return setting === "gravity" ? `${numeral(value)} m/s²` : numeral(value, 3);
}

function configure({ sketch }: Playground, setting: Setting, value: number): void {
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

function track(playground: Playground, setting: Setting): TemplateResult {
  const value = settingValue(playground, setting);
  const [most, step] = RANGES[setting];
  const slide = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const pull = input.matches(":active") ? DRAG_PULL : STEP_PULL;
    const isEarth = setting === "gravity" && Math.abs(input.valueAsNumber - EARTH) < pull;
    playground.attempt(() => configure(playground, setting, isEarth ? EARTH : input.valueAsNumber));
  };
  return html`<input type="range" min=${setting === "tableFriction" ? step : 0} max=${most}
    step=${step} .value=${`${value}`} aria-label=${playground.options.say(setting)}
    aria-valuetext=${readingOf(setting, value)} @input=${slide}
    @change=${() => playground.attempt(() => playground.sketch.commit())}>`;
}

/** A table has friction in gravity's place. */
function settingFor(playground: Playground, name: (typeof SLIDERS)[number]): Setting | undefined {
  const setting = camelCase(name) as Setting;
  const isTable = playground.sketch.physics.tableFriction > 0;
  return setting === (isTable ? "gravity" : "tableFriction") ? undefined : setting;
}

/** For a toolbar. */
export function slider(playground: Playground, name: (typeof SLIDERS)[number]): unknown {
  const setting = settingFor(playground, name);
  if (!setting) return undefined;
  return html`<label class="slider" part="slider">${playground.options.say(setting)}
    <span aria-hidden="true">${readingOf(setting, settingValue(playground, setting))}</span>
    ${track(playground, setting)}</label>`;
}

/** For a panel, where there is room to type the value. */
export function sliderWithField(playground: Playground, name: (typeof SLIDERS)[number]): unknown {
  const setting = settingFor(playground, name);
  if (!setting) return undefined;
  const label = playground.options.say(setting);
  const quantity: Quantity = QUANTITIES[setting];
  const field = numberField(playground, {
    ...quantity,
    name: label,
    value: settingValue(playground, setting),
    usual: setting === "gravity" ? EARTH : undefined,
    apply: (value = EARTH) => configure(playground, setting, value),
  });
  return html`<div class="slider" part="slider">
    <div class="field"><span>${label} <small>${quantity.unit}</small></span>${field}</div>
    ${track(playground, setting)}</div>`;
}
