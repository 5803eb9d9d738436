import type { Vector } from "../engine/types.js";
import { gapBetween } from "./stroke.js";

/** Pixels that a click may wander before it is a drag. */
const CLICK_SLOP = 8;
/** Milliseconds that a click may last before it is a hold. */
const HOLD_DELAY = 450;

/** Points are CSS pixels from the surface's top left corner. */
export interface GestureListener {
  click(point: Vector): void;
  /** The drag so far, or no points once it is over or cancelled. */
  dragging(points: readonly Vector[]): void;
  dragged(points: readonly Vector[]): void;
  /** While this is false, a long press is still a click or the start of a drag. */
  canHold(): boolean;
  /** Where the held pointer is now, or no point once it is let go or cancelled. */
  holding(point?: Vector): void;
}

interface Gesture {
  pointerId: number;
  points: Vector[];
  kind: "click" | "drag" | "hold";
  holdTimer: number;
}

/** Tells clicks from drags and holds, with mouse, pen or finger, one pointer at a time. */
export function listenForGestures(surface: HTMLElement, listener: GestureListener): void {
  let gesture: Gesture | undefined;

  // The ratio undoes any CSS scaling of the page around the surface.
  const pointOf = ({ clientX, clientY }: PointerEvent): Vector => {
    const { left, top, width, height } = surface.getBoundingClientRect();
    return [
      ((clientX - left) * surface.offsetWidth) / width,
      ((clientY - top) * surface.offsetHeight) / height,
    ];
  };

  const startHold = (): void => {
    if (gesture?.kind !== "click" || !listener.canHold()) return;
    gesture.kind = "hold";
    listener.holding(gesture.points[0]);
  };

  surface.addEventListener("pointerdown", (event) => {
    if (gesture || event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    const holdTimer = setTimeout(startHold, HOLD_DELAY);
    gesture = { pointerId: event.pointerId, points: [pointOf(event)], kind: "click", holdTimer };
  });

  // A phone would answer a hold with a menu.
  surface.addEventListener("contextmenu", (event) => gesture && event.preventDefault());

  surface.addEventListener("pointermove", (event) => {
    if (gesture?.pointerId !== event.pointerId) return;
    if (gesture.kind === "hold") {
      listener.holding(pointOf(event));
      return;
    }
    // Browsers offer the samples between frames only to secure pages.
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) {
      const point = pointOf(sample);
      gesture.points.push(point);
      if (gapBetween(gesture.points[0], point) > CLICK_SLOP) gesture.kind = "drag";
    }
    if (gesture.kind === "drag") listener.dragging(gesture.points);
  });

  const finish = (event: PointerEvent): void => {
    if (gesture?.pointerId !== event.pointerId) return;
    const { points, kind, holdTimer } = gesture;
    gesture = undefined;
    clearTimeout(holdTimer);
    if (kind === "hold") listener.holding();
    if (kind === "drag") listener.dragging([]);
    if (event.type !== "pointerup") return;
    if (kind === "drag") listener.dragged(points);
    if (kind === "click") listener.click(points[0]);
  };
  surface.addEventListener("pointerup", finish);
  surface.addEventListener("pointercancel", finish);
  surface.addEventListener("lostpointercapture", finish);
}
