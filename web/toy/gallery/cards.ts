// One card of the gallery: a small live scene that opens the real one.
import { html, type TemplateResult } from "lit";
import { wantsLessMotion } from "../../elements/support.js";
import type { CaromSceneElement } from "../../elements/types.js";
import type { Scene } from "../../engine/types.js";
import { advanceThumbnail } from "./thumbnails.js";

/** A thumbnail that stands still, `time` seconds into the scene. */
export function pictureOf({ task, plot: _, ...scene }: Scene, time: number): CaromSceneElement {
  const picture = document.createElement("carom-scene");
  picture.controls = "none";
  picture.show = scene.tableFriction && !task ? "normals" : "none";
  picture.theme = "page";
  picture.paused = true;
  picture.loop = true;
  picture.inert = true;
  picture.scene = scene;
  picture.addEventListener("carom-ready", () => advanceThumbnail(picture, time), { once: true });
  return picture;
}

/** A button whose thumbnail runs while the pointer is over it. */
export function card(
  title: string,
  note: unknown,
  picture: unknown,
  open: () => void,
): TemplateResult {
  const animate = ({ type, currentTarget }: Event): void => {
    const scene = (currentTarget as HTMLElement).querySelector("carom-scene");
    if (scene) scene.paused = wantsLessMotion() || type === "pointerleave";
  };
  return html`<button class="card" @click=${open} @pointerenter=${animate} @pointerleave=${animate}>
    <span class="picture">${picture}</span><span class="title">${title}</span>
    <small>${note}</small></button>`;
}
