// Small SVGs, each with the walls that it must give in every browser, in the file's own units.
const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
/** As tall as the page, so that a point (x, y) of the file lands at (1 + x/10, 7.2 − y/10). */
export const RULERS = '<path d="M0 0V64M100 0V64" stroke="red" fill="none"/>';

export const svgOf = (content) => `<svg ${NAMESPACES} viewBox="0 0 100 64">${content}</svg>`;
export const inFile = ([x, y]) => [10 * (x - 1), 10 * (7.2 - y)];

const rounded = (value, parts = 100) => Math.round(parts * value) / parts + 0;
const pointText = (point, parts) => `${inFile(point).map((it) => rounded(it, parts))}`;

/** A wall as text. Where a wall starts and which way it runs do not matter, so its points are sorted. */
function wallText({ center, radius, points, closed, smooth }) {
  if (center) return `circle ${pointText(center)} ${rounded(10 * radius)}`;
  const shown = smooth ? (closed ? [] : [points[0], points.at(-1)]) : points;
  // A curve is cut where its chords cross the clip, a little off the true crossing.
  const sorted = shown
    .map((it) => pointText(it, smooth ? 20 : 100))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return [...(closed ? ["closed"] : []), ...(smooth ? ["curve"] : []), ...sorted].join(" ");
}

export const textOf = (walls) => walls.map(wallText).sort().join("; ");

const INK = 'fill="none" stroke="red"';
const DASH = `<path id="dash" d="M0 0h10" ${INK}/>`;
const peg = (attributes = "") => `<circle cx="50" cy="30" r="5" ${attributes}/>`;
const PEG = "circle 50,30 5";
const box = (x, y, width, height, attributes = "") =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${attributes}/>`;
const boxText = (left, top, right, bottom) =>
  `closed ${left},${top} ${left},${bottom} ${right},${top} ${right},${bottom}`;
const WINDOW = `<clipPath id="c">${box(20, 10, 40, 30)}</clipPath>`;
const CLIPPED = 'clip-path="url(#c)"';
const MASKED = 'mask="url(#m)"';

/** By kind: what stands beside the rulers, its walls, and what the notice says was left out. */
export const CASES = {
  "basic shapes": [
    ['<rect x="10" y="10" width="20%" height="15pt"/>', boxText(10, 10, 30, 30)],
    ['<line x1="1" y1="2" x2="3%" y2="4" stroke="red"/>', "1,2 3,4"],
    [`<polyline points="1,2 3-4e-0 5,.6" transform="translate(0 9)" ${INK}/>`, "1,11 3,5 5,9.6"],
    ['<polygon points="10 10 20 10 20 20 10 10"/>', "closed 10,10 20,10 20,20"],
    [`<path d="m10 10h10v10zm20 0 5 5" ${INK}/>`, "30,10 35,15; closed 10,10 20,10 20,20"],
    [`<path d="M9 9h9v9z"/><path d="M9 9h9v9z" ${INK}/>`, "closed 9,9 18,9 18,18"],
    [
      `<path d="M1 1a5 5 0 0 1 0 0h0l4 4A0 0 0 0 0 9 5" ${INK}/><path d="M5 5z"/><path/>`,
      "1,1 5,5 9,5",
    ],
    ['<path d="M10 10h10v10"/>', "closed 10,10 20,10 20,20"],
    ['<path d="M45 30a5 5 0 1010 0a5 5 0 10-10 0"/>', PEG],
    [box(45, 25, 10, 10, 'rx="50%" ry="9"'), "closed curve"],
  ],
  "copies and transforms": [
    [
      `<g transform="translate(50 9) scale(2)"><g transform="rotate(90 0 1)">${DASH}</g></g>`,
      "52,11 52,31",
    ],
    [`<g style="transform: scale(-1, 1); transform-origin: center">${DASH}</g>`, "90,0 100,0"],
    [`<g style="transform: translate(50%, 50%)">${DASH}</g>`, "50,32 60,32"],
    [`<g style="translate: 5px 5px; rotate: 90deg; scale: 2">${DASH}</g>`, "5,5 5,25"],
    [
      box(
        10,
        20,
        20,
        10,
        'style="transform-box: fill-box; transform-origin: center; transform: rotate(90deg)"',
      ),
      boxText(15, 15, 25, 35),
    ],
    [
      `<defs>${DASH}<use id="two" xlink:href="#dash" x="5"/></defs><use href="#two" y="3" transform="scale(2)"/>`,
      "10,6 30,6",
    ],
    [
      `<defs>${DASH.replace("dash", "trait-é")}</defs><use href="#trait-%C3%A9" x="10%" y="6pt"/>`,
      "10,8 20,8",
    ],
    [
      `<symbol id="s" viewBox="0 0 10 10">${DASH}</symbol><use href="#s" x="10" width="40" height="20"/>`,
      "20,0 40,0",
    ],
    [
      `<svg x="10" y="5" width="40" height="20" viewBox="0 0 10 10" preserveAspectRatio="none">${DASH}</svg>`,
      "10,5 50,5",
    ],
  ],
  "styles and units": [
    ['<style>circle { r: 5px; cx: 50% }</style><circle cy="30"/>', PEG],
    [
      '<g font-size="20"><rect x="1em" y=".5em" width="1em" height="1em"/></g>',
      boxText(20, 10, 40, 30),
    ],
    [
      `<style>.off { display: none !important }</style>${peg('class="off" style="display: inline"')}`,
      "",
    ],
    [`<style>:root { --paint: none }</style>${peg('style="fill: var(--paint)"')}`, ""],
    [`<style>@media print { circle { display: none } }</style>${peg()}`, PEG],
    [`<style>@media screen { circle { display: none } }</style>${peg()}`, ""],
    [`<style>.Off { display: none }</style>${peg('class="off"')}`, PEG],
    [
      `<style>g { opacity: 0 } use { fill: red }</style><defs>${peg('id="p"')}</defs><use href="#p" fill="none"/>`,
      PEG,
    ],
    [
      `<style>@keyframes in { to { opacity: 1 } }</style>${peg('style="opacity: 0; animation: in 9s forwards"')}`,
      PEG,
    ],
    [`<switch><foreignObject requiredExtensions="x"/>${DASH}${peg()}</switch>`, "0,0 10,0"],
    [`<switch>${box(1, 1, 5, 5, 'systemLanguage="tlh"')}${peg()}</switch>`, PEG],
  ],
  "what paints nothing": [
    ['<line x2="50" y2="9"/><path d="M10 40H90" fill="red"/><polyline points="1,1 2,2 3,3"/>', ""],
    [
      [
        'opacity="0"',
        'fill="none"',
        'fill="#0000"',
        'fill-opacity="0"',
        'fill="url(#none)"',
        'transform="translate(500)"',
      ]
        .map(peg)
        .join(""),
      "",
    ],
    [`<g display="none">${peg()}<text>A</text></g><g ${INK} stroke-width="0">${peg()}</g>`, ""],
    [`<g visibility="hidden">${box(1, 1, 5, 5)}${peg('visibility="visible"')}</g>`, PEG],
    [
      ["defs", "clipPath", "mask", "marker", "pattern", "symbol", "metadata"]
        .map((tag) => `<${tag}>${peg()}</${tag}>`)
        .join(""),
      "",
    ],
    [`<linearGradient id="l"><stop/></linearGradient>${peg('fill="url(#l)"')}`, PEG],
    [box(10, 10, 80, 50, 'fill="white"') + peg(), PEG],
    [peg() + box(48, 28, 4, 4, 'fill="white"'), `${PEG}; ${boxText(48, 28, 52, 32)}`],
  ],
  "faulty paths": [
    [`<path d="M0 0A1 1e300 0 0 0 0 1" ${INK}/>${peg()}`, PEG, "a damaged path"],
    [`<path d="M10,10 L20,20, L30,10," ${INK}/>`, "10,10 20,20 30,10"],
    [`<path d="M10 10A-10 10 0 0 0 30 10" ${INK}/>`, "curve 10,10 30,10"],
    [
      `<path d="M10 10L20 20LNaN NaN L5 5" ${INK}/>${peg()}`,
      `10,10 20,20; ${PEG}`,
      "the end of a damaged path",
    ],
    [
      `<path d="M10 10L20 20 30" ${INK}/><path d="L1 1 5 5" ${INK}/>`,
      "10,10 20,20",
      "the end of a damaged path",
    ],
  ],
  clips: [
    [`${WINDOW}<path d="M0 20H100" ${INK} ${CLIPPED}/>`, "20,20 60,20"],
    [`${WINDOW}<path d="M0 -50Q40 110 80 -50" ${INK} ${CLIPPED}/>`, "curve 20,10 60,10"],
    [WINDOW + box(40, 0, 50, 20, CLIPPED), boxText(40, 10, 60, 20)],
    [WINDOW + box(40, 20, 50, 10, `${INK} ${CLIPPED}`), "40,20 40,30 60,20 60,30"],
    [`${WINDOW}<g ${CLIPPED}>${peg()}${box(70, 20, 5, 5)}</g>`, PEG],
    [WINDOW + box(20, 10, 40, 30, `${INK} ${CLIPPED}`), boxText(20, 10, 60, 40)],
    [
      `${WINDOW}<g transform="translate(9)" style="clip-path: url('#c')">${box(0, 0, 80, 20)}</g>`,
      boxText(29, 10, 69, 20),
    ],
    [
      `${WINDOW}<defs>${box(0, 0, 80, 20, 'id="b"')}</defs><use href="#b" x="9" ${CLIPPED}/>`,
      boxText(29, 10, 69, 20),
    ],
    [
      `<defs>${peg('id="p" fill="none"')}<clipPath id="c"><use href="#p"/></clipPath></defs>${box(9, 9, 80, 50, CLIPPED)}`,
      PEG,
    ],
    [
      `<clipPath id="c" clipPathUnits="objectBoundingBox">${box(0, 0, 0.5, 1)}</clipPath>${box(10, 10, 40, 20, CLIPPED)}`,
      boxText(10, 10, 30, 30),
    ],
    [
      `${WINDOW}<clipPath id="d" ${CLIPPED}>${box(50, 0, 40, 20)}</clipPath>${box(1, 1, 90, 60, 'clip-path="url(#d)"')}`,
      boxText(50, 10, 60, 20),
    ],
    [`${WINDOW}<path d="M40 0V20H80H70V0z" ${CLIPPED}/>`, boxText(40, 10, 60, 20)],
    [`${WINDOW}<path d="M40 0V20H90H70V60" ${INK} ${CLIPPED}/>`, "40,10 40,20 60,20"],
    [
      `<symbol id="s">${WINDOW}${box(40, 0, 50, 20, CLIPPED)}</symbol><use href="#s" x="9"/>`,
      boxText(49, 10, 69, 20),
    ],
    [`<clipPath id="c"/>${peg(CLIPPED)}`, ""],
    [peg(CLIPPED), PEG],
    [
      `<svg x="10" y="10" width="20" height="20">${box(10, 10, 50, 50)}</svg>`,
      boxText(20, 20, 30, 30),
    ],
    [`<path d="M-50 9H50" ${INK}/>`, "0,9 50,9"],
  ],
  masks: [
    [
      `<mask id="m" fill="white">${box(20, 10, 40, 30)}</mask><path d="M18 8h4v34h-4zM18 38h44v4h-44z" ${MASKED}/>`,
      "closed 20,10 20,40 22,10 22,38 60,38 60,40",
    ],
    [
      `<mask id="m" style="mask-type: alpha">${peg()}</mask><g ${MASKED}>${box(-9, -9, 120, 90)}</g>`,
      PEG,
    ],
    [
      `<mask id="m">${box(0, 0, 100, 64, 'fill="white"')}${peg()}</mask>${box(20, 10, 40, 30, MASKED)}`,
      `${PEG}; ${boxText(20, 10, 60, 40)}`,
    ],
    [
      `<mask id="m"><path d="M30 20H50" stroke="white" stroke-width="4"/></mask>${box(20, 10, 40, 30, MASKED)}`,
      boxText(30, 18, 50, 22),
    ],
    [`<mask id="m">${peg()}</mask>${box(20, 10, 40, 30, MASKED)}`, ""],
  ],
  "what is left out": [
    ['<text y="9">A</text><image width="9" height="9"/>', "", "text and images"],
    ['<use href="other.svg#a"/>', "", "links to other files"],
    [`<marker id="k">${peg()}</marker><g marker-end="url(#k)">${DASH}</g>`, "0,0 10,0", "markers"],
    [`<pattern id="t"/>${peg('fill="url(#t)"')}`, PEG, "patterns"],
    [peg('style="clip-path: inset(1px)"'), PEG, "the effect of a CSS clip"],
    [
      `<clipPath id="c"><path d="M0 0${"l.01 1 .01-1".repeat(1000)}V9H0"/></clipPath><g ${CLIPPED}>${peg().repeat(300)}</g>`,
      PEG,
      "the effect of an intricate clip",
    ],
    [`<mask id="m"><image/></mask>${peg(MASKED)}`, PEG, "the effect of an image mask"],
  ],
};

/** Runs in a page that has `SVG_MODULES` as `source`. Gives each file's walls and what it lacks. */
export async function importAll(files) {
  const results = [];
  for (const file of files) {
    const { contours, leftOut } = await source.readSvg(file);
    results.push([
      await source.wallsIn([0, 0, 12, 8], contours, async () => {}),
      source.listOf(leftOut),
    ]);
  }
  return results;
}

export const SVG_MODULES = ["toy/svg/read", "toy/svg/walls"];
