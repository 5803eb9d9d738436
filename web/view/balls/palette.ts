import type { Pen } from "../pen.js";
import { colorIndexOf } from "../theme.js";

/** Colours remembered beyond two a ball, so that ones changed every frame do not leak. */
const SPARE_COLORS = 1024;

let swatch: CanvasRenderingContext2D | undefined;

/** Any CSS colour, as 0xAABBGGRR. */
export function readBack(color: string): number {
  swatch ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = color;
  swatch.fillRect(0, 0, 1, 1);
  return new DataView(swatch.getImageData(0, 0, 1, 1).data.buffer).getInt32(0, true);
}

/** The 0xAABBGGRR that the context would paint, or null if it cannot read the colour. */
function pack(context: CanvasRenderingContext2D, color: string): number | null {
  const unread = context.createLinearGradient(0, 0, 0, 0);
  context.fillStyle = unread;
  context.fillStyle = color;
  const read: unknown = context.fillStyle;
  if (typeof read !== "string") return null;
  // Some private modes scramble pixels that are read back, so opaque colours avoid that.
  if (!read.startsWith("#")) return readBack(read);
  const rgb = Number.parseInt(read.slice(1), 16);
  return (0xff << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** CSS colours as the rasteriser takes them. Each is read once for a theme. */
export class Palette {
  readonly #packed = new Map<string, number | null>();
  #themeColors: number[] = [];
  #pen?: Pen;

  /** Call `prepare` before each frame. */
  prepare(pen: Pen, ballCount: number): void {
    if (pen.theme !== this.#pen?.theme || this.#packed.size > 2 * ballCount + SPARE_COLORS) {
      this.#packed.clear();
      this.#themeColors = pen.theme.balls.map((color) => pack(pen.context, color) as number);
    }
    this.#pen = pen;
  }

  colorOf(id: number, ownColor: string | undefined): number {
    const own = ownColor === undefined ? null : this.#lookUp(ownColor);
    return own ?? this.#themeColors[colorIndexOf(id)];
  }

  #lookUp(color: string): number | null {
    let packed = this.#packed.get(color);
    if (packed === undefined) {
      packed = pack((this.#pen as Pen).context, color);
      this.#packed.set(color, packed);
    }
    return packed;
  }
}
