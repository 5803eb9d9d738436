// Renders the status line: the help for the tool in hand, unless there is news or a warning.

import { html, type TemplateResult } from "lit";
import type { ToolController } from "../../../editor/tool-controller.js";
import type { Player } from "../../../playback/player.js";
import type { StatusLine } from "../status-line.js";
import type { Ui } from "../ui.js";

export interface StatusParts {
  ui: Ui;
  status: StatusLine;
  player: Pick<Player, "isSlow">;
  controller: Pick<ToolController, "help" | "starts">;
}

/** `isAwake` says that a finger works the scene, rather than scrolling the page. */
export function statusLine(
  { ui, status, player, controller }: StatusParts,
  isAwake: boolean,
): TemplateResult {
  const isTouchOnly = matchMedia("(hover: none)").matches;
  const help = !isAwake && isTouchOnly ? "wakeHelp" : controller.help(!isTouchOnly);
  const news = player.isSlow ? "busy" : status.word;
  const word = news ?? (ui.tools.length > 0 ? help : undefined);
  const isShown = word && (player.isSlow || status.isShown);
  const namesKeys = word === "help" && ui.options.isStandalone;
  const keys = namesKeys ? html` <span class="keys">${ui.say("keysHelp")}</span>` : undefined;
  const click = ui.say(isTouchOnly ? "tap" : "click");
  const isPicking = word === "selectHelp" || word === "eraseHelp";
  const hasRings = isShown && isPicking && controller.starts.length > 0;
  const rings = hasRings ? ` ${ui.say("startsHelp")}` : undefined;
  return html`<div class="status-line ${(isShown && news) || status.warning ? "news" : ""}">
    <p part="help" role="status"
      class=${isShown ? "" : "faded"}>${word && ui.say(word, { click })}${rings}${keys}</p>
    ${status.warning && html`<p part="warning" role="alert">${status.warning}</p>`}
  </div>`;
}
