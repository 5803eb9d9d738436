import { download, fileName } from "../../elements/download.js";
import type { Scene } from "../../engine/types.js";
import { titleOf } from "../../scene/presets.js";
import { writeScene } from "../../scene/write.js";

export function saveAs(scene: Scene, extension: string, blob: Blob): void {
  download(fileName(titleOf(scene), extension), blob);
}

export function saveScene(scene: Scene): void {
  saveAs(scene, "json", new Blob([writeScene(scene)], { type: "application/json" }));
}
