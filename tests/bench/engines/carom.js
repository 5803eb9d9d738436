import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { FRAME } from "./scene.js";

export const CAROM_PATH = resolve(process.env.CAROM || "dist/carom.js");
export const ELEMENT_PATH = join(dirname(CAROM_PATH), "carom-element.js");

let copies = 0;

/** Each call gives a new copy of the module, with a WebAssembly instance of its own. */
export async function loadCarom() {
  const { World } = await import(`${pathToFileURL(CAROM_PATH)}?copy=${copies++}`);
  return (scene) => {
    const world = new World(scene);
    return {
      step() {
        // A short step would pass for a fast one.
        if (world.step(FRAME) < FRAME) throw new Error(`Carom stopped early at ${world.time} s`);
      },
      balls: () => world.balls(),
      free: () => world.dispose(),
      addWall: (wall) => world.addWall(wall),
    };
  };
}
