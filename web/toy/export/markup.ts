// The plots and the explained bounce are markup. They are copied shape by shape from where the browser
// has laid them out, since an image made of them would be refused under a strict policy.
import { SVGPathData } from "svg-pathdata";
import type { Vector } from "../../engine/types.js";

const HAIR = 0.01;

/** A context, and its origin in client coordinates. */
interface Copier {
  context: CanvasRenderingContext2D;
  origin: DOMRect;
  /** A selector of what is left out. */
  skipped: string;
}

function rectOf({ origin }: Copier, source: Element | Range): DOMRect {
  const { x, y, width, height } = source.getBoundingClientRect();
  return new DOMRect(x - origin.x, y - origin.y, width, height);
}

/** Sets the context's colours and line as an SVG element has them. */
function takePaint({ context }: Copier, style: CSSStyleDeclaration): void {
  const colorOf = (paint: string): string =>
    paint === "none" ? "transparent" : paint.replace(/^currentcolor$/i, style.color);
  context.fillStyle = colorOf(style.fill);
  context.strokeStyle = colorOf(style.stroke);
  context.lineWidth = Number.parseFloat(style.strokeWidth);
  context.lineCap = style.strokeLinecap as CanvasLineCap;
  context.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
}

function paintBox(copier: Copier, element: Element): void {
  const { context } = copier;
  const style = getComputedStyle(element);
  const { x, y, width, height: shown } = rectOf(copier, element);
  // A panel that scrolls is copied whole.
  const height =
    shown + (element.matches(".panel") ? element.scrollHeight - element.clientHeight : 0);
  context.fillStyle = style.backgroundColor;
  context.fillRect(x, y, width, height);
  if (Number.parseFloat(style.borderLeftWidth) + Number.parseFloat(style.borderTopWidth) === 0)
    return;
  context.beginPath();
  context.rect(x + 0.5, y + 0.5, width - 1, height - 1);
  context.strokeStyle =
    style[style.borderLeftWidth === "0px" ? "borderTopColor" : "borderLeftColor"];
  context.lineWidth = 1;
  context.setLineDash([]);
  context.stroke();
}

function pathDataOf(shape: SVGGraphicsElement): string {
  if (shape instanceof SVGPathElement) return shape.getAttribute("d") ?? "";
  if (shape instanceof SVGLineElement)
    return `M${[shape.x1, shape.y1, shape.x2, shape.y2].map(({ baseVal }) => baseVal.value)}`;
  const { x, y, width, height } = shape.getBBox();
  return `M${x},${y}h${width}v${height}h${-width}z`;
}

function paintShape(copier: Copier, shape: SVGGraphicsElement): void {
  const { context, origin } = copier;
  const style = getComputedStyle(shape);
  const { a, b, c, d, e, f } = shape.getScreenCTM() as DOMMatrix;
  const placed = (x: number, y: number): Vector => [
    a * x + c * y + e - origin.x,
    b * x + d * y + f - origin.y,
  ];
  const path = new SVGPathData(pathDataOf(shape));
  context.beginPath();
  for (const step of path.toAbs().normalizeHVZ(false).normalizeST().qtToC().aToC().commands) {
    if (step.type === SVGPathData.CLOSE_PATH) context.closePath();
    if (step.type === SVGPathData.MOVE_TO) context.moveTo(...placed(step.x, step.y));
    // A dot is a line of no length, which a canvas would leave out.
    if (step.type === SVGPathData.LINE_TO) context.lineTo(...placed(step.x + HAIR, step.y));
    if (step.type !== SVGPathData.CURVE_TO) continue;
    const { x1, y1, x2, y2, x, y } = step;
    context.bezierCurveTo(...placed(x1, y1), ...placed(x2, y2), ...placed(x, y));
  }
  takePaint(copier, style);
  context.globalAlpha = Number(style.opacity) * Number(style.fillOpacity);
  if (!(shape instanceof SVGLineElement)) context.fill();
  context.globalAlpha = Number(style.opacity) * Number(style.strokeOpacity);
  context.stroke();
  context.globalAlpha = 1;
}

/** A text's words, gathered into the lines that the browser has broken it into. */
function linesOf(copier: Copier, text: Text): Range[] {
  const lines: Range[] = [];
  for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const last = lines.at(-1);
    if (last && rectOf(copier, last).y === rectOf(copier, range).y)
      last.setEnd(text, range.endOffset);
    else lines.push(range);
  }
  return lines;
}

function paintText(copier: Copier, text: Text): void {
  const { context } = copier;
  const holder = text.parentElement as Element;
  const style = getComputedStyle(holder);
  const isDrawn = holder instanceof SVGElement;
  if (isDrawn) takePaint(copier, style);
  else context.fillStyle = style.color;
  context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  for (const line of linesOf(copier, text)) {
    const { x, y, width, height } = rectOf(copier, line);
    if (width === 0) continue;
    const words = `${line}`.replace(/\s+/g, " ");
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } =
      context.measureText(words);
    const at: Vector = [x + width / 2, y + (height + ascent - descent) / 2];
    if (isDrawn) context.strokeText(words, ...at);
    context.fillText(words, ...at);
  }
}

function paintContent(copier: Copier, node: Node): void {
  if (node instanceof Text && node.data.trim()) paintText(copier, node);
  if (!(node instanceof Element) || node.matches(copier.skipped)) return;
  if (getComputedStyle(node).display === "none") return;
  if (node.matches("path, line, rect")) paintShape(copier, node as SVGGraphicsElement);
  for (const child of node.childNodes) paintContent(copier, child);
}

/**
 * Copies those parts of a scene that it has, to a context whose origin is the scene's corner. Beside a
 * picture that `moves` on without it, a plot goes without its present values.
 */
export function paintMarkup(
  context: CanvasRenderingContext2D,
  scene: HTMLElement,
  part: "plots" | "explanation",
  moves = false,
): void {
  const skipped = `.unseen, button${moves ? ", .legend span, .dot" : ""}`;
  const copier = { context, origin: scene.getBoundingClientRect(), skipped };
  const selector = part === "plots" ? ".plots" : ".arrows, .explanation .panel";
  context.save();
  context.textAlign = "center";
  context.lineJoin = "round";
  for (const element of scene.shadowRoot?.querySelectorAll(selector) ?? []) {
    paintBox(copier, element);
    paintContent(copier, element);
  }
  context.restore();
}
