// What each key does.
import type { Vector } from "../../../engine/types.js";
import { plus } from "../../../scene/vectors.js";
import { COMMANDS, chooseTool, perform, toolForKey } from "../commands.js";
import { describeBody } from "../describe.js";
import { allowsSound, flipSound, SOUND_KEY } from "../frame/sound.js";
import type { Playground } from "../playground.js";
import { moveBy, pressOrRelease, startPouring } from "./cursor.js";
import { nameOf } from "./key-names.js";

/** In metres, so y points up. */
const ARROWS: Record<string, Vector> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

type Action = (playground: Playground) => void;

/** Of the keys that are held only the last repeats, so two arrows together need remembering. */
const heldArrows = new Set<string>();

function selectNext(playground: Playground, way: number): void {
  const { sketch, controller, notes } = playground;
  const { editable } = sketch;
  const present = editable.indexOf(sketch.selection[0]);
  const body = editable.at(present < 0 ? Math.min(way, 0) : (present + way) % editable.length);
  controller.tool = "select";
  if (!body) return;
  sketch.select([body]);
  notes.speak(describeBody(playground, body));
}

function openPanel(playground: Playground, panel: Playground["panel"]): void {
  playground.panel = panel;
}

/** With nothing to cancel, Escape is the page's, which may have a dialog to close. */
function cancelFor(playground: Playground, isOnPicture: boolean): Action | undefined {
  const { panel, controller, player, sketch, tools } = playground;
  if (panel) return () => openPanel(playground, undefined);
  if (controller.isDown) return () => controller.cancel();
  if (!isOnPicture && tools.length > 0) return () => playground.focus();
  if (player.bounce) return () => player.dismiss();
  return sketch.selection.length > 0 ? () => sketch.select([]) : undefined;
}

/** Keys that work wherever in the element the focus is, unless text is being typed. */
function shortcutFor(playground: Playground, name: string, isShifted: boolean): Action | undefined {
  const command = Object.values(COMMANDS).find(({ key }) => key === name);
  if (command) return playground.allows(command.control) ? command.run : undefined;
  const tool = toolForKey(playground, name);
  if (tool) return () => chooseTool(playground, tool);
  if (name === "N" && playground.allows("select")) {
    return () => selectNext(playground, isShifted ? -1 : 1);
  }
  if (name === SOUND_KEY && allowsSound(playground)) return flipSound;
  return name === "?" ? () => openPanel(playground, "shortcuts") : undefined;
}

function arrowAction(name: string, { repeat, shiftKey }: KeyboardEvent): Action {
  heldArrows.add(name);
  const ways = (repeat ? [...heldArrows] : [name]).map((arrow) => ARROWS[arrow]);
  return (playground) => moveBy(playground, ways.reduce(plus), shiftKey);
}

/** Keys that work the cursor. */
function cursorActionFor(playground: Playground, event: KeyboardEvent): Action | undefined {
  const name = nameOf(event);
  if (playground.tools.length === 0) return undefined;
  if (name in ARROWS) return arrowAction(name, event);
  const pours = name === "P" && (playground.allows("drop") || playground.allows("ball"));
  if (name !== "Enter" && !pours) return undefined;
  if (event.repeat) return () => {};
  return pours ? startPouring : pressOrRelease;
}

/** Once a value has been entered, Ctrl+Z takes back the edit rather than the typing. */
function isTyping(field: HTMLInputElement, name: string): boolean {
  return !(name === "Ctrl+Z" && field.value === field.defaultValue);
}

/** What a key does at the control that has the focus, if the control has no use for it. */
function actionAt(playground: Playground, event: KeyboardEvent): Action | undefined {
  const target = event.target as HTMLElement;
  const name = nameOf(event);
  const isOnPicture = target.matches(".picture");
  if (name === "Escape") return cancelFor(playground, isOnPicture);
  const isOnButton = target.matches("button");
  if (isOnButton && name === " ") return undefined;
  const worksCursor = isOnPicture || (isOnButton && name in ARROWS);
  const cursorAction = worksCursor ? cursorActionFor(playground, event) : undefined;
  return cursorAction ?? shortcutFor(playground, name, event.shiftKey);
}

export function onKeyDown(playground: Playground, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  // What the page has put in the slot is the page's own.
  if (target.getRootNode() !== playground.stage.surface.getRootNode()) return;
  const name = nameOf(event);
  const field = target.matches("[type=text]") ? (target as HTMLInputElement) : undefined;
  if (field && name === "Escape") field.value = field.defaultValue;
  else if (field && isTyping(field, name)) {
    // A page's own shortcuts cannot tell that the reader is typing inside a shadow root.
    event.stopPropagation();
    return;
  }
  const action = actionAt(playground, event);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  // These lead on to work in the picture, or may take away the control that has the focus.
  const leavesControl = field || name in ARROWS || /^(Escape|Delete|N|\d)$/.test(name);
  if (leavesControl && !target.matches(".picture")) playground.focus();
  const undoesDrag = name.startsWith("Ctrl") && playground.controller.isDown;
  perform(playground, undoesDrag ? ({ controller }) => controller.cancel() : action);
}

export function onKeyUp(playground: Playground, event: KeyboardEvent): void {
  heldArrows.delete(event.key);
  const stopsPouring = nameOf(event) === "P" && playground.cursor;
  if (stopsPouring) playground.attempt(() => playground.controller.cancel());
}

/** The keys that are down will be let go elsewhere. */
export function onPictureBlur(playground: Playground): void {
  heldArrows.clear();
  if (playground.cursor) playground.attempt(() => playground.controller.cancel());
  playground.cursor = undefined;
}
