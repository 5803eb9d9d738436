import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { BallWatcher } from "../../../playback/ball-watcher.js";
import drawingStyles from "../../figure/drawing.css";
import type { BarParts } from "../bars/bars.js";
import { editBar, timeBar, zoomBar } from "../bars/bars.js";
import type { PanelParts } from "../bars/panels.js";
import { settingsPanel, shortcutSheet } from "../bars/panels.js";
import type { StatusParts } from "../bars/status.js";
import { statusLine } from "../bars/status.js";
import type { ToolBarParts } from "../bars/tool-bar.js";
import { toolBar } from "../bars/tool-bar.js";
import { describeScene } from "../describe.js";
import type { ExplanationParts } from "../explain/explanation.js";
import { explanationPanel, explanationPicture } from "../explain/explanation.js";
import type { KeyboardParts } from "../input/keyboard.js";
import { onKeyDown, onKeyUp, onPictureBlur } from "../input/keyboard.js";
import type { Pointers } from "../input/pointer.js";
import type { InspectorParts } from "../inspector/inspector.js";
import { inspector } from "../inspector/inspector.js";
import type { PlotParts } from "../plots/plots.js";
import { plots } from "../plots/plots.js";
import explanationStyles from "../styles/explanation.css";
import { SCENE_STYLES } from "../styles/index.js";
import type { TaskBarParts } from "../task/task-bar.js";
import { taskBar } from "../task/task-bar.js";

export const STYLES = [...SCENE_STYLES, drawingStyles, explanationStyles];

/** The parts that the templates use between them. */
type LayoutParts = BarParts &
  ToolBarParts &
  PanelParts &
  StatusParts &
  InspectorParts &
  ExplanationParts &
  PlotParts &
  TaskBarParts &
  KeyboardParts & { watcher: BallWatcher };

/** A woken scene takes every swipe, and this button gives them back to the page. */
function sleepButton({ ui, status }: LayoutParts, pointers: Pointers): TemplateResult {
  const sleep = (): void => {
    pointers.sleep();
    status.tell();
  };
  return html`<button class="sleep" part="button sleep" @click=${sleep}>${ui.say("sleep")}</button>`;
}

/** All that is inside the element. */
export function layout(parts: LayoutParts, pointers: Pointers): TemplateResult {
  const { isAwake } = pointers;
  const { ui, sketch, stage, controller } = parts;
  const hasTools = ui.tools.length > 0;
  const isWoken = isAwake && hasTools && !ui.options.isStandalone;
  const pans = !hasTools && ui.allows("zoom");
  const { host } = stage.surface.getRootNode() as Partial<ShadowRoot>;
  const hasMenu = Boolean(host?.querySelector("[slot=menu]"));
  return html`<div class="scene ${classMap({ awake: isAwake, woken: isWoken, pressed: controller.isDown, "has-menu": hasMenu })}"
      @keydown=${(event: KeyboardEvent) => onKeyDown(parts, event)}
      @keyup=${(event: KeyboardEvent) => onKeyUp(parts, event)}>
    <div class="main">
      <div class="picture ${hasTools ? controller.tool : "idle"} ${pans ? "pans" : ""}" part="picture"
        @blur=${() => onPictureBlur(parts)}
        role=${hasTools ? "application" : "img"} tabindex=${hasTools || pans ? 0 : nothing}
        aria-label=${sketch.drawing.head.title ?? ui.say("title")}
        aria-describedby="description">${stage.surface}</div>
      ${explanationPicture(parts)}
      <div class="chrome ${ui.shows.has("axes") ? "numbered" : ""}">
        <div class="panels">
          ${inspector(parts)}${explanationPanel(parts)}
          <div class="side">${settingsPanel(parts)}</div>
        </div>
        <slot name="menu"></slot>${taskBar(parts)}
        ${toolBar(parts)}${timeBar(parts)}${editBar(parts)}
        ${zoomBar(parts)}${statusLine(parts, isAwake)}${shortcutSheet(parts)}
        ${isWoken ? sleepButton(parts, pointers) : undefined}
      </div>
    </div>
    ${plots(parts)}
    <div id="description" hidden>
      ${describeScene(ui.say, sketch, parts.watcher.balls.count)} ${hasTools ? ui.say("keyboardHelp") : ""}
    </div>
    <div class="unseen" aria-live="polite">${parts.status.spoken}</div>
  </div>`;
}
