import type { Vector } from "../engine/types.js";
import { gapBetween } from "./stroke.js";

/** Pixels that a click may wander before it is a drag. */
const CLICK_SLOP = 8;

/** Points are CSS pixels from the surface's top left corner. */
export interface GestureListener {
  click(point: Vector): void;
  /** The drag so far, or no points once it is over or cancelled. */
  dragging(points: readonly Vector[]): void;
  dragged(points: readonly Vector[]): void;
}

/** Tells clicks from drags, with mouse, pen or finger, one pointer at a time. */
export function listenForGestures(surface: HTMLElement, listener: GestureListener): void {
  let gesture: { pointerId: number; points: Vector[]; isDrag: boolean } | undefined;

  // The ratio undoes any CSS scaling of the page around the surface.
  const pointOf = ({ clientX, clientY }: PointerEvent): Vector => {
    const { left, top, width, height } = surface.getBoundingClientRect();
    return [
      ((clientX - left) * surface.offsetWidth) / width,
      ((clientY - top) * surface.offsetHeight) / height,
    ];
  };

  surface.addEventListener("pointerdown", (event) => {
    if (gesture || event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    gesture = { pointerId: event.pointerId, points: [pointOf(event)], isDrag: false };
  });

  surface.addEventListener("pointermove", (event) => {
    if (gesture?.pointerId !== event.pointerId) return;
    // Browsers offer the samples between frames only to secure pages.
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) {
      const point = pointOf(sample);
      gesture.points.push(point);
      gesture.isDrag ||= gapBetween(gesture.points[0], point) > CLICK_SLOP;
    }
    if (gesture.isDrag) listener.dragging(gesture.points);
  });

  const finish = (event: PointerEvent): void => {
    if (gesture?.pointerId !== event.pointerId) return;
    const { points, isDrag } = gesture;
    gesture = undefined;
    listener.dragging([]);
    if (event.type !== "pointerup") return;
    if (isDrag) listener.dragged(points);
    else listener.click(points[0]);
  };
  surface.addEventListener("pointerup", finish);
  surface.addEventListener("pointercancel", finish);
  surface.addEventListener("lostpointercapture", finish);
}
