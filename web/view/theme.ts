const INKS = ["paper", "grid", "ink", "quiet", "accent", "incident", "normal"] as const;
const BALL_COLORS = ["ball-1", "ball-2", "ball-3", "ball-4"];

/** The canvas's colours, as the style sheet and the page's CSS variables make them. */
export type Theme = Record<(typeof INKS)[number], string> & { balls: string[] };

/** A ball's colour among the theme's, as it was before `shift` ids were given ahead of it. Ids go up in twos. */
export function colorIndexOf(id: number, shift = 0): number {
  const count = BALL_COLORS.length;
  return ((id >> 1) + count - (shift % count)) % count;
}

/** The theme in which each ball has the colour that it had before `count` ids were given ahead of it. */
export function withBallsShifted(theme: Theme, count: number): Theme {
  return { ...theme, balls: theme.balls.map((_, i) => theme.balls[colorIndexOf(2 * i, count)]) };
}

/**
 * Unseen swatches from which a canvas can read CSS variables. No event tells of a changed variable
 * or colour scheme, but each swatch has a transition, whose end does.
 */
export class Swatches {
  readonly element = document.createElement("div");

  constructor(onChange: () => void) {
    this.element.className = "swatches";
    for (const name of [...INKS, ...BALL_COLORS]) {
      this.element.appendChild(document.createElement("i")).style.color = `var(--${name})`;
    }
    this.element.addEventListener("transitionend", onChange);
  }

  read(): Theme {
    const colors = Array.from(this.element.children, (swatch) => getComputedStyle(swatch).color);
    const inks = Object.fromEntries(INKS.map((name, i) => [name, colors[i]]));
    return { ...inks, balls: colors.slice(INKS.length) } as Theme;
  }
}
