import type { Vector } from "../../../engine/types.js";
import { polar } from "../../../scene/vectors.js";
import { wantsLessMotion } from "../../support.js";

const PIECES = 48;
const COLORS = ["ball-1", "ball-2", "normal", "ball-3", "incident"];
/** Milliseconds in the air, and the steps in which the path is given. */
const FLIGHT = 1500;
const STEPS = 12;
/** How far the fastest piece is thrown and each falls, as shares of the picture's shorter side. */
const THROW = 0.62;
const FALL = 0.4;

function flightOf([x, y]: Vector, size: number): Keyframe[] {
  const [across, up] = polar(THROW * size * (0.3 + 0.7 * Math.random()), 40 + 100 * Math.random());
  const spin = 1400 * (Math.random() - 0.5);
  return Array.from({ length: STEPS + 1 }, (_, i) => {
    const time = i / STEPS;
    // The air soon takes the throw out of paper.
    const thrown = 1 - (1 - time) ** 3;
    return {
      translate: `${x + across * thrown}px ${y - up * thrown + FALL * size * time ** 2}px`,
      rotate: `${spin * time}deg`,
      opacity: Math.min(1, 4 * (1 - time)),
    };
  });
}

/** Throws confetti from each of `places`, in pixels. */
export function throwConfetti(surface: HTMLElement, places: Vector[]): void {
  if (wantsLessMotion()) return;
  const size = Math.min(surface.clientWidth, surface.clientHeight);
  for (let i = 0; i < PIECES; i++) {
    const piece = surface.appendChild(document.createElement("i"));
    piece.className = "confetti";
    piece.style.background = `var(--${COLORS[i % COLORS.length]})`;
    const flight = piece.animate(flightOf(places[i % places.length], size), FLIGHT);
    flight.onfinish = flight.oncancel = () => piece.remove();
  }
}
