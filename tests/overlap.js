/** In radii of the smaller ball. */
export function worstOverlap(balls) {
  const sorted = balls.toSorted((a, b) => a.position[0] - a.radius - (b.position[0] - b.radius));
  let worst = 0;
  sorted.forEach(({ position: [x, y], radius }, i) => {
    for (let j = i + 1; j < sorted.length; j++) {
      const { position, radius: other } = sorted[j];
      if (position[0] - other > x + radius) break;
      const depth = radius + other - Math.hypot(x - position[0], y - position[1]);
      worst = Math.max(worst, depth / Math.min(radius, other));
    }
  });
  return worst;
}
