// What buttons and keys can do. Each is named by the word that labels it.
import {
  ChevronLast,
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
} from "lucide";
import { ANGLE_STEP } from "../../editor/snap.js";
import type { ToolName } from "../../editor/tools/index.js";
import { NOTE_KINDS } from "../../editor/tools/notes.js";
import { middleOf, moved, turnedInPlace } from "../../editor/transform.js";
import type { Vector } from "../../engine/types.js";
import type { Control } from "./attributes/options.js";
import { NOTE_WORDS, type Word } from "./english.js";
import type { Playground } from "./playground.js";

const ZOOM_STEP = 1.4;
/** The speeds that the slow-motion button goes through. */
const SPEEDS = [1, 0.25, 0.05];
/** Pixels from a body to its duplicate. */
const DUPLICATE_OFFSET = 24;

export interface Command {
  /** The word of `controls` that allows it. */
  control: Control;
  icon: IconNode;
  /** As in KeyboardEvent.key. "Ctrl" stands for ⌘ too. */
  key?: string;
  run(playground: Playground): void;
}

function zoom(playground: Playground, factor: number): void {
  const { camera, cursor } = playground;
  const about: Vector = cursor ?? [camera.width / 2, camera.height / 2];
  playground.look(camera.viewAfter(about, about, factor));
}

function turn({ sketch }: Playground, degrees: number): void {
  const { selection } = sketch;
  if (selection.length === 0) return;
  sketch.carry(turnedInPlace(selection, degrees), { pivot: middleOf(selection), turn: degrees });
}

function duplicate({ sketch, camera }: Playground): void {
  const offset = DUPLICATE_OFFSET / camera.scale;
  const copies = sketch.selection.map((body) => moved(body, { shift: [offset, -offset] }));
  if (copies.length > 0) sketch.select(sketch.add(...copies));
}

const commands = {
  play: {
    control: "play",
    icon: Play,
    key: " ",
    run: ({ player }) => (player.isPlaying ? player.pause() : player.play()),
  },
  reset: { control: "reset", icon: RotateCcw, key: "R", run: (it) => it.restart() },
  frame: { control: "step", icon: StepForward, key: ".", run: (it) => it.player.stepOneFrame() },
  bounce: { control: "step", icon: ChevronLast, key: "B", run: (it) => it.player.toNextBounce() },
  slow: {
    control: "slow",
    icon: Snail,
    key: "S",
    run: ({ host, player }) =>
      host.write(
        "speed",
        SPEEDS.find((speed) => speed < player.speed),
      ),
  },
  explain: {
    control: "explain",
    icon: Lightbulb,
    key: "X",
    run: (it) => it.player.explainBounce(),
  },
  undo: { control: "undo", icon: Undo2, key: "Ctrl+Z", run: (it) => it.sketch.travel(-1) },
  redo: { control: "undo", icon: Redo2, key: "Ctrl+Y", run: (it) => it.sketch.travel(1) },
  clear: { control: "clear", icon: Trash2, run: (it) => it.clear() },
  zoomOut: { control: "zoom", icon: Minus, key: "-", run: (it) => zoom(it, 1 / ZOOM_STEP) },
  zoomIn: { control: "zoom", icon: Plus, key: "+", run: (it) => zoom(it, ZOOM_STEP) },
  fit: { control: "zoom", icon: Scan, key: "0", run: (it) => it.fit() },
  turnLeft: {
    control: "select",
    icon: RotateCcwSquare,
    key: "[",
    run: (it) => turn(it, ANGLE_STEP),
  },
  turnRight: {
    control: "select",
    icon: RotateCwSquare,
    key: "]",
    run: (it) => turn(it, -ANGLE_STEP),
  },
  duplicate: { control: "select", icon: Copy, key: "D", run: duplicate },
  delete: {
    control: "select",
    icon: Trash2,
    key: "Delete",
    run: ({ sketch }) => sketch.remove(sketch.selection),
  },
  settings: {
    control: "settings",
    icon: SlidersHorizontal,
    run(playground) {
      playground.panel = playground.panel === "settings" ? undefined : "settings";
    },
  },
} satisfies { [Name in Word]?: Command };

export type CommandName = keyof typeof commands;
export const COMMANDS: Record<CommandName, Command> = commands;

/** A key that is pressed again goes on to the next tool of its slot: the zone has none of its own. */
export function toolForKey({ tools, controller }: Playground, digit: string): ToolName | undefined {
  const tool = tools[Number(digit) - 1];
  return tool === "emitter" && controller.tool === tool && tools.includes("zone") ? "zone" : tool;
}

/** Choosing the notes again goes on to the next kind. */
export function chooseTool(playground: Playground, tool: ToolName): void {
  const { controller } = playground;
  if (tool === "note" && controller.tool === tool) {
    const next = NOTE_KINDS.indexOf(controller.noteKind) + 1;
    controller.noteKind = NOTE_KINDS[next % NOTE_KINDS.length];
  }
  if (tool === "note")
    playground.notes.speak(playground.options.say(NOTE_WORDS[controller.noteKind]));
  controller.tool = tool;
  playground.notes.tell();
}

/** Whatever it does to the drawing is one step of the history. */
export function perform(playground: Playground, action: (playground: Playground) => void): void {
  playground.attempt(() => {
    action(playground);
    if (!playground.controller.isDown) playground.sketch.commit();
  });
}
