// Chooses between the light and the dark colours.
import { readBack } from "../view/balls/palette.js";
import { windowOf } from "../view/window.js";

/** Of a channel's 255. */
const HALF = 128;

function channelsOf(color: string): number[] {
  // Some private modes scramble a canvas's pixels, so the usual form is read without one.
  const [red, green, blue, alpha = 1] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  if (color.startsWith("rgb")) return [red, green, blue, 255 * alpha];
  const packed = readBack(color);
  return [0, 8, 16, 24].map((shift) => (packed >> shift) & 0xff);
}

function isDark(color: string): boolean {
  const [red, green, blue] = channelsOf(color);
  return 0.299 * red + 0.587 * green + 0.114 * blue < HALF;
}

export function parentOf(element: Element): Element | undefined {
  const { assignedSlot, parentElement } = element;
  return assignedSlot ?? parentElement ?? (element.getRootNode() as ShadowRoot).host;
}

/** By the nearest background. Over a picture or the bare canvas, the text's colour tells. */
function isPageDark(host: Element): boolean {
  for (let holder = parentOf(host); holder; holder = parentOf(holder)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(holder);
    if (channelsOf(backgroundColor)[3] >= HALF) return isDark(backgroundColor);
    if (backgroundImage !== "none") break;
  }
  return !isDark(getComputedStyle(host).color);
}

export function applyTheme(host: HTMLElement): void {
  const [frame, probe] = [".frame", ".probe"].map((it) => host.shadowRoot?.querySelector(it));
  if (!frame || !probe || !host.isConnected) return;
  const { colorScheme, backgroundColor } = getComputedStyle(probe);
  const isPrinting = windowOf(host).matchMedia("print").matches;
  frame.classList.toggle(
    "dark",
    colorScheme.includes("unchosen") ? !isPrinting && isPageDark(host) : isDark(backgroundColor),
  );
}

/** Follows a switch of the page's or the system's theme, until the signal aborts. */
export function followTheme(host: HTMLElement, signal: AbortSignal): void {
  const view = windowOf(host);
  const apply = (): void => applyTheme(host);
  for (const query of ["(prefers-color-scheme: dark)", "print"]) {
    view.matchMedia(query).addEventListener("change", apply, { signal });
  }
  const onFaded = ({ target, propertyName }: TransitionEvent): void => {
    const isAround = propertyName === "background-color" && (target as Node).contains(host);
    if (isAround || (target as Element).matches(".probe")) apply();
  };
  for (const root of [view, host.shadowRoot as EventTarget]) {
    // A fade that a second switch cuts short has no end.
    for (const type of ["transitionend", "transitioncancel"]) {
      root.addEventListener(type, onFaded as EventListener, { signal });
    }
  }
  const switches = new view.MutationObserver(apply);
  for (let holder = parentOf(host); holder; holder = parentOf(holder)) {
    const attributeFilter = holder.matches("html, body") ? undefined : ["class"];
    switches.observe(holder, { attributes: true, attributeFilter });
  }
  // Choosing the scheme that the system has already changes no colour, so starts no transition.
  for (const source of [host, ...host.ownerDocument.querySelectorAll("style, link")]) {
    switches.observe(source, { childList: true, attributeFilter: ["class", "style", "media"] });
  }
  // An element that is not displayed has no transitions.
  const sightings = new view.IntersectionObserver(apply);
  sightings.observe(host);
  signal.addEventListener("abort", () => {
    switches.disconnect();
    sightings.disconnect();
  });
}
