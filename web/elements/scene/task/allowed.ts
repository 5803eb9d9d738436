import { replacesWall } from "../../../editor/attempt.js";
import { TOOL_NAMES, TOOLS } from "../../../editor/tools/index.js";
import type { Task } from "../../../engine/types.js";
import { type Control, SLIDERS } from "../attributes/options.js";

const ADDING_TOOLS = TOOL_NAMES.filter((tool) => TOOLS[tool].adds);
const WALL_TOOLS: Control[] = ADDING_TOOLS.filter((tool) => TOOLS[tool].adds === "walls");
/** The controls that could change what a task's author has set. */
const CHANGING: Control[] = ["drop", ...ADDING_TOOLS, ...SLIDERS];

/** Whether a task leaves the reader a control, where the page has `given` these. */
export function isAllowedIn(task: Task, control: Control, given: ReadonlySet<Control>): boolean {
  const mayDraw = task.walls !== 0 && task.ink !== 0;
  // A reader who has used up the walls must be able to take one back.
  if (control === "undo" && mayDraw && !replacesWall(task)) {
    return [...WALL_TOOLS, control].some((it) => given.has(it));
  }
  const isLeft = WALL_TOOLS.includes(control) ? mayDraw : !CHANGING.includes(control);
  return isLeft && given.has(control);
}
