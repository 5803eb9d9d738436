// One card of the gallery: a picture of a scene, which opens the real one.
import { html, type TemplateResult } from "lit";
import { Thumbnail } from "./thumbnails.js";

/** A button whose thumbnail runs while it is pointed at or has the keyboard's focus. */
export function card(
  title: string,
  note: unknown,
  picture: Thumbnail | TemplateResult | undefined,
  open: () => void,
): TemplateResult {
  const animate = ({ currentTarget }: Event): void => {
    if (!(picture instanceof Thumbnail)) return;
    picture.isPlaying = (currentTarget as HTMLElement).matches(":hover, :focus-visible");
  };
  return html`<button class="card" @click=${open}
    @pointerenter=${animate} @pointerleave=${animate} @focus=${animate} @blur=${animate}>
    <span class="picture">${picture instanceof Thumbnail ? picture.element : picture}</span>
    <span class="title">${title}</span>
    <small>${note}</small></button>`;
}
