// Shows what the address and the history's entry ask for, or else the latest drawing or the welcome.
import { loadScene } from "../../elements/scene/attributes/source.js";
import type { SceneEditor } from "../../elements/scene/editor.js";
import type { Scene } from "../../engine/types.js";
import { withAttributes } from "../../scene/attributes.js";
import { decodeLink } from "../../scene/link.js";
import { presetScene } from "../../scene/presets.js";
import type { Opening } from "../files/opening.js";
import { puzzleScene } from "../puzzles/catalogue.js";
import { findDrawing, listDrawings, recallDrawing, stateOf } from "../storage/drawing-store.js";
import type { SavedDrawing } from "../storage/saved-drawing.js";
import { LINK_OPTIONS, readAddress, SCENE_OPTIONS, sceneAddress } from "./address.js";
import { historyState, replaceEntry } from "./history.js";
import type { PageOptions } from "./page-options.js";

/** About how many times smaller a scene is in a link. */
const PACKING = 5;

interface Page {
  editor: Pick<SceneEditor, "choosePlot">;
  options: Pick<PageOptions, "followAddress">;
  hasScene: boolean;
  /** The latest attempt to open something. */
  opening?: Opening;
  beginOpening(): Opening;
  show(scene: Scene): void;
  showDrawing(saved: SavedDrawing): Promise<boolean>;
}

async function sceneInAddress(): Promise<Scene> {
  const options = readAddress();
  const read = (name: string): string | null => options.get(name);
  if (options.has("puzzle")) return puzzleScene(read("puzzle") as string);
  // A `scene` with nothing after it is a link that has lost its code.
  const isCutShort = options.has("scene") && !SCENE_OPTIONS.some((name) => read(name)?.trim());
  const scene = isCutShort ? decodeLink("") : loadScene(read, new AbortController().signal);
  return withAttributes(await scene, read);
}

function openLink(page: Page, opening: Opening): Promise<boolean> {
  const size = PACKING * location.href.length;
  return opening.run(
    { name: "the link", failure: "This link cannot be opened", size },
    async () => {
      await opening.reach(0.1);
      const scene = await sceneInAddress();
      await opening.finish();
      page.show(scene);
    },
  );
}

/** Back and Forward return to what an entry showed, where a reload tries its address again. */
export async function openAddress(page: Page, { isReturn = false } = {}): Promise<void> {
  const opening = page.beginOpening();
  const { plot } = page.options.followAddress();
  const fallback = isReturn ? historyState().fallback : undefined;
  const recalled = fallback === undefined ? recallDrawing(historyState()) : findDrawing(fallback);
  const isFresh = !recalled && fallback === undefined;
  const isLink = isFresh && LINK_OPTIONS.some((name) => readAddress().has(name));
  if (!isLink || !(await openLink(page, opening))) {
    if (isLink && (page.hasScene || page.opening !== opening)) return;
    const saved = isFresh ? listDrawings()[0] : recalled;
    if (!saved || !(await page.showDrawing(saved))) {
      page.show(presetScene("welcome"));
      replaceEntry({ fallback: "" });
    } else if (isLink) replaceEntry({ fallback: saved.id });
    else if (isFresh) replaceEntry(stateOf(saved), sceneAddress());
  }
  if (!recalled && plot !== undefined) page.editor.choosePlot(plot);
}
