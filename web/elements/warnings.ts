// Mistakes in a tag that HTML lets pass, and that would otherwise have no sign.
import { quote } from "../engine/messages.js";
import { editDistance, nearestOf } from "../engine/nearest.js";

/** HTML's own attributes that have no property of the same name, in some browser or other. */
const GLOBAL_ATTRIBUTE =
  /^(on|aria-|data-|item|xml|(class|is|exportparts|autocapitalize|autocorrect|popover|markdown)$)/;
/** What may stand in for an element where scripts do not run. */
const STAND_INS = "img, picture, svg, video, noscript, [slot]";

const told = new Set<string>();
let globalProperties: Set<string> | undefined;

/** Logs each warning only once, since attributes are read again and again. */
export function warn(message: string): void {
  if (!told.has(message)) console.warn(message);
  told.add(message);
}

function isGlobal(name: string): boolean {
  const prototypes = [HTMLElement.prototype, Element.prototype];
  globalProperties ??= new Set(prototypes.flatMap(Object.keys).map((key) => key.toLowerCase()));
  return GLOBAL_ATTRIBUTE.test(name) || globalProperties.has(name);
}

export function warnOfUnknownAttributes(
  element: Element,
  known: readonly string[],
  scripted: readonly string[],
): void {
  for (const name of element.getAttributeNames()) {
    if (known.includes(name) || isGlobal(name)) continue;
    const nearest = nearestOf(name, [...known, ...scripted]);
    // Frameworks mark elements with names of their own, which have more than letters in them.
    if (/[^a-z]/.test(name) && editDistance(name, nearest.toLowerCase()) > 2) continue;
    const advice = scripted.includes(nearest) ? ", a property that only a script can set" : "";
    warn(
      `<${element.localName}> ignores the attribute ${quote(name)} (the nearest is "${nearest}"${advice}).`,
    );
  }
}

export function warnOfFalseFlag({ localName }: Element, name: string, value: unknown): void {
  if (typeof value !== "string" || !/^(false|0|no|off)$/i.test(value.trim())) return;
  warn(
    `<${localName}> ${name}="${value}" turns ${name} on, as any value does. To turn it off, leave the attribute out.`,
  );
}

/** HTML takes `<tag />` for `<tag>`, which then holds and hides the rest of its parent. */
export function warnIfUnclosed(element: Element): void {
  const { localName, nextSibling, children } = element;
  const held = [...children].find((child) => !child.matches(STAND_INS));
  if (nextSibling || !held) return;
  warn(
    `<${localName}> hides the <${held.localName}> inside it. If that should follow it, end the element with </${localName}>: HTML has no self-closed <${localName} />.`,
  );
}

/** A control or a readout that has just missed the element's id would do nothing, with no sign. */
export function warnOfLooseEnds(element: Element): void {
  const { id, localName } = element;
  const root = element.getRootNode() as Document | ShadowRoot;
  for (const other of id ? root.querySelectorAll("[name]:is([for], [data-for])") : []) {
    const right = other.localName === "output" ? "for" : "data-for";
    const given =
      other.getAttribute(right) ??
      other.getAttribute("for") ??
      other.getAttribute("data-for") ??
      "";
    const isNear =
      !root.getElementById?.(given) &&
      editDistance(given.toLowerCase(), id.toLowerCase()) < Math.min(3, id.length);
    const isMiss = given === id ? !other.hasAttribute(right) : isNear && !given.includes(" ");
    if (isMiss) warn(`<${other.localName}> needs ${right}="${id}" to reach this <${localName}>.`);
  }
}
