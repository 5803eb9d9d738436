import { quote } from "../engine/messages.js";
import type { Look, Scene } from "../engine/types.js";

const MOST_NAMED = 3;

function newContext(): CanvasRenderingContext2D {
  return document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
}

/** A gradient refuses just the colours that a canvas would ignore. */
export function isColor(text: string, context = newContext()): boolean {
  try {
    context.createLinearGradient(0, 0, 1, 1).addColorStop(0, text);
    return true;
  } catch {
    return false;
  }
}

/** A colour in the form that `<input type="color">` takes. */
export function hexOf(color: string): string {
  const context = newContext();
  context.fillStyle = color;
  return context.fillStyle.startsWith("#") ? context.fillStyle : "#808080";
}

/** Names the colours of a scene that cannot be painted, if it has any. It needs a page. */
export function colorWarning({
  walls = [],
  balls = [],
  emitters = [],
  zones = [],
  notes = [],
}: Scene): string | undefined {
  const looks: (Look | undefined)[] = [
    ...walls,
    ...balls,
    ...zones,
    ...notes,
    ...emitters.map(({ ball }) => ball),
  ];
  const colors = [...new Set(looks.flatMap((look) => look?.color || []))];
  if (colors.length === 0) return undefined;
  const context = newContext();
  const unknown = colors.filter((color) => !isColor(color, context));
  if (unknown.length === 0) return undefined;
  const names = unknown.slice(0, MOST_NAMED).map((color) => quote(color));
  if (unknown.length > MOST_NAMED) names.push(`${unknown.length - MOST_NAMED} more`);
  const subject = new Intl.ListFormat("en-GB").format(names);
  const fault = unknown.length === 1 ? "is not a colour" : "are not colours";
  return `${subject} ${fault}, so the usual one is shown. Write a name such as "teal", or "#008080".`;
}
