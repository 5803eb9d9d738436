// The toolbars for time, for editing and for zooming.

import { html } from "lit";
import { live } from "lit/directives/live.js";
import { Pause, VolumeX } from "lucide";
import type { Sketch } from "../../../editor/sketch.js";
import type { Player } from "../../../playback/player.js";
import type { Recorder } from "../../../playback/recorder.js";
import { numeral } from "../../../scene/numerals.js";
import { SLIDERS } from "../attributes/options.js";
import type { Commands } from "../commands.js";
import type { Sound } from "../frame/sound.js";
import type { Framing } from "../layout/framing.js";
import type { Ui } from "../ui.js";
import { slider } from "./sliders.js";
import { bar, button } from "./widgets.js";

export interface BarParts {
  ui: Ui;
  commands: Commands;
  player: Player;
  recorder: Pick<Recorder, "span">;
  sketch: Sketch;
  sound: Pick<Sound, "hasBeenOn">;
  framing: Pick<Framing, "isFitted">;
}

export function editBar(parts: BarParts): unknown {
  const { ui, sketch } = parts;
  return bar("edit", undefined, [
    button(parts, "undo", { isDisabled: !sketch.canUndo }),
    button(parts, "redo", { isDisabled: !sketch.canRedo }),
    button(parts, "clear", { leavesFocus: true }),
    button(parts, "settings", { isOn: ui.panel === "settings" }),
  ]);
}

function scrubber({ ui, recorder, player }: BarParts): unknown {
  if (!ui.allows("rewind")) return undefined;
  const [start, now, end] = recorder.span;
  const reading = `${now.toFixed(1)} s`;
  const seek = ({ target }: Event): void =>
    ui.attempt(() => player.seek(end + (target as HTMLInputElement).valueAsNumber));
  // The scrubber counts back from the latest moment, so that its right end stands still while time runs.
  return html`<input class="scrubber" part="scrubber" type="range" step="any" max="0"
      min=${Math.min(start - end, -1e-9)} .value=${live(`${now - end}`)}
      aria-label=${ui.say("rewind")} aria-valuetext=${reading} @input=${seek}>
    <span class="clock" aria-hidden="true">${reading}</span>`;
}

/** A page of its own has room for the button in the open. In an article the author asks for it. */
function soundButton(parts: BarParts): unknown {
  const { ui, sound } = parts;
  const { hasSound, isStandalone } = ui.options;
  const isAskedFor = ui.allows("sound");
  if (!isAskedFor && !isStandalone) return undefined;
  return button(parts, "sound", {
    ...(!hasSound && { icon: VolumeX }),
    isOn: hasSound,
    isSpare: !isAskedFor && !sound.hasBeenOn,
  });
}

export function timeBar(parts: BarParts): unknown {
  const { ui, player } = parts;
  const { isPlaying, speed } = player;
  return bar("time", ui.say("time"), [
    button(parts, "play", isPlaying ? { word: "pause", icon: Pause } : {}),
    button(parts, "reset"),
    scrubber(parts),
    button(parts, "slow", {
      isOn: speed < 1,
      text: speed < 1 ? `1/${numeral(1 / speed, 0)}` : undefined,
    }),
    button(parts, "explain", { isOn: player.isExplaining }),
    soundButton(parts),
    ...SLIDERS.filter((name) => ui.allows(name)).map((name) => slider(parts, name)),
  ]);
}

/** One frame and Next bounce show while time stands, and always to a reader who cannot pause it. */
export function stepBar(parts: BarParts): unknown {
  const { ui, player } = parts;
  if (!ui.allows("step")) return undefined;
  const isHidden = player.isPlaying && ui.allows("play");
  return html`<div class="bar steps ${isHidden ? "hidden" : ""}" part="bar time">
    ${button(parts, "frame")}${button(parts, "bounce")}</div>`;
}

export function zoomBar(parts: BarParts): unknown {
  return bar("zoom", undefined, [
    button(parts, "fit", { isDisabled: parts.framing.isFitted, leavesFocus: true }),
    button(parts, "zoomOut"),
    button(parts, "zoomIn"),
  ]);
}
