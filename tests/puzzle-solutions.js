// One way to solve each of the gallery's puzzles. Each wall is its points' x and y in turn.
const POINTS = {
  "one-ramp": [[1.5, 6.7, 5.7, 3.4]],
  "mind-the-gap": [[4.4, 3, 6.1, 3.4]],
  "catch-the-rain": [
    [2.5, 5.5, 5.3, 3.4],
    [9.5, 5.5, 6.7, 3.4],
  ],
  "over-the-fence": [[2.1, 4.9, 3.6, 4.1]],
  "two-cups": [[3.6, 4.2, 6, 5.8, 8.4, 4.2]],
  mirror: [[7.2, 1, 9.2, 3]],
  periscope: [
    [4.8, 1, 6.8, 3],
    [4.3, 5.1, 6.3, 7.1],
  ],
  "bank-shot": [[1.3, 2.9, 3.7, 1.6]],
  "three-rings": [[3.3, 2.3, 5.8, 3.5]],
  carom: [[7.5, 1.4, 9.6, 2.7]],
  "sliding-roof": [[0.7, 4.3, 5.1, 3.1]],
  "a-leg-up": [[0.9, 4.9, 3.1, 3.7]],
  "pull-the-pin": [[1.8, 3.9, 3.2, 3.4]],
  "through-the-wall": [[0.6, 4.5, 3, 3.4]],
  "knock-three-times": [
    [2.4, 4.7, 6.1, 3.6],
    [9, 2.7, 9.3, 4.2],
  ],
};

const wallOf = (xy) => ({ points: xy.flatMap((x, i) => (i % 2 ? [] : [[x, xy[i + 1]]])) });

export const SOLUTIONS = Object.fromEntries(
  Object.entries(POINTS).map(([name, walls]) => [name, walls.map(wallOf)]),
);
