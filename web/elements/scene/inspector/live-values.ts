// What a selected ball is doing now. Each value is also the switch that plots it.

import { html } from "lit";
import { BALL_FIELDS, Gauge, parseQuantity } from "../../../measure/quantity.js";
import { type Body, withFields } from "../../../scene/drawing.js";
import { nameOf } from "../../../scene/names.js";
import type { Word } from "../english.js";
import { readout } from "../plots/plots.js";
import type { RowParts } from "./rows.js";

const FIELDS = [...Object.keys(BALL_FIELDS), "impacts"].filter((it) => it !== "mass") as Word[];
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function freeName(bodies: readonly Body[]): string {
  const taken = new Set(bodies.map(nameOf));
  for (let i = 0; ; i++) {
    const name = `${LETTERS[i % LETTERS.length]}${Math.floor(i / LETTERS.length) || ""}`;
    if (!taken.has(name)) return name;
  }
}

/** A plot and the view find a ball by its name, so a ball with none is given one. */
export function ensureName({ sketch }: RowParts, body: Body): string {
  const name = nameOf(body) ?? freeName(sketch.drawing.bodies);
  if (name !== nameOf(body)) sketch.replace([withFields(body, { name })]);
  return name;
}

export function liveValues(parts: RowParts, body: Body): unknown {
  const { run, meter, ui } = parts;
  const { say } = ui;
  const name = nameOf(body);
  const gauge = new Gauge(run, () => run.livingIdOf(body));
  const buttons = FIELDS.map((field) => {
    const quantity = parseQuantity(`${name}.${field}`, "");
    return html`<button part="button" title=${say("plotThis")}
      aria-pressed=${name !== undefined && meter.plots(quantity.label)}
      @click=${() => parts.ui.perform(() => meter.flip(`${ensureName(parts, body)}.${field}`))}
      >${say(field === "spin" ? "turning" : field)} <span>${readout(gauge.read(quantity), quantity.unit)}</span></button>`;
  });
  return html`<div class="live" role="group" aria-label=${say("now")}>
      <p>${say("now")}<span>${say("plotHelp")}</span></p>${buttons}
    </div>
    <p class="starting">${say("atStart")}</p>`;
}
