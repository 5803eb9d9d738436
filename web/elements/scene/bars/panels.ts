// What stays folded until it is asked for: the settings and the sheet of shortcuts.
import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import { X } from "lucide";
import { SHOWS } from "../../../view/stage.js";
import { SLIDERS } from "../attributes/options.js";
import { COMMANDS } from "../commands.js";
import type { Word } from "../english.js";
import { allowsSound, flipSound, SOUND_KEY } from "../frame/sound.js";
import type { Playground } from "../playground.js";
import { sliderWithField } from "./sliders.js";
import { iconButton, keyName, toggle } from "./widgets.js";

/** A panel that is opened by keys takes the focus, since Tab would not reach it next. */
function takeFocusFromButton(panel?: Element): void {
  // It is in the page only once the rendering has ended.
  queueMicrotask(() => {
    const focused = (panel?.getRootNode() as ShadowRoot | undefined)?.activeElement;
    if (focused?.part.contains("settings")) (panel as HTMLElement).focus();
  });
}

export function settingsPanel(playground: Playground): unknown {
  if (playground.panel !== "settings") return undefined;
  const { shows, options, host, meter, sketch } = playground;
  const { hasSpeeds } = options.plot;
  const flip = (word: string): void => {
    const shown = SHOWS.filter((each) => shows.has(each) !== (each === word));
    host.write("show", shown.join(" ") || "none");
  };
  const showShortcuts = (): void =>
    playground.attempt(() => {
      playground.focus();
      playground.panel = "shortcuts";
    });
  return html`<div class="panel settings" part="panel" role="group" tabindex="-1"
      aria-label=${options.say("settings")} ${ref(takeFocusFromButton)}>
    ${sketch.hasTask ? undefined : SLIDERS.map((name) => sliderWithField(playground, name))}
    <div class="toggles">
      ${SHOWS.map((word) => toggle(playground, word, shows.has(word), () => flip(word)))}
      ${toggle(playground, "momentum", meter.plots("momentum"), () => meter.flip("momentum"))}
      ${toggle(playground, "speeds", hasSpeeds, () => meter.choose({ hasSpeeds: !hasSpeeds }))}
      ${toggle(playground, "sound", options.hasSound, () => flipSound(playground))}
    </div>
    <button class="link" @click=${showShortcuts}>${options.say("shortcuts")}
      <kbd aria-hidden="true">?</kbd></button>
  </div>`;
}

type Shortcut = [key: string, word: Word];

/** The keys that this reader has. */
function shortcutsOf(playground: Playground): Shortcut[] {
  const shortcuts: Shortcut[] = [
    ["← ↑ → ↓", "cursorKeys"],
    ["Shift", "fineKey"],
    ["Enter", "pressKey"],
  ];
  if (playground.allows("drop")) shortcuts.push(["P", "pourKey"]);
  if (playground.allows("select")) shortcuts.push(["N", "nextKey"]);
  shortcuts.push(["Esc", "cancelKey"]);
  for (const [i, tool] of playground.tools.entries()) shortcuts.push([`${i + 1}`, tool]);
  for (const [word, { key, control }] of Object.entries(COMMANDS)) {
    if (key && playground.allows(control)) shortcuts.push([key, word as Word]);
  }
  if (allowsSound(playground)) shortcuts.push([SOUND_KEY, "sound"]);
  return shortcuts;
}

export function shortcutSheet(playground: Playground): unknown {
  if (playground.panel !== "shortcuts") return undefined;
  const { options } = playground;
  const close = (): void => {
    playground.panel = undefined;
    playground.focus();
  };
  return html`<div class="panel sheet" part="panel" role="region" tabindex="0"
      aria-label=${options.say("shortcuts")}>
    <div class="heading">${options.say("shortcuts")}
      ${iconButton(playground, { word: "close", icon: X, run: close })}</div>
    <ul>${shortcutsOf(playground).map(
      ([key, word]) => html`<li>${options.say(word)}<kbd>${keyName(key)}</kbd></li>`,
    )}</ul>
  </div>`;
}
