// What each key does.

import { keyOfTool } from "../../../editor/tools/index.js";
import { NOTE_KINDS } from "../../../editor/tools/notes.js";
import type { Vector } from "../../../engine/types.js";
import type { Player } from "../../../playback/player.js";
import { plus } from "../../../scene/vectors.js";
import { windowOf } from "../../../view/window.js";
import type { Commands } from "../commands.js";
import { describeBody } from "../describe.js";
import type { Ui } from "../ui.js";
import { type CursorParts, moveBy, pressOrRelease, startPouring } from "./cursor.js";
import { nameOf } from "./key-names.js";

/** The arrow keys' directions, with y up. */
const ARROWS: Record<string, Vector> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export interface KeyboardParts extends CursorParts {
  commands: Commands;
  player: Pick<Player, "bounce" | "dismiss">;
}

type Action = () => void;

/** The arrows that are down. A browser repeats only the last key, and two together go diagonally. */
const heldArrows = new Set<string>();

function selectNext({ ui, sketch, controller, status }: KeyboardParts, way: number): void {
  const { editable } = sketch;
  const present = editable.indexOf(sketch.selection[0]);
  const body = editable.at(present < 0 ? Math.min(way, 0) : (present + way) % editable.length);
  controller.tool = "select";
  if (!body) return;
  sketch.select([body]);
  status.speak(describeBody(ui.say, body));
}

function opening(ui: Ui, panel: Ui["panel"]): Action {
  return () => {
    ui.panel = panel;
  };
}

/** With nothing to cancel, Escape is the page's, which may have a dialog to close. */
function cancelFor(
  { ui, controller, player, sketch }: KeyboardParts,
  isOnPicture: boolean,
): Action | undefined {
  if (ui.panel) return opening(ui, undefined);
  if (controller.isDown) return () => controller.cancel();
  if (!isOnPicture && ui.tools.length > 0) return () => ui.focus();
  if (player.bounce) return () => player.dismiss();
  return sketch.selection.length > 0 ? () => sketch.select([]) : undefined;
}

function after<Item>(item: Item, cycle: readonly Item[]): Item {
  return cycle[(cycle.indexOf(item) + 1) % cycle.length];
}

/** A tool's key, pressed again, goes on to the next tool with that key, or the next kind of note. */
function toolActionFor({ ui, controller }: KeyboardParts, name: string): Action | undefined {
  const { tools } = ui;
  const tool = after(
    controller.tool,
    tools.filter((it) => keyOfTool(it, tools) === name),
  );
  const isNextNote = tool === "note" && controller.tool === tool;
  const noteKind = isNextNote ? after(controller.noteKind, NOTE_KINDS) : undefined;
  return tool && (() => ui.chooseTool(tool, noteKind));
}

/** Keys that work wherever in the element the focus is, unless text is being typed. */
function shortcutFor(parts: KeyboardParts, name: string, isShifted: boolean): Action | undefined {
  const command = Object.values(parts.commands).find(({ key }) => key === name);
  if (command) return parts.ui.allows(...command.controls) ? command.run : undefined;
  if (name === "N" && parts.ui.allows("select")) return () => selectNext(parts, isShifted ? -1 : 1);
  return name === "?" ? opening(parts.ui, "shortcuts") : toolActionFor(parts, name);
}

/** Keys that work the cursor. */
function cursorActionFor(parts: KeyboardParts, event: KeyboardEvent): Action | undefined {
  const { ui } = parts;
  const name = nameOf(event);
  if (ui.tools.length === 0) return undefined;
  if (name in ARROWS) {
    heldArrows.add(name);
    const ways = (event.repeat ? [...heldArrows] : [name]).map((arrow) => ARROWS[arrow]);
    return () => moveBy(parts, ways.reduce(plus), event.shiftKey);
  }
  const pours = name === "P" && ui.allows("drop", "ball");
  if (name !== "Enter" && !pours) return undefined;
  if (event.repeat) return () => {};
  return () => (pours ? startPouring(parts) : pressOrRelease(parts));
}

/** Once a value has been entered, Ctrl+Z takes back the edit rather than the typing. */
function isTyping(field: HTMLInputElement, name: string): boolean {
  return !(name === "Ctrl+Z" && field.value === field.defaultValue);
}

/** What a key does at the control that has the focus, if the control has no use for it. */
function actionAt(parts: KeyboardParts, event: KeyboardEvent): Action | undefined {
  const target = event.target as HTMLElement;
  const name = nameOf(event);
  const isOnPicture = target.matches(".picture");
  if (name === "Escape") return cancelFor(parts, isOnPicture);
  const isOnButton = target.matches("button");
  if (isOnButton && name === " ") return undefined;
  const worksCursor = isOnPicture || (isOnButton && name in ARROWS);
  const cursorAction = worksCursor ? cursorActionFor(parts, event) : undefined;
  return cursorAction ?? shortcutFor(parts, name, event.shiftKey);
}

/** A slide show keeps Space and the arrows while the reader works the scene with a pointer. */
function isPagesFirst({ ui, sketch }: KeyboardParts, name: string): boolean {
  const turnsSlides = name === " " || (name in ARROWS && sketch.selection.length === 0);
  return turnsSlides && ui.wasPointedAt && !ui.options.isStandalone;
}

export function onKeyDown(parts: KeyboardParts, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  // What the page has put in the slot is the page's own.
  if (target.getRootNode() !== parts.stage.surface.getRootNode()) return;
  const name = nameOf(event);
  const field = target.matches("[type=text]") ? (target as HTMLInputElement) : undefined;
  if (field && name === "Escape") field.value = field.defaultValue;
  else if (field && isTyping(field, name)) {
    // A page's own shortcuts cannot tell that the reader is typing inside a shadow root.
    event.stopPropagation();
    return;
  }
  const action = actionAt(parts, event);
  if (!action) return;
  const { ui, controller } = parts;
  const act = (): void => {
    event.preventDefault();
    event.stopPropagation();
    // These keys lead on to work in the picture, or may take away the control that has the focus.
    const leavesControl = field || name in ARROWS || /^(Escape|Delete|N|\d)$/.test(name);
    if (leavesControl && !target.matches(".picture")) ui.focus();
    const undoesDrag = name.startsWith("Ctrl") && controller.isDown;
    ui.perform(undoesDrag ? () => controller.cancel() : action);
  };
  const actIfUnused = (heard: Event): unknown =>
    heard === event && !event.defaultPrevented && act();
  if (!isPagesFirst(parts, name)) act();
  else windowOf(target).addEventListener("keydown", actIfUnused, { once: true });
}

export function onKeyUp({ ui, controller }: KeyboardParts, event: KeyboardEvent): void {
  heldArrows.delete(event.key);
  if (event.key === "Tab") ui.wasPointedAt = false;
  const stopsPouring = nameOf(event) === "P" && controller.cursor;
  if (stopsPouring) ui.attempt(() => controller.cancel());
}

/** The keys that are down will be let go elsewhere. */
export function onPictureBlur({ ui, controller }: KeyboardParts): void {
  heldArrows.clear();
  if (controller.cursor) ui.attempt(() => controller.cancel());
  controller.cursor = undefined;
}
