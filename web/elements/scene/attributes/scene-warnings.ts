// The faults in a scene that do not keep it from opening.
import { CaromError } from "../../../engine/error.js";
import { quote } from "../../../engine/messages.js";
import { nearestOf } from "../../../engine/nearest.js";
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

function followWarning({ follow, balls = [] }: Scene): string | undefined {
  const names = balls.flatMap(({ name }) => name ?? []);
  if (typeof follow !== "string" || names.includes(follow)) return undefined;
  const advice = names.length > 0 ? ` (the nearest is "${nearestOf(follow, names)}")` : "";
  return `follow: no ball is named ${quote(follow)}${advice}, so the view stands still.`;
}

export function sceneWarnings(scene: Scene): string[] {
  return [colorWarning(scene), followWarning(scene), readPlotLeniently(scene.plot).fault].flatMap(
    (text) => text ?? [],
  );
}
