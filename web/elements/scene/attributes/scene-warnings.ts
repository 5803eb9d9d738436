// The faults in a scene that do not keep it from opening.
import { CaromError } from "../../../engine/error.js";
import type { Scene } from "../../../engine/types.js";
import { type Plotted, readPlot } from "../../../measure/plot-words.js";
import { colorWarning } from "../../../scene/colors.js";

/** A plot that cannot be read is empty, and comes with the reason. */
export function readPlotLeniently(text = ""): Plotted & { fault?: string } {
  try {
    return readPlot(text);
  } catch (error) {
    if (!(error instanceof CaromError)) throw error;
    return { ...readPlot(""), fault: `The scene's plot is left out. ${error.message}` };
  }
}

export function sceneWarnings(scene: Scene): string[] {
  return [colorWarning(scene), readPlotLeniently(scene.plot).fault].flatMap((text) => text ?? []);
}
