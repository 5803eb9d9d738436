// Has the browser lay out a copy of an SVG. The copy has no scripts and no addresses, and in case
// one slips through, its frame can neither run nor fetch anything.
import { CaromError } from "../../engine/error.js";
import { checkEntities, checkLimit, type Spend } from "./limits.js";

const SVG = "http://www.w3.org/2000/svg";
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";
const DROPPED = /^(script|style|metadata|title|desc|set|discard|animate.*)$/;
/** What these hold cannot be measured in every browser, so each becomes a `g` with a `data-tag`. */
const AS_GROUPS = ["use", "defs", "symbol", "clipPath", "mask"];
const GROUP_SELECTOR = new RegExp(`(?<![\\w.#:="'-])(g|${AS_GROUPS.join("|")})(?![\\w-])`, "g");
const OUTSIDE_URL = /url\(\s*(?!\s|['"]?#)("[^"]*"|'[^']*')?[^)]*\)?/gi;
/** Pixels: the frame's width. Its height follows the `viewBox`. */
const FRAME_WIDTH = 1000;

/** The name that an element of the copy had in the file. */
export const tagOf = (element: Element): string =>
  element.getAttribute("data-tag") ?? element.localName;

/** From an element's own coordinates to the frame's pixels. */
export const matrixOf = (element: Element | null): DOMMatrix =>
  DOMMatrix.fromMatrix((element as SVGGraphicsElement).getScreenCTM?.() ?? undefined);

/** The element that a `#name` or a `url(#name)` refers to. */
export function targetOf(from: Element, reference: string): Element | null {
  const id = /#([^"')]*)/.exec(reference)?.[1] ?? "";
  const decoded = new URLSearchParams(`id=${id.replace(/[+&]/g, encodeURIComponent)}`).get("id");
  return from.ownerDocument.getElementById(id) ?? from.ownerDocument.getElementById(decoded ?? "");
}

/** Leaves only the `url()`s that refer to something within the file. */
const withoutAddresses = (css: string): string => css.replace(OUTSIDE_URL, "none");

function parse(text: string): Element {
  checkEntities(text);
  const parsed = new DOMParser().parseFromString(text.trimStart(), "image/svg+xml");
  const fault = parsed.querySelector("parsererror");
  if (!fault) return parsed.documentElement;
  const line = /line (?:number )?(\d+)/i.exec(fault.textContent)?.[1];
  const place = line ? ` at line ${line}` : "";
  throw new CaromError("bad-svg", `This SVG is damaged or cut short${place}; export it again.`);
}

/** All the file's style sheets, with selectors that know the groups by their names in the file. */
function cssOf(root: Element): string {
  const sheets = Array.from(root.querySelectorAll("style"), (style) => {
    const media = style.getAttribute("media");
    return media ? `@media ${media} {${style.textContent}}` : style.textContent;
  });
  const css = withoutAddresses(sheets.join("\n"));
  checkLimit("rules", css.split("{").length - 1);
  return css.replace(/[^{};]+\{?/g, (piece) =>
    piece.endsWith("{") ? piece.replace(GROUP_SELECTOR, "g:where([data-tag=$1])") : piece,
  );
}

/** A copy in `page`, with each `use` written out. */
function copyOf(root: Element, page: Document, spend: Spend): SVGSVGElement {
  const copy = (source: Element, depth: number, uses: number, tag = source.localName): Element => {
    spend("elements", 1);
    checkLimit("nesting", depth);
    checkLimit("uses", uses);
    const element = page.createElementNS(SVG, AS_GROUPS.includes(tag) ? "g" : tag);
    for (const { name, value } of source.attributes) {
      if (/^(on|href$|xmlns)|:/i.test(name)) continue;
      spend(name === "style" ? "size" : "geometry", name.length + value.length);
      // The page's own policy may forbid a style attribute, but not this.
      if (name === "style") element.style.cssText = withoutAddresses(value);
      else element.setAttribute(name, withoutAddresses(value));
    }
    element.dataset.tag = tag;
    if (tag === "use") element.append(copyOfUsed(source, depth + 1, uses + 1));
    for (const child of source.childNodes) {
      if (child instanceof Text && /^(text|tspan|textPath)$/.test(tag)) {
        spend("geometry", child.length);
        element.append(child.data);
      } else if (
        child instanceof Element &&
        [SVG, root.namespaceURI, null].includes(child.namespaceURI)
      ) {
        if (!DROPPED.test(child.localName)) element.append(copy(child, depth + 1, uses));
      }
    }
    return element;
  };

  const copyOfUsed = (use: Element, depth: number, uses: number): Element => {
    const links = [...use.attributes].filter(({ localName }) => localName === "href");
    const href = (use.getAttribute("href") ?? links[0]?.value ?? "#").trim();
    const shifted = page.createElementNS(SVG, "g");
    const [x, y] = ["x", "y"].map((it) => use.getAttribute(it)?.trim() || "0");
    shifted.style.transform = `translate(${[x, y].map((it) => it.replace(/[\d.]$/, "$&px"))})`;
    if (!href.startsWith("#")) shifted.dataset.tag = "link";
    const source = href.startsWith("#") && targetOf(use, href);
    if (!source || DROPPED.test(source.localName)) return shifted;
    const used = copy(source, depth, uses, source.localName.replace(/^symbol$/, "svg"));
    for (const side of used.localName === "svg" ? ["width", "height"] : []) {
      if (use.hasAttribute(side)) used.setAttribute(side, use.getAttribute(side) as string);
    }
    shifted.append(used);
    return shifted;
  };
  return copy(root, 0, 0, "svg") as SVGSVGElement;
}

/** Firefox's `getScreenCTM` misplaces a transform about a shape's own box, so that is restated. */
function restateOrigins(root: SVGSVGElement): void {
  const restated = [...root.querySelectorAll<SVGGraphicsElement>("*")].flatMap((element) => {
    const { transformBox, transformOrigin, transform } = getComputedStyle(element);
    if (transformBox !== "fill-box" || !element.getBBox) return [];
    const [{ x, y }, [left, top]] = [element.getBBox(), transformOrigin.split(" ").map(parseFloat)];
    const css = `;transform-box: view-box; transform-origin: ${x + left}px ${y + top}px`;
    return { element, css: transform === "none" ? css : `${css}; transform: ${transform}` };
  });
  for (const { element, css } of restated) element.style.cssText += css;
}

/** Lays the file out, and hands its root to `read`. The copy is gone afterwards. */
export async function withLayout<Result>(
  text: string,
  spend: Spend,
  read: (root: SVGSVGElement) => Result,
): Promise<Result> {
  const source = parse(text);
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-same-origin");
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  frame.style.cssText = "position: fixed; visibility: hidden; color-scheme: light";
  try {
    await new Promise((resolve) => {
      frame.onload = resolve;
      document.body.append(frame);
    });
    const page = frame.contentDocument;
    if (!page) throw new CaromError("bad-svg", "A sandboxed page cannot read an SVG.");
    const sheet = new (page.defaultView as typeof window).CSSStyleSheet();
    sheet.replaceSync(cssOf(source));
    page.adoptedStyleSheets = [sheet];
    const root = copyOf(source, page, spend);
    const { width = 0, height = 0 } = root.viewBox.baseVal ?? {};
    frame.width = `${FRAME_WIDTH}`;
    frame.height = `${Math.round(FRAME_WIDTH * (width && height ? height / width : 1))}`;
    page.documentElement.replaceWith(root);
    // A drawing that fades or slides in is taken as it ends.
    for (const animation of page.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
      else animation.finish();
    }
    restateOrigins(root);
    return read(root);
  } finally {
    frame.remove();
  }
}
