import type { BallArrays } from "../engine/types.js";
import { type Pen, paintLabelAbove, setColor } from "./pen.js";

/** Pixels, so that no ball is too small to see. */
const LEAST_RADIUS = 1;

export function paintBalls(pen: Pen, balls: BallArrays): void {
  const { context, camera, theme } = pen;
  const { count, ids, positions, radii, colors, labels } = balls;
  for (let i = 0; i < count; i++) {
    const x = camera.pixelX(positions[2 * i]);
    const y = camera.pixelY(positions[2 * i + 1]);
    const radius = Math.max(LEAST_RADIUS, radii[i] * camera.scale);
    if (x < -radius || y < -radius || x > camera.width + radius || y > camera.height + radius) {
      continue;
    }
    setColor(pen, "fillStyle", colors[i], theme.balls[ids[i] % theme.balls.length]);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
    const label = labels[i];
    if (label) paintLabelAbove(pen, label, x, y - radius);
  }
}
