import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { startsFor } from "../../../editor/tools/select.js";
import drawingStyles from "../../figure/drawing.css";
import { editBar, timeBar, toolBar, zoomBar } from "../bars/bars.js";
import { settingsPanel, shortcutSheet } from "../bars/panels.js";
import { describeScene } from "../describe.js";
import type { Word } from "../english.js";
import { explanationPanel, explanationPicture } from "../explain/explanation.js";
import { onKeyDown, onKeyUp, onPictureBlur } from "../input/keyboard.js";
import type { Pointers } from "../input/pointer.js";
import { inspector } from "../inspector/inspector.js";
import type { Playground } from "../playground.js";
import { plots } from "../plots/plots.js";
import explanationStyles from "../styles/explanation.css";
import { SCENE_STYLES } from "../styles/index.js";
import { taskBar } from "../task/task-bar.js";
import { makeRoom } from "./docking.js";

export const STYLES = [...SCENE_STYLES, drawingStyles, explanationStyles];

function helpFor(playground: Playground, isAwake: boolean): Word | undefined {
  const { tool } = playground.controller;
  if (playground.tools.length === 0) return undefined;
  const isTouchOnly = matchMedia("(hover: none)").matches;
  if (!isAwake && isTouchOnly) return "wakeHelp";
  // The line's own help names a key.
  if (tool === "line" && isTouchOnly) return "drawHelp";
  if (tool === "note" && playground.controller.noteKind === "text") return "textHelp";
  if (tool !== "draw") return `${tool}Help`;
  if (playground.sketch.hasTask) return "drawHelp";
  if (playground.sketch.physics.tableFriction > 0) return "tableHelp";
  if (!playground.allows("draw")) return "dropHelp";
  return playground.allows("drop") ? "help" : "drawHelp";
}

function notes(playground: Playground, isAwake: boolean): TemplateResult {
  const { notes, player, options } = playground;
  const word = player.isSlow ? "busy" : (notes.word ?? helpFor(playground, isAwake));
  const isShown = word && (player.isSlow || notes.isShown);
  const namesKeys = word === "help" && options.isStandalone;
  const keys = namesKeys ? html` <span class="keys">${options.say("keysHelp")}</span>` : undefined;
  const click = options.say(matchMedia("(hover: none)").matches ? "tap" : "click");
  const isPicking = word === "selectHelp" || word === "eraseHelp";
  const hasRings =
    isShown && isPicking && startsFor(playground, playground.controller.tool).length > 0;
  const rings = hasRings ? ` ${options.say("startsHelp")}` : undefined;
  const isNews = player.isSlow || notes.word !== undefined;
  return html`<div class="notes ${isNews ? "news" : ""}">
    <p part="help" role="status"
      class=${isShown ? "" : "faded"}>${word && options.say(word, { click })}${rings}${keys}</p>
    ${notes.warning && html`<p part="warning" role="alert">${notes.warning}</p>`}
  </div>`;
}

/** A woken scene takes every swipe, and this gives them back to the page. */
function sleepButton({ options, notes }: Playground, pointers: Pointers): TemplateResult {
  const sleep = (): void => {
    pointers.sleep();
    notes.tell();
  };
  return html`<button class="sleep" part="button sleep" @click=${sleep}>${options.say("sleep")}</button>`;
}

/** All that is inside the element. */
export function layout(playground: Playground, pointers: Pointers): TemplateResult {
  const { isAwake } = pointers;
  const { options, sketch, stage, controller } = playground;
  const hasTools = playground.tools.length > 0;
  playground.precedence.follow();
  const isWoken = isAwake && hasTools && !options.isStandalone;
  const pans = !hasTools && playground.allows("zoom");
  // Only then can the bars and panels be measured.
  queueMicrotask(() => {
    makeRoom(playground);
    playground.framing.followLayout();
  });
  const { host } = stage.surface.getRootNode() as Partial<ShadowRoot>;
  const hasMenu = Boolean(host?.querySelector("[slot=menu]"));
  return html`<div class="scene ${classMap({ awake: isAwake, woken: isWoken, pressed: controller.isDown, "has-menu": hasMenu })}"
      @keydown=${(event: KeyboardEvent) => onKeyDown(playground, event)}
      @keyup=${(event: KeyboardEvent) => onKeyUp(playground, event)}>
    <div class="main">
      <div class="picture ${hasTools ? controller.tool : "idle"} ${pans ? "pans" : ""}" part="picture"
        @blur=${() => onPictureBlur(playground)}
        role=${hasTools ? "application" : "img"} tabindex=${hasTools || pans ? 0 : nothing}
        aria-label=${sketch.drawing.head.title ?? options.say("title")}
        aria-describedby="description">${stage.surface}</div>
      ${explanationPicture(playground)}
      <div class="chrome ${playground.shows.has("axes") ? "numbered" : ""}">
        <div class="panels">
          ${inspector(playground)}${explanationPanel(playground)}
          <div class="side">${settingsPanel(playground)}</div>
        </div>
        <slot name="menu"></slot>${taskBar(playground)}
        ${toolBar(playground)}${timeBar(playground)}${editBar(playground)}
        ${zoomBar(playground)}${notes(playground, isAwake)}${shortcutSheet(playground)}
        ${isWoken ? sleepButton(playground, pointers) : undefined}
      </div>
    </div>
    ${plots(playground)}
    <div id="description" hidden>
      ${describeScene(playground)} ${hasTools ? options.say("keyboardHelp") : ""}
    </div>
    <div class="unseen" aria-live="polite">${playground.notes.spoken}</div>
  </div>`;
}
