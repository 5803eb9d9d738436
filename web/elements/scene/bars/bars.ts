// The floating toolbars.
import { html } from "lit";
import { live } from "lit/directives/live.js";
import {
  Circle,
  CircleDashed,
  CircleDot,
  Eraser,
  type IconNode,
  MousePointer2,
  Pause,
  Pencil,
  Ruler,
  Slash,
  Spline,
  SquareDashed,
} from "lucide";
import type { ToolName } from "../../../editor/tools/index.js";
import { numeral } from "../../../scene/numerals.js";
import { SLIDERS } from "../attributes/options.js";
import { chooseTool } from "../commands.js";
import { soundButton } from "../frame/sound.js";
import type { Playground } from "../playground.js";
import { noteBar } from "./note-bar.js";
import { slider } from "./sliders.js";
import { bar, button, iconButton } from "./widgets.js";

const TOOL_ICONS: Record<ToolName, IconNode> = {
  draw: Pencil,
  line: Slash,
  arc: Spline,
  circle: Circle,
  ball: CircleDot,
  emitter: CircleDashed,
  select: MousePointer2,
  erase: Eraser,
  note: Ruler,
  zone: SquareDashed,
};

/** The tools that are reached by way of another, where the reader has that one. */
const HOSTS: Partial<Record<ToolName, ToolName>> = { note: "line", zone: "emitter" };

function zoneBar(playground: Playground): unknown {
  const { tools, controller, options } = playground;
  const pair: ToolName[] = ["emitter", "zone"];
  if (!pair.includes(controller.tool) || !pair.every((it) => tools.includes(it))) return undefined;
  const buttons = pair.map((word) =>
    iconButton(playground, {
      word,
      icon: TOOL_ICONS[word],
      key: `${tools.indexOf("emitter") + 1}`,
      isOn: controller.tool === word,
      isCaptioned: true,
      leavesFocus: true,
      run: () => chooseTool(playground, word),
    }),
  );
  return bar("kinds", options.say("emitterOrZone"), buttons);
}

export function toolBar(playground: Playground): unknown {
  const { tools, controller, options } = playground;
  // A task leaves so few tools that each has room.
  const hosts = playground.sketch.hasTask ? {} : HOSTS;
  const slotOf = (tool: ToolName): ToolName => tools.find((it) => it === hosts[tool]) ?? tool;
  const buttons = tools
    .filter((tool) => slotOf(tool) === tool)
    .map((word) =>
      iconButton(playground, {
        word,
        icon: TOOL_ICONS[slotOf(controller.tool) === word ? controller.tool : word],
        key: `${tools.indexOf(word) + 1}`,
        isOn: slotOf(controller.tool) === word,
        leavesFocus: true,
        run: () => chooseTool(playground, word),
      }),
    );
  return [
    buttons.length > 1 ? bar("tools", options.say("tools"), buttons) : undefined,
    noteBar(playground) ?? zoneBar(playground),
  ];
}

export function editBar(playground: Playground): unknown {
  const { sketch, panel } = playground;
  return bar("edit", undefined, [
    button(playground, "undo", { isDisabled: !sketch.canTravel(-1) }),
    button(playground, "redo", { isDisabled: !sketch.canTravel(1) }),
    button(playground, "clear", { leavesFocus: true }),
    button(playground, "settings", { isOn: panel === "settings" }),
  ]);
}

function scrubber(playground: Playground): unknown {
  if (!playground.allows("rewind")) return undefined;
  const [start, now, end] = playground.recorder.span;
  const reading = `${now.toFixed(1)} s`;
  const seek = ({ target }: Event): void =>
    playground.attempt(() =>
      playground.player.seek(end + (target as HTMLInputElement).valueAsNumber),
    );
  // It counts back from the latest moment, so that its right end stands still while time runs.
  return html`<input class="scrubber" part="scrubber" type="range" step="any" max="0"
      min=${Math.min(start - end, -1e-9)} .value=${live(`${now - end}`)}
      aria-label=${playground.options.say("rewind")} aria-valuetext=${reading} @input=${seek}>
    <span class="clock" aria-hidden="true">${reading}</span>`;
}

export function timeBar(playground: Playground): unknown {
  const { player, options } = playground;
  const { isPlaying, speed } = player;
  const sliders = SLIDERS.filter((name) => playground.allows(name));
  return bar("time", options.say("time"), [
    button(playground, "play", isPlaying ? { word: "pause", icon: Pause } : {}),
    button(playground, "reset"),
    scrubber(playground),
    button(playground, "frame"),
    button(playground, "bounce"),
    button(playground, "slow", {
      isOn: speed < 1,
      text: speed < 1 ? `1/${numeral(1 / speed, 0)}` : undefined,
    }),
    button(playground, "explain", { isOn: player.isExplaining }),
    soundButton(playground),
    ...sliders.map((name) => slider(playground, name)),
  ]);
}

export function zoomBar(playground: Playground): unknown {
  return bar("zoom", undefined, [
    button(playground, "fit", { isDisabled: playground.framing.isFitted, leavesFocus: true }),
    button(playground, "zoomOut"),
    button(playground, "zoomIn"),
  ]);
}
