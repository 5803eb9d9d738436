import type { Playground } from "../../elements/scene/playground.js";
import { CaromError } from "../../engine/error.js";
import { sceneOf } from "../../scene/drawing.js";
import type { Opening } from "../files/opening.js";
import type { Notice } from "../notices.js";
import type { Contour } from "./contours.js";
import { wallsIn } from "./walls.js";

/** Adds walls that fill the view, as one step of the history. Returns how many were not there yet. */
export async function addWalls(
  { sketch, camera, controller }: Playground,
  contours: Contour[],
  opening: Opening,
): Promise<number> {
  const walls = await wallsIn(camera.view, contours, (share) => opening.reach(0.4 + share / 2));
  if (walls.length === 0) throw new CaromError("empty-svg", "This SVG's shapes have no size.");
  await opening.finish();
  const there = new Set(sceneOf(sketch.drawing).walls?.map((wall) => JSON.stringify(wall)));
  const fresh = walls.filter((wall) => !there.has(JSON.stringify(wall)));
  if (fresh.length === 0) return 0;
  controller.cancel();
  sketch.add(...fresh.map((fields) => ({ kind: "wall" as const, fields })));
  sketch.commit();
  return fresh.length;
}

/** What to say once `count` walls have been added. Its offers hold until the drawing next changes. */
export function noticeOfWalls(playground: Playground, count: number, addAgain: () => void): Notice {
  if (count === 0) return { text: "This SVG's walls are in the scene already." };
  const { sketch } = playground;
  const { drawing } = sketch;
  const undo = (): void =>
    playground.attempt(() => {
      // A pour since then is a step of its own.
      while (sketch.drawing === drawing && sketch.canTravel(-1)) sketch.travel(-1);
    });
  const moveToBlank = (): void => {
    undo();
    playground.clear();
    sketch.commit();
    addAgain();
  };
  const isAlone = drawing.bodies.length === count;
  return {
    text: `The SVG added ${count === 1 ? "1 wall" : `${count.toLocaleString("en")} walls`} to this scene.`,
    offers: { ...(!isAlone && { "Use a blank sheet": moveToBlank }), Undo: undo },
  };
}
