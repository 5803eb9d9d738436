import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { BallWatcher } from "../../../playback/ball-watcher.js";
import { type BarParts, editBar, stepBar, timeBar, zoomBar } from "../bars/bars.js";
import { type PanelParts, settingsPanel, shortcutSheet } from "../bars/panels.js";
import { type StatusParts, statusLine } from "../bars/status.js";
import { hasKinds, kindsBar, type ToolBarParts, toolBar } from "../bars/tool-bar.js";
import { describeScene } from "../describe.js";
import { explanationArrows } from "../explain/arrows.js";
import { type ExplanationParts, explanationPanel } from "../explain/panel.js";
import { type KeyboardParts, onKeyDown, onKeyUp, onPictureBlur } from "../input/keyboard.js";
import type { Pointers } from "../input/pointer.js";
import { type InspectorParts, inspector } from "../inspector/inspector.js";
import { type PlotParts, plots } from "../plots/plots.js";
import { type TaskBarParts, taskBar } from "../task/task-bar.js";
import type { Framing } from "./framing.js";
import type { InspectorPlace } from "./inspector-place.js";

/** Pixels. Over a narrower picture Settings would hide too much, so it is docked. */
const SETTINGS_FLOAT_FROM = 860;
/** Pixels. A narrower or a lower picture holds one open panel: Settings, or else the explanation. */
const SMALL = [660, 600];

/** The parts that the templates use between them. */
type LayoutParts = BarParts &
  ToolBarParts &
  PanelParts &
  StatusParts &
  InspectorParts &
  ExplanationParts &
  PlotParts &
  TaskBarParts &
  KeyboardParts & { watcher: BallWatcher; framing: Framing; inspectorPlace: InspectorPlace };

/** A woken scene takes every swipe, and this button gives them back to the page. */
function sleepButton({ ui, status }: LayoutParts, pointers: Pointers): TemplateResult {
  const sleep = (): void => {
    pointers.sleep();
    status.tell();
  };
  return html`<button class="sleep" part="button sleep" @click=${sleep}>${ui.say("sleep")}</button>`;
}

/** The picture's place, and the panels that may stand beside it. */
function middle(parts: LayoutParts): TemplateResult {
  const { ui, stage, explanation, framing, inspectorPlace } = parts;
  const { side, height, isDocked } = inspectorPlace;
  // A scene that stops at each bounce keeps the explanation's place, so that its picture stands still.
  const isKept = ui.options.stopsAtEachBounce;
  const hidesMuch = ui.panel === "settings" && stage.camera.width < SETTINGS_FLOAT_FROM;
  const docked = isDocked || isKept || hidesMuch || explanation.analysis !== undefined;
  const isSmall = stage.camera.width < SMALL[0] || stage.camera.height < SMALL[1];
  const folded =
    docked && (ui.panel === "settings" || (isSmall && explanation.analysis !== undefined));
  const hasExplanation = !isSmall || ui.panel !== "settings";
  return html`<div class="middle ${classMap({ [side]: true, docked, folded, kept: isKept })}">
    ${framing.viewport}
    <div class="panels" .style=${`--room: ${height}px`}>
      ${inspector(parts)}${hasExplanation ? explanationPanel(parts) : undefined}${settingsPanel(parts)}
    </div>
  </div>`;
}

/** All that lies over the canvases. bars.css gives each part its place. */
function chrome(parts: LayoutParts, pointers: Pointers, isWoken: boolean): TemplateResult {
  const { ui, stage, status } = parts;
  const { host } = stage.surface.getRootNode() as Partial<ShadowRoot>;
  const hasMenu = Boolean(host?.querySelector("[slot=menu]"));
  // The guide row and the zoom bar go in the bottom row, unless there is a top row to go with.
  const isGuideOnTop = hasMenu || hasKinds(parts);
  const isZoomOnTop = !hasMenu && ui.tools.length > 1;
  const zoom = zoomBar(parts);
  const guide = html`<div class="guide ${ui.tools.length > 0 || status.hasHadNews ? "" : "empty"}">
    ${kindsBar(parts)}${statusLine(parts, pointers.isAwake)}
    ${isWoken ? sleepButton(parts, pointers) : undefined}
  </div>`;
  return html`<div class="chrome ${hasMenu ? "has-menu" : ""}">
    ${middle(parts)}<slot name="menu"></slot>${taskBar(parts)}
    <div class="top">${toolBar(parts)}${editBar(parts)}${isZoomOnTop ? zoom : undefined}</div>
    ${isGuideOnTop ? guide : undefined}
    <div class="bottom">
      <div class="transport">${timeBar(parts)}${stepBar(parts)}</div>
      ${isGuideOnTop ? undefined : guide}${isZoomOnTop ? undefined : zoom}
    </div>
    ${shortcutSheet(parts)}
  </div>`;
}

/** All that is inside the element. */
export function layout(parts: LayoutParts, pointers: Pointers): TemplateResult {
  const { isAwake } = pointers;
  const { ui, sketch, stage, controller } = parts;
  const hasTools = ui.tools.length > 0;
  const isWoken = isAwake && hasTools && !ui.options.isStandalone;
  const pans = !hasTools && ui.allows("zoom");
  return html`<div class="scene ${classMap({ awake: isAwake, woken: isWoken, pressed: controller.isDown })}"
      @pointerdown=${() => Object.assign(ui, { wasPointedAt: true })}
      @keydown=${(event: KeyboardEvent) => onKeyDown(parts, event)}
      @keyup=${(event: KeyboardEvent) => onKeyUp(parts, event)}>
    <div class="main">
      <div class="picture ${hasTools ? controller.tool : "idle"} ${pans ? "pans" : ""}" part="picture"
        @blur=${() => onPictureBlur(parts)}
        role=${hasTools ? "application" : "img"} tabindex=${hasTools || pans ? 0 : nothing}
        aria-label=${sketch.drawing.head.title ?? ui.say("title")}
        aria-describedby="description">${stage.surface}</div>
      ${explanationArrows(parts.explanation.analysis, stage, ui.options.symbols)}
      ${chrome(parts, pointers, isWoken)}
    </div>
    ${plots(parts)}
    <div id="description" hidden>
      ${describeScene(ui.say, sketch, parts.watcher.balls.count)} ${hasTools ? ui.say("keyboardHelp") : ""}
    </div>
    <div class="unseen" aria-live="polite">${parts.status.spoken}</div>
  </div>`;
}
