// What the reader moves: handles in the picture, and sliders beside it.
import { html, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Vector } from "../../engine/types.js";
import type { Handle, Value } from "../../figures/diagram.js";
import { FINEST_STEP, RANGES, rounded, STOPS } from "../../figures/handles.js";
import { MARGIN } from "../../figures/layout/framing.js";
import { clamp, gapBetween, least, minus, plus, times } from "../../scene/vectors.js";
import type { Viewport } from "./drawing.js";
import { formatValue } from "./notation.js";
import type { Options } from "./options.js";

/** The direction of each arrow key on the screen, with y up. */
const ARROWS: Record<string, Vector> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** Units that an arrow key moves a handle. */
const KEY_STEP = 0.5;
/** Pixels within which a handle jumps to a crossing of the grid. */
const SNAP_DISTANCE = 6;

export interface ControlContext extends Viewport {
  options: Options;
  values: Record<string, Value>;
  detents: Record<string, number[]>;
  /** The handles that are shown, with the one that was last dragged first. */
  handles: Handle[];
  /** Each handle that is held, and the pixels from its pointer to it. */
  dragOffsets: Map<string, Vector>;
  /** Pixels from the picture's top to where handles must stop. */
  floor: number;
  toUnits(pixel: Vector): Vector;
  set(name: string, value: Value): void;
  /** Called when the reader lets go of a handle. */
  drop(name: string): void;
}

export function handle(
  context: ControlContext,
  { name, at, valueAt, stepped }: Handle,
): TemplateResult {
  const { options, values, dragOffsets, size, toPixels } = context;
  const pixel = toPixels(at);
  /** The pointer in the picture's pixels. Going by proportion suits a scaled container too. */
  const pixelOf = ({ target, clientX, clientY }: PointerEvent): Vector => {
    const box = ((target as SVGElement).ownerSVGElement as Element).getBoundingClientRect();
    return times([clientX - box.x, clientY - box.y], size[0] / box.width);
  };
  // Targets overlap, so the one on top passes the press on to the nearest.
  const grab = (event: PointerEvent): void => {
    if (event.button) return;
    const pointer = pixelOf(event);
    const free = context.handles.filter((it) => !dragOffsets.has(it.name));
    const nearest = least(free, (it) => Math.round(gapBetween(toPixels(it.at), pointer)));
    if (!nearest) return;
    const picture = (event.target as SVGElement).ownerSVGElement;
    picture?.querySelector(`.handle.is-${nearest.name}`)?.setPointerCapture(event.pointerId);
    dragOffsets.set(nearest.name, minus(toPixels(nearest.at), pointer));
  };
  const drag = (event: PointerEvent): void => {
    const grip = dragOffsets.get(name);
    if (!grip) return;
    const wanted = plus(pixelOf(event), grip);
    const room = [size[0], context.floor];
    const to = wanted.map((along, i) => clamp(along, MARGIN, room[i] - MARGIN)) as Vector;
    const place = context.toUnits(to);
    const crossing = rounded(place, 1) as Vector;
    const snaps = !stepped && gapBetween(toPixels(crossing), to) < SNAP_DISTANCE;
    context.set(name, valueAt(snaps ? crossing : place));
  };
  const release = ({ currentTarget }: PointerEvent): void => {
    if (!dragOffsets.delete(name)) return;
    // The press gave the focus to the handle that was on top.
    const element = currentTarget as SVGElement;
    if (element.parentElement?.matches(":focus-within")) element.focus({ preventScroll: true });
    context.drop(name);
  };
  const press = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const shift = times([way[0], way[1] * options.up], event.shiftKey ? FINEST_STEP : KEY_STEP);
    context.set(name, stepped?.(way[0] + way[1]) ?? valueAt(plus(at, shift)));
  };
  // Safari ignores touch-action inside an SVG, so the touch itself is refused to the scroller.
  const preventScroll = (event: Event): void => event.preventDefault();
  const [now] = [values[name]].flat();
  return svg`<g class="handle is-${name}" part="handle" transform="translate(${pixel})" tabindex="0"
    role="slider" aria-label=${options.say(name)} aria-valuenow=${now}
    aria-valuemin=${Math.min(now, 0)} aria-valuetext=${formatValue(name, values[name])}
    @pointerdown=${grab} @pointermove=${drag} @lostpointercapture=${release}
    @touchstart=${preventScroll} @keydown=${press}><circle r="22" /><circle r="12" /><circle r="5" /></g>`;
}

export function slider(
  { detents, options, values, set }: ControlContext,
  name: string,
): TemplateResult {
  const stops = STOPS[name];
  const value = values[name] as number;
  const [min, max, step] = stops ? [0, stops.length - 1, 1] : RANGES[name];
  const position = stops ? stops.findIndex((stop) => stop >= value) : value;
  const slide = ({ target }: Event): void => {
    const { valueAsNumber } = target as HTMLInputElement;
    const detent = detents[name]?.find((it) => Math.abs(it - valueAsNumber) <= step / 2);
    set(name, stops ? stops[valueAsNumber] : (detent ?? valueAsNumber));
  };
  return html`<label part="slider"><span>${options.say(name)}
      <var aria-hidden="true">${options.symbols[name]}</var></span>
    <span aria-hidden="true">${formatValue(name, value)}</span>
    <input type="range" min=${min} max=${max} step=${step} .value=${live(`${position}`)}
      aria-valuetext=${formatValue(name, value)} @input=${slide}></label>`;
}
