// The HTML that an author pastes into a page.

export type Attributes = Record<string, string>;

export const UNTITLED = "A Carom scene";

/** Text that is safe within `quote`, in a page of any encoding. JSON keeps its double quotes. */
function escaped(text: string, quote: string): string {
  const unsafe = quote === "'" ? /[&<>']|[^ -~]/gu : /[&<>"]|[^ -~]/gu;
  return text.replace(unsafe, (character) => `&#${character.codePointAt(0)};`);
}

/** JSON with the control characters escaped that HTML has no reference for. */
export function jsonOf(value: unknown): string {
  const reference = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`;
  return JSON.stringify(value).replace(/[\x80-\x9f]/g, reference);
}

export function tag(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    const quote = value.includes('"') ? "'" : '"';
    return value === "" ? ` ${key}` : ` ${key}=${quote}${escaped(value, quote)}${quote}`;
  });
  return `<${name}${written.join("")}>${escaped(content, '"')}</${name}>`;
}

export function elementSnippet(script: string, title: string, attributes: Attributes): string {
  return `${tag("script", { src: script })}\n${tag("carom-scene", attributes, title)}`;
}

export function frameSnippet(
  page: string,
  title: string,
  attributes: Attributes,
  hasTaskOrPlot: boolean,
): string {
  // A frame cannot grow to hold a task's text, or the plots, which a phone shows below the picture.
  const isTall = hasTaskOrPlot || /energy|all/.test(attributes.show ?? "");
  return tag("iframe", {
    src: `${page}#${new URLSearchParams(attributes)}`,
    title,
    width: "720",
    height: "480",
    loading: "lazy",
    style: `width: 100%; height: auto; aspect-ratio: 3 / 2; border: 0${isTall ? "; min-height: 560px" : ""}`,
  });
}
