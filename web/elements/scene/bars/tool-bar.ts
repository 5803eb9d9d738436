// The tools' buttons. Tools that share a button unfold in a second bar while one of them is in hand.

import { type IconNode, MoveUpRight, Ruler, TriangleRight, Type } from "lucide";
import type { Sketch } from "../../../editor/sketch.js";
import type { ToolController } from "../../../editor/tool-controller.js";
import { keyOfTool, TOOLS, type ToolName } from "../../../editor/tools/index.js";
import { NOTE_KINDS } from "../../../editor/tools/notes.js";
import type { NoteKind } from "../../../scene/notes.js";
import { NOTE_WORDS } from "../english.js";
import type { Ui } from "../ui.js";
import { type ButtonState, bar, iconButton } from "./widgets.js";

const NOTE_ICONS: Record<NoteKind, IconNode> = {
  ruler: Ruler,
  angle: TriangleRight,
  arrow: MoveUpRight,
  line: [["path", { d: "M3 21l4-4m3-3l4-4m3-3l4-4" }]],
  text: Type,
};

export interface ToolBarParts {
  ui: Ui;
  sketch: Pick<Sketch, "hasTask">;
  controller: Pick<ToolController, "tool" | "noteKind">;
}

/** The tool whose button stands for this one. A task leaves so few tools that each has its own. */
function ownerOfButton({ ui, sketch }: ToolBarParts, tool: ToolName): ToolName {
  return (!sketch.hasTask && ui.tools.find((it) => it === TOOLS[tool].buttonOf)) || tool;
}

function toolButton({ ui, controller }: ToolBarParts, tool: ToolName): ButtonState {
  return {
    word: tool,
    icon: TOOLS[tool].icon,
    key: keyOfTool(tool, ui.tools),
    isOn: controller.tool === tool,
    leavesFocus: true,
    run: () => ui.chooseTool(tool),
  };
}

function noteButtons(parts: ToolBarParts): ButtonState[] {
  const { ui, controller } = parts;
  return NOTE_KINDS.map((kind) => ({
    ...toolButton(parts, "note"),
    word: NOTE_WORDS[kind],
    icon: NOTE_ICONS[kind],
    isOn: controller.tool === "note" && controller.noteKind === kind,
    run: () => ui.chooseTool("note", kind),
  }));
}

/** Whether any tools share a button, so that the bar of their kinds needs a place. */
export function hasKinds(parts: ToolBarParts): boolean {
  return parts.ui.tools.some((tool) => tool === "note" || ownerOfButton(parts, tool) !== tool);
}

export function kindsBar(parts: ToolBarParts): unknown {
  const { ui, controller } = parts;
  const owner = ownerOfButton(parts, controller.tool);
  const sharing = ui.tools.filter((tool) => ownerOfButton(parts, tool) === owner);
  const buttons = sharing.flatMap((tool): ButtonState[] =>
    // Beside the dashed line of the notes, "Line" would not say that it stops balls.
    tool === "note"
      ? noteButtons(parts)
      : [{ ...toolButton(parts, tool), word: tool === "line" ? "wall" : tool }],
  );
  if (buttons.length < 2) return undefined;
  const label = ui.say(sharing.includes("note") ? "note" : "emitterOrZone");
  return bar(
    "kinds",
    label,
    buttons.map((state) => iconButton(ui, { ...state, isCaptioned: true })),
  );
}

export function toolBar(parts: ToolBarParts): unknown {
  const { ui, controller } = parts;
  const buttons = ui.tools
    .filter((tool) => ownerOfButton(parts, tool) === tool)
    .map((tool) => {
      const isOn = ownerOfButton(parts, controller.tool) === tool;
      const { icon } = TOOLS[isOn ? controller.tool : tool];
      return iconButton(ui, { ...toolButton(parts, tool), isOn, icon });
    });
  return buttons.length > 1 ? bar("tools", ui.say("tools"), buttons) : undefined;
}
