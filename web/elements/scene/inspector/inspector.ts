// The panel in which the selection's exact values are typed.

import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { ChevronsUpDown } from "lucide";
import { looksSameTurned } from "../../../editor/tools/grips.js";
import type { Player } from "../../../playback/player.js";
import { hasPosition } from "../../../scene/drawing.js";
import { kindOfNote } from "../../../scene/notes.js";
import { button, iconButton } from "../bars/widgets.js";
import type { Commands } from "../commands.js";
import { NOTE_WORDS } from "../english.js";
import { liveValues } from "./live-values.js";
import { rowsFor } from "./properties.js";
import type { RowParts } from "./rows.js";

export interface InspectorParts extends RowParts {
  commands: Commands;
  player: Pick<Player, "bounce" | "dismiss">;
}

export function inspector(parts: InspectorParts): unknown {
  const { sketch, ui, player } = parts;
  const bodies = sketch.selection;
  if (bodies.length === 0) return undefined;
  const [first] = bodies;
  const word = first.kind === "note" ? NOTE_WORDS[kindOfNote(first.fields)] : first.kind;
  const title = ui.say(bodies.length > 1 ? "selected" : word, { count: bodies.length });
  const rows = repeat(
    rowsFor(parts, bodies),
    ({ name }) => name,
    ({ name, controls, isWide, isOnTop }) =>
      html`<div class="field ${isOnTop ? "on-top" : ""}">${isWide ? undefined : html`<span>${name}</span>`}${controls}</div>`,
  );
  // A ball or an emitter has a velocity to turn.
  const turns = bodies.length > 1 || hasPosition(first) || !looksSameTurned(first);
  // Where room is short, this panel is folded to its heading while another is open.
  const unfold = (): void => {
    ui.panel = undefined;
    if (player.bounce) player.dismiss();
  };
  // The heading is shown on top but comes last, so that Tab goes from the picture to the values.
  // The key keeps what was typed for one selection from staying for the next.
  return html`<div class="panel inspector" part="panel" role="group" aria-label=${title}>
    ${keyed(`${bodies[0].key} ${bodies.length}`, rows)}
    ${bodies.length === 1 && first.kind === "ball" ? liveValues(parts, first) : undefined}
    <div class="heading">${title}<span>
      ${turns ? [button(parts, "turnLeft"), button(parts, "turnRight")] : undefined}
      ${button(parts, "duplicate")}${button(parts, "delete", { leavesFocus: true })}
      ${iconButton(ui, { word: "unfold", icon: ChevronsUpDown, leavesFocus: true, run: unfold })}
    </span></div>
  </div>`;
}
