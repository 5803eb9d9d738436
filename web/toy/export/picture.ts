import { CaromScene } from "../../elements/scene/carom-scene.js";
import { paintMarkup } from "./markup.js";

/** A canvas for the whole of a scene, whose context draws in the scene's CSS pixels. */
export function contextFor(scene: HTMLElement, density: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(scene.offsetWidth * density);
  canvas.height = Math.round(scene.offsetHeight * density);
  const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  context.scale(density, density);
  return context;
}

/** Copies what a scene last painted, with its plots and its explained bounce, and no controls. */
export function paintScene(context: CanvasRenderingContext2D, scene: HTMLElement): void {
  const { stage } = CaromScene.editorOf(scene).parts;
  // The picture covers any chart that has been scrolled out of its panel.
  paintMarkup(context, scene, "plots");
  stage.copyTo(context, stage.camera.width, stage.camera.height);
  paintMarkup(context, scene, "explanation");
}

/** Paints a scene with none of the tool's marks, which come back at its next frame. */
export function paintStill(scene: HTMLElement): void {
  const { stage, painter, ui } = CaromScene.editorOf(scene).parts;
  stage.invalidateScenery();
  painter.paintStill();
  ui.refresh();
}

export function pictureOf(scene: HTMLElement): Promise<Blob> {
  const context = contextFor(scene, devicePixelRatio);
  paintStill(scene);
  paintScene(context, scene);
  return new Promise((resolve) => context.canvas.toBlob((blob) => resolve(blob as Blob)));
}
