// The saved picture: the element's canvases, and over them the explained bounce. That is markup, and
// is copied shape by shape, since an image made of it would be refused under a strict policy.
import type { CaromSceneElement } from "../../elements/types.js";
import { saveAs } from "./download.js";

type Context = OffscreenCanvasRenderingContext2D;

function fontOf({ fontStyle, fontWeight, fontSize, fontFamily }: CSSStyleDeclaration): string {
  return `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
}

/** A box's background and border, where it lies on the screen. */
function paintBox(context: Context, element: Element): void {
  const style = getComputedStyle(element);
  const { x, y, width, height } = element.getBoundingClientRect();
  context.beginPath();
  context.roundRect(x, y, width, height, Number.parseFloat(style.borderTopLeftRadius));
  context.fillStyle = style.backgroundColor;
  context.fill();
  context.strokeStyle = style.borderTopColor;
  context.lineWidth = 1;
  if (Number.parseFloat(style.borderTopWidth) > 0) context.stroke();
}

function paintShape(context: Context, shape: SVGPathElement | SVGTextElement): void {
  const style = getComputedStyle(shape);
  const { a, b, c, d, e, f } = shape.getScreenCTM() as DOMMatrix;
  const colorOf = (paint: string): string =>
    paint === "none" ? "transparent" : paint.replace(/^currentcolor$/i, style.color);
  context.save();
  context.transform(a, b, c, d, e, f);
  context.fillStyle = colorOf(style.fill);
  context.strokeStyle = colorOf(style.stroke);
  context.lineWidth = Number.parseFloat(style.strokeWidth);
  context.lineCap = context.lineJoin = "round";
  if (shape instanceof SVGTextElement) {
    const [x, y] = ["x", "y"].map((name) => Number(shape.getAttribute(name)));
    context.font = fontOf(style);
    context.textAlign = "center";
    context.strokeText(shape.textContent, x, y);
    context.fillText(shape.textContent, x, y);
  } else {
    const path = new Path2D(shape.getAttribute("d") ?? "");
    context.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
    context.globalAlpha = Number(style.opacity) * Number(style.fillOpacity);
    context.fill(path);
    context.globalAlpha = Number(style.opacity) * Number(style.strokeOpacity);
    context.stroke(path);
  }
  context.restore();
}

/** Word by word, where the browser has laid each out. */
function paintWords(context: Context, panel: Element): void {
  const texts = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const holder = text.parentElement as Element;
    if (holder.closest(".unseen, button")) continue;
    const style = getComputedStyle(holder);
    context.font = fontOf(style);
    context.fillStyle = style.color;
    for (const { 0: word, index } of (text.nodeValue ?? "").matchAll(/\S+/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { x, y, width, height } = range.getBoundingClientRect();
      if (width > 0) context.fillText(word, x, y + height / 2, width);
    }
  }
}

function paintExplanation(context: Context, root: ShadowRoot): void {
  const [arrows, panel] = [".arrows", ".explanation .panel"].map((it) => root.querySelector(it));
  context.textBaseline = "middle";
  if (arrows) {
    paintBox(context, arrows);
    for (const shape of arrows.querySelectorAll<SVGPathElement | SVGTextElement>("path, text"))
      paintShape(context, shape);
  }
  if (panel) {
    paintBox(context, panel);
    paintWords(context, panel);
  }
}

export async function savePicture(element: CaromSceneElement): Promise<void> {
  const canvases = await element.toBlob();
  if (!canvases) return;
  const image = await createImageBitmap(canvases);
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext("2d") as Context;
  context.drawImage(image, 0, 0);
  const frame = element.getBoundingClientRect();
  context.scale(image.width / frame.width, image.height / frame.height);
  context.translate(-frame.x, -frame.y);
  paintExplanation(context, element.shadowRoot as ShadowRoot);
  saveAs(element.scene, "png", await canvas.convertToBlob());
}
