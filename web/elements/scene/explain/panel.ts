// The explained bounce's formula.

import { html } from "lit";
import { X } from "lucide";
import type { BounceAnalysis } from "../../../figures/explained/analysis.js";
import { drawAnalysis } from "../../../figures/explained/index.js";
import { tuple } from "../../../scene/numerals.js";
import { formula } from "../../figure/drawing.js";
import { formatValue } from "../../figure/notation.js";
import { iconButton } from "../bars/widgets.js";
import type { Commands } from "../commands.js";
import type { Word } from "../english.js";
import type { Ui } from "../ui.js";
import type { Explanation } from "./explanation.js";

export interface ExplanationParts {
  ui: Ui;
  commands: Pick<Commands, "explain">;
  explanation: Pick<Explanation, "analysis">;
}

function remarkOn({ second, restitution, isFromCustomRule }: BounceAnalysis): Word | undefined {
  if (isFromCustomRule) return "ruled";
  if (restitution === undefined) return "shared";
  if (second.ball) return "kept";
  return second.before.some(Boolean) ? "moving" : undefined;
}

function panel(parts: ExplanationParts, analysis: BounceAnalysis): unknown {
  const { say, symbols } = parts.ui.options;
  const { first, second } = analysis;
  const diagram = drawAnalysis(analysis, 1, 1);
  const angleIn = formatValue("angleIn", diagram.values.angleIn);
  const angleOut = formatValue("angleOut", diagram.values.angleOut);
  const spoken = second.ball
    ? say("relative", { first: tuple(first.after), second: tuple(second.after) })
    : "angleIn" in diagram.values && say("angles", { angleIn, angleOut });
  const remark = remarkOn(analysis);
  const close = (): void => {
    parts.commands.explain.run();
    parts.ui.focus();
  };
  return html`<div class="panel ${second.ball ? "pair" : ""}" part="panel explanation">
    <div class="heading"><b>${say("explanation")}</b>
      <span>${iconButton(parts.ui, { word: "close", icon: X, run: close })}</span></div>
    ${formula(diagram.rows, diagram, { symbols, say: (word) => say(word as Word) })}
    <small><span class=${second.ball ? "unseen" : "angles"}>${spoken || ""}</span> ${remark && html`<span class="remark">${say(remark, symbols)}</span>`}</small>
  </div>`;
}

/** The region is always there, since a screen reader announces only changes to a region that it knows. */
export function explanationPanel(parts: ExplanationParts): unknown {
  const { analysis } = parts.explanation;
  return html`<div class="explanation"
    aria-live="polite">${analysis && panel(parts, analysis)}</div>`;
}
