import type { SceneEditor } from "../../elements/scene/editor.js";
import { CaromError } from "../../engine/error.js";
import { sceneOf } from "../../scene/drawing.js";
import type { Opening } from "../files/opening.js";
import type { Notice } from "../notices.js";
import type { Contour } from "./contours.js";
import { listOf } from "./read.js";
import { wallsIn } from "./walls.js";

/** Adds walls that fill the view, as one step of the history. Returns how many were not there yet. */
export async function addWalls(
  editor: SceneEditor,
  contours: Contour[],
  opening: Opening,
): Promise<number> {
  const walls = await wallsIn(editor.view, contours, (share) => opening.reach(0.4 + share / 2));
  if (walls.length === 0) throw new CaromError("empty-svg", "This SVG's shapes have no size.");
  await opening.finish();
  const there = new Set(sceneOf(editor.drawing).walls?.map((wall) => JSON.stringify(wall)));
  const fresh = walls.filter((wall) => !there.has(JSON.stringify(wall)));
  if (fresh.length === 0) return 0;
  editor.add(fresh.map((fields) => ({ kind: "wall", fields })));
  return fresh.length;
}

/** What to say once `count` walls have been added. Its offers hold until the drawing next changes. */
export function noticeOfWalls(
  editor: SceneEditor,
  count: number,
  leftOut: string[],
  addAgain: () => void,
): Notice {
  if (count === 0) return { text: "This SVG's walls are in the scene already." };
  const { drawing } = editor;
  const undo = (): void => editor.undoEditOf(drawing);
  const moveToBlank = (): void => {
    undo();
    editor.clear();
    addAgain();
  };
  const isAlone = drawing.bodies.length === count;
  const lacking = leftOut.length > 0 ? ` It left out ${listOf(leftOut)}.` : "";
  return {
    text: `The SVG added ${count === 1 ? "1 wall" : `${count.toLocaleString("en")} walls`} to this scene.${lacking}`,
    offers: { ...(!isAlone && { "Use a blank sheet": moveToBlank }), Undo: undo },
  };
}
