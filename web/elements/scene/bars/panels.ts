// What stays folded until it is asked for: the settings and the sheet of shortcuts.

import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import { X } from "lucide";
import type { Sketch } from "../../../editor/sketch.js";
import { keyOfTool } from "../../../editor/tools/index.js";
import { SHOWS } from "../../../view/stage.js";
import { SLIDERS } from "../attributes/options.js";
import type { Commands } from "../commands.js";
import type { Word } from "../english.js";
import type { Meter } from "../plots/meter.js";
import type { Ui } from "../ui.js";
import { sliderWithField } from "./sliders.js";
import { iconButton, keyName, toggle } from "./widgets.js";

export interface PanelParts {
  ui: Ui;
  commands: Commands;
  sketch: Sketch;
  meter: Meter;
}

/** A panel that is opened by keys takes the focus, since Tab would not reach it next. */
function takeFocusFromButton(panel?: Element): void {
  // The panel is in the page only once the rendering has ended.
  queueMicrotask(() => {
    const focused = (panel?.getRootNode() as ShadowRoot | undefined)?.activeElement;
    if (focused?.part.contains("settings")) (panel as HTMLElement).focus();
  });
}

export function settingsPanel(parts: PanelParts): unknown {
  const { ui, commands, meter, sketch } = parts;
  if (ui.panel !== "settings") return undefined;
  const { shows, options } = ui;
  const { hasSpeeds } = meter.plotted;
  const { independent = false } = sketch.physics;
  const flipIndependent = (): void =>
    ui.perform(() => sketch.configure({ independent: !independent }));
  const showShortcuts = (): void =>
    ui.attempt(() => {
      ui.focus();
      ui.panel = "shortcuts";
    });
  return html`<div class="panel settings" part="panel" role="group" tabindex="-1"
      aria-label=${ui.say("settings")} ${ref(takeFocusFromButton)}>
    ${sketch.hasTask ? undefined : SLIDERS.map((name) => sliderWithField(parts, name))}
    <div class="toggles">
      ${sketch.hasTask ? undefined : toggle(ui, "independent", independent, flipIndependent)}
      ${SHOWS.map((word) => toggle(ui, word, shows.has(word), () => ui.show(word, !shows.has(word))))}
      ${toggle(ui, "momentum", meter.plots("momentum"), () => meter.flip("momentum"))}
      ${toggle(ui, "speeds", hasSpeeds, () => meter.choose({ hasSpeeds: !hasSpeeds }))}
      ${toggle(ui, "sound", options.hasSound, commands.sound.run)}
    </div>
    <button class="link" @click=${showShortcuts}>${ui.say("shortcuts")}
      <kbd aria-hidden="true">?</kbd></button>
  </div>`;
}

type Shortcut = [key: string, word: Word];

/** The keys that this reader has. */
function shortcutsOf({ ui, commands }: PanelParts): Shortcut[] {
  const shortcuts: Shortcut[] = [
    ["← ↑ → ↓", "cursorKeys"],
    ["Shift", "fineKey"],
    ["Enter", "pressKey"],
  ];
  if (ui.allows("drop")) shortcuts.push(["P", "pourKey"]);
  if (ui.allows("select")) shortcuts.push(["N", "nextKey"]);
  shortcuts.push(["Esc", "cancelKey"]);
  for (const tool of ui.tools) shortcuts.push([keyOfTool(tool, ui.tools), tool]);
  for (const [word, { key, controls }] of Object.entries(commands)) {
    if (key && ui.allows(...controls)) shortcuts.push([key, word as Word]);
  }
  return shortcuts;
}

export function shortcutSheet(parts: PanelParts): unknown {
  const { ui } = parts;
  if (ui.panel !== "shortcuts") return undefined;
  const close = (): void => {
    ui.panel = undefined;
    ui.focus();
  };
  return html`<div class="panel sheet" part="panel" role="region" tabindex="0"
      aria-label=${ui.say("shortcuts")}>
    <div class="heading">${ui.say("shortcuts")}
      ${iconButton(ui, { word: "close", icon: X, run: close })}</div>
    <ul>${shortcutsOf(parts).map(
      ([key, word]) => html`<li>${ui.say(word)}<kbd>${keyName(key)}</kbd></li>`,
    )}</ul>
  </div>`;
}
