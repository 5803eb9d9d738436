// The notes share the Line tool's place in the toolbar, and unfold while it or they are in hand.
import { type IconNode, MoveUpRight, Ruler, Slash, TriangleRight, Type } from "lucide";
import { NOTE_KINDS } from "../../../editor/tools/notes.js";
import type { NoteKind } from "../../../scene/notes.js";
import { chooseTool } from "../commands.js";
import { NOTE_WORDS } from "../english.js";
import type { Playground } from "../playground.js";
import { bar, iconButton } from "./widgets.js";

const ICONS: Record<NoteKind, IconNode> = {
  ruler: Ruler,
  angle: TriangleRight,
  arrow: MoveUpRight,
  line: [["path", { d: "M3 21l4-4m3-3l4-4m3-3l4-4" }]],
  text: Type,
};

export function chooseNote(playground: Playground, kind: NoteKind): void {
  const { controller, notes } = playground;
  controller.tool = "note";
  controller.noteKind = kind;
  notes.tell();
}

export function noteBar(playground: Playground): unknown {
  const { controller, options, tools } = playground;
  const { tool } = controller;
  const isShared = tools.includes("line") && !playground.sketch.hasTask;
  if (!tools.includes("note") || !(tool === "note" || (isShared && tool === "line")))
    return undefined;
  const wall = isShared && {
    word: "wall" as const,
    icon: Slash,
    isOn: tool === "line",
    run: () => chooseTool(playground, "line"),
  };
  const kinds = NOTE_KINDS.map((kind) => ({
    word: NOTE_WORDS[kind],
    icon: ICONS[kind],
    key: `${tools.indexOf("note") + 1}`,
    isOn: tool === "note" && controller.noteKind === kind,
    run: () => chooseNote(playground, kind),
  }));
  const buttons = [...(wall ? [wall] : []), ...kinds].map((state) =>
    iconButton(playground, { ...state, leavesFocus: true, isCaptioned: true }),
  );
  return bar("kinds", options.say("note"), buttons);
}
