// What buttons and keys can do. Each command is named by the word that labels it.

import {
  Copy,
  type IconNode,
  Lightbulb,
  Minus,
  Play,
  Plus,
  Redo2,
  RotateCcw,
  RotateCcwSquare,
  RotateCwSquare,
  Scan,
  SlidersHorizontal,
  Snail,
  StepForward,
  Trash2,
  Undo2,
  Volume2,
} from "lucide";
import type { Sketch } from "../../editor/sketch.js";
import { ANGLE_STEP } from "../../editor/snap.js";
import type { ToolController } from "../../editor/tool-controller.js";
import { turnSelection } from "../../editor/tools/select.js";
import { moved } from "../../editor/transform.js";
import type { Vector } from "../../engine/types.js";
import type { Player } from "../../playback/player.js";
import type { Stage } from "../../view/stage.js";
import type { Control } from "./attributes/options.js";
import type { TimeEvents } from "./frame/time-events.js";
import type { Host } from "./host.js";
import type { Framing } from "./layout/framing.js";
import { clear, restart } from "./sheets.js";
import type { Ui } from "./ui.js";

/** A ball's path off a floor. */
const BOUNCE_ICON: IconNode = [
  ["path", { d: "M3 21h18M3 6c3.5 1 6 5 7 11 .8-3.5 2.3-6 4.5-7.5" }],
  ["circle", { cx: "18.5", cy: "7.5", r: "2.5" }],
];
const ZOOM_STEP = 1.4;
/** The speeds that the slow-motion button goes through. */
const SPEEDS = [1, 0.25, 0.05];
/** Pixels from a body to its duplicate. */
const DUPLICATE_OFFSET = 24;

export interface Command {
  icon: IconNode;
  /** As in KeyboardEvent.key. "Ctrl" stands for ⌘ too. */
  key?: string;
  /** The words of `controls`, any of which gives the reader the command. */
  controls: Control[];
  run(): void;
}

interface CommandParts {
  host: Pick<Host, "options" | "write" | "forgetChoices" | "blankScene">;
  player: Player;
  sketch: Sketch;
  controller: ToolController;
  stage: Pick<Stage, "camera">;
  framing: Pick<Framing, "look" | "fit" | "resumeFollowing">;
  timeEvents: Pick<TimeEvents, "tellReset">;
  ui: Ui;
}

function zoom({ stage: { camera }, controller, framing }: CommandParts, factor: number): void {
  const about: Vector = controller.cursor ?? camera.center;
  framing.look(camera.viewAfter(about, about, factor), true);
}

function duplicate({ sketch, stage }: CommandParts): void {
  const offset = DUPLICATE_OFFSET / stage.camera.scale;
  const copies = sketch.selection.map((body) => moved(body, { shift: [offset, -offset] }));
  if (copies.length > 0) sketch.select(sketch.add(...copies));
}

export type CommandName =
  | "play"
  | "reset"
  | "frame"
  | "bounce"
  | "slow"
  | "explain"
  | "undo"
  | "redo"
  | "clear"
  | "zoomOut"
  | "zoomIn"
  | "fit"
  | "turnLeft"
  | "turnRight"
  | "duplicate"
  | "delete"
  | "settings"
  | "sound";

export type Commands = Record<CommandName, Command>;

export function commandsFor(parts: CommandParts): Commands {
  const { host, player, sketch, framing, ui } = parts;
  const playOrPause = (): void => (player.isPlaying ? player.pauseOnTick() : player.play());
  const reset = (): void => {
    restart(parts);
    framing.resumeFollowing();
  };
  const slowDown = (): void =>
    host.write(
      "speed",
      SPEEDS.find((speed) => speed < player.speed),
    );
  const flipSettings = (): void => {
    ui.panel = ui.panel === "settings" ? undefined : "settings";
  };
  const flipExplanation = (): void => {
    if (!player.isExplaining) player.explainBounce();
    // A reader with no play button would otherwise be left with a scene that never moves.
    else if (player.bounce && ui.allows("play")) player.dismiss();
    else player.play();
  };
  const flipSound = (): void => host.write("sound", !ui.options.hasSound);
  const turning = (degrees: number) => (): void => turnSelection(sketch, degrees);
  const deleteSelection = (): void => sketch.remove(sketch.selection);
  return {
    play: { controls: ["play"], icon: Play, key: " ", run: playOrPause },
    reset: { controls: ["reset"], icon: RotateCcw, key: "R", run: reset },
    frame: { controls: ["step"], icon: StepForward, key: ".", run: () => player.stepOneFrame() },
    bounce: { controls: ["step"], icon: BOUNCE_ICON, key: "B", run: () => player.toNextBounce() },
    slow: { controls: ["slow"], icon: Snail, key: "S", run: slowDown },
    explain: { controls: ["explain"], icon: Lightbulb, key: "X", run: flipExplanation },
    undo: { controls: ["undo"], icon: Undo2, key: "Ctrl+Z", run: () => sketch.undo() },
    redo: { controls: ["undo"], icon: Redo2, key: "Ctrl+Y", run: () => sketch.redo() },
    clear: { controls: ["clear"], icon: Trash2, run: () => clear(parts) },
    zoomOut: { controls: ["zoom"], icon: Minus, key: "-", run: () => zoom(parts, 1 / ZOOM_STEP) },
    zoomIn: { controls: ["zoom"], icon: Plus, key: "+", run: () => zoom(parts, ZOOM_STEP) },
    fit: { controls: ["zoom"], icon: Scan, key: "0", run: () => framing.fit() },
    turnLeft: { controls: ["select"], icon: RotateCcwSquare, key: "[", run: turning(ANGLE_STEP) },
    turnRight: { controls: ["select"], icon: RotateCwSquare, key: "]", run: turning(-ANGLE_STEP) },
    duplicate: { controls: ["select"], icon: Copy, key: "D", run: () => duplicate(parts) },
    delete: { controls: ["select"], icon: Trash2, key: "Delete", run: deleteSelection },
    settings: { controls: ["settings"], icon: SlidersHorizontal, run: flipSettings },
    sound: { controls: ["sound", "settings"], icon: Volume2, key: "M", run: flipSound },
  };
}
