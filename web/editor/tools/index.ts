// Each tool is described here once. Its name is a word of `controls`, and of the English.
import {
  Circle,
  CircleDashed,
  CircleDot,
  Eraser,
  type IconNode,
  MousePointer2,
  Pencil,
  Ruler,
  Slash,
  Spline,
  SquareDashed,
} from "lucide";
import type { Body } from "../../scene/drawing.js";
import { selectableOf, visibleOf } from "../picking.js";
import { ball, dropping, emitter, shooting } from "./balls.js";
import { erase } from "./erase.js";
import { note } from "./notes.js";
import { select } from "./select.js";
import type { Tool, ToolContext } from "./tool.js";
import { arc, circle, freehand, line } from "./walls.js";
import { zone } from "./zone.js";

export type ToolName =
  "draw" | "line" | "arc" | "circle" | "ball" | "emitter" | "select" | "erase" | "note" | "zone";

/** The key of a line of help in the English. */
export type ToolHelp = "help" | `${ToolName | "drop" | "table" | "text"}Help`;

export interface ToolDescription {
  begin: Tool;
  icon: IconNode;
  /** The line of help, where it is not the tool's name with "Help" after it. */
  help?(context: ToolContext, hasKeys: boolean): ToolHelp;
  /** A task allows a tool that adds walls within its limits, and none that adds to its balls. */
  adds?: "walls" | "balls" | "zones";
  /** The tool whose button in the toolbar leads to this one. */
  buttonOf?: ToolName;
  /** The tool whose key, pressed again, leads to this one. Otherwise its key is its place. */
  keyOf?: ToolName;
  /** Picks the bodies whose starts are shown as rings. Only such a tool shows the selection. */
  starts?(editable: Body[]): Body[];
}

/** A drag draws and a click drops. On a table, a drag from a ball shoots it. */
const draw: Tool = (context, start) =>
  (context.sketch.physics.tableFriction > 0 && shooting(context, start)) || {
    ...(context.allows("drop") && dropping(context, start)),
    ...(context.allows("draw") && freehand(context, start)),
  };

function helpForDraw({ sketch, allows }: ToolContext): ToolHelp {
  if (sketch.hasTask) return "drawHelp";
  if (sketch.physics.tableFriction > 0) return "tableHelp";
  if (!allows("draw")) return "dropHelp";
  return allows("drop") ? "help" : "drawHelp";
}

/** Every tool, in the toolbar's order. */
export const TOOLS: Record<ToolName, ToolDescription> = {
  draw: { begin: draw, icon: Pencil, adds: "walls", help: helpForDraw },
  line: {
    begin: line,
    icon: Slash,
    adds: "walls",
    help: (_, hasKeys) => (hasKeys ? "lineHelp" : "drawHelp"),
  },
  arc: { begin: arc, icon: Spline, adds: "walls" },
  circle: { begin: circle, icon: Circle, adds: "walls" },
  ball: { begin: ball, icon: CircleDot, adds: "balls" },
  emitter: { begin: emitter, icon: CircleDashed, adds: "balls" },
  select: { begin: select, icon: MousePointer2, starts: selectableOf },
  erase: { begin: erase, icon: Eraser, starts: visibleOf },
  note: {
    begin: note,
    icon: Ruler,
    help: ({ noteKind }) => (noteKind === "text" ? "textHelp" : "noteHelp"),
    buttonOf: "line",
    starts: visibleOf,
  },
  zone: { begin: zone, icon: SquareDashed, adds: "zones", buttonOf: "emitter", keyOf: "emitter" },
};

export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

/** The digit that chooses a tool, among the tools that the reader has. */
export function keyOfTool(tool: ToolName, tools: readonly ToolName[]): string {
  const { keyOf = tool } = TOOLS[tool];
  return `${tools.indexOf(tools.includes(keyOf) ? keyOf : tool) + 1}`;
}
