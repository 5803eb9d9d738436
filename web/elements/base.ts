import { type CSSResult, html, LitElement, nothing, unsafeCSS } from "lit";
import { CaromError } from "../engine/error.js";
import { camelCase, refusal } from "../engine/messages.js";
import type { WorldEvent } from "../engine/types.js";
import { BODY_ATTRIBUTES, readWords } from "../scene/attributes.js";
import baseStyles from "./base.css";
import { applyTheme, followTheme } from "./page-theme.js";
import { guardSliders } from "./slider-guard.js";
import { requireEngine } from "./support.js";
import {
  warnIfUnclosed,
  warnOfFalseFlag,
  warnOfLooseEnds,
  warnOfUnknownAttributes,
} from "./warnings.js";

export type EventName =
  `carom-${"ready" | "change" | "impact" | "error" | "frame" | "reset" | "solved" | WorldEvent["type"]}`;

export const THEMES = ["auto", "light", "dark", "page"];

const OBJECT_AS_TEXT =
  'an object was turned into the text "[object Object]", as React 18 does; pass JSON.stringify(…) of it, or set the property';

function textOf(value: unknown, attribute: string): string {
  if (typeof value !== "object") return `${value}`;
  if (!Array.isArray(value) || value.some((item) => typeof item === "object")) {
    return JSON.stringify(value);
  }
  const isListOfBodies = BODY_ATTRIBUTES.includes(attribute) && `${value[0]}`.includes(",");
  // Without the space, [9, 81] would look like a decimal comma.
  return value.join(isListOfBodies ? "; " : ", ");
}

/** Scripts further down the page have had their chance to listen by then. */
export function afterParsing(act: () => void): void {
  const { readyState } = document;
  // "interactive" lasts from before the deferred scripts until after the last image.
  const hasRunDeferred = readyState === "complete" || performance.timing.domContentLoadedEventStart;
  if (readyState !== "loading" && hasRunDeferred) setTimeout(act);
  else document.addEventListener("DOMContentLoaded", () => setTimeout(act), { once: true });
}

/**
 * What the elements add to Lit: their attributes are their state and are read together, and a
 * message takes the element's place when something is wrong.
 */
export abstract class CaromElement extends LitElement {
  static override styles = [unsafeCSS(baseStyles)];

  /** The attributes' names. Each has a property, in camel case. The flags count by being there. */
  static attributes: readonly string[] = [];
  static flags: readonly string[] = [];
  /** The properties that only a script can set. */
  static scriptedProperties: readonly string[] = [];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each subclass has a list of its own
    return [...super.observedAttributes, ...this.attributes];
  }

  /** The attributes that have yet to be read. After a fault they are read again with the next. */
  readonly #unread = new Set(this.#class.attributes);
  #mustRead = true;
  /** Ends what it listens to while it is in a page. */
  #listening?: AbortController;
  /** The frame that has been given its colours, since `theme` or the element's place changed. */
  #themed?: Element | null;
  protected fault?: CaromError;

  /**
   * These properties are not Lit's reactive ones, which reach their attributes only at the next
   * update: a script must see the effect at once.
   */
  static define(tag: string, element: typeof CaromElement & CustomElementConstructor): void {
    for (const attribute of element.attributes) {
      const isFlag = element.flags.includes(attribute);
      Object.defineProperty(element.prototype, camelCase(attribute), {
        get(this: CaromElement): unknown {
          return isFlag ? this.hasAttribute(attribute) : this.getProperty(attribute);
        },
        set(this: CaromElement, value: unknown): void {
          if (isFlag) warnOfFalseFlag(this, attribute, value);
          // React 19 gives `paused=""` to the property.
          this.setProperty(attribute, isFlag ? value === "" || Boolean(value) : value);
        },
      });
    }
    customElements.define(tag, element);
  }

  /** Takes in the attributes that have changed, all of them at first. It may throw a CaromError. */
  protected abstract readAttributes(changed: ReadonlySet<string>): void;
  protected abstract content(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    // A property that was set before the script loaded hides the class's own.
    const { attributes, scriptedProperties } = this.#class;
    for (const key of [...attributes.map(camelCase), ...scriptedProperties]) {
      if (!Object.hasOwn(this, key)) continue;
      const value = Reflect.get(this, key);
      Reflect.deleteProperty(this, key);
      Reflect.set(this, key, value);
    }
    afterParsing(() => {
      warnOfUnknownAttributes(this, attributes, scriptedProperties);
      warnIfUnclosed(this);
      warnOfLooseEnds(this);
    });
    this.#keepStyles();
    this.#listening?.abort();
    this.#listening = new AbortController();
    followTheme(this, this.#listening.signal);
    guardSliders(this.renderRoot, this.#listening.signal);
    this.#themed = undefined;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  override attributeChangedCallback(
    name: string,
    before: string | null,
    after: string | null,
  ): void {
    if (before === after) return;
    if (this.#class.flags.includes(name)) warnOfFalseFlag(this, name, after);
    if (name === "theme") this.#themed = undefined;
    this.reread(name);
  }

  protected override update(changed: Map<string, unknown>): void {
    super.update(changed);
    const frame = this.renderRoot.querySelector(".frame");
    if (frame !== this.#themed) applyTheme(this);
    this.#themed = frame;
  }

  protected override willUpdate(): void {
    if (this.isConnected) this.settle();
  }

  protected override render(): unknown {
    const { fault, localName } = this;
    if (!this.isConnected) return nothing;
    return html`<i class="probe"></i><div class="frame">${
      fault
        ? html`<div class="fault" part="error" role="alert"><b>${`<${localName}>`}</b>${fault.message}</div>`
        : this.content()
    }</div>`;
  }

  protected getProperty(attribute: string): unknown {
    return this.getAttribute(attribute);
  }

  protected setProperty(attribute: string, value: unknown): void {
    const before = this.getAttribute(attribute);
    this.writeAttribute(attribute, value);
    // A framework makes an equal list at each rendering, which should not start the scene again.
    const isSameList =
      typeof value === "object" && value && this.getAttribute(attribute) === before;
    if (isSameList && BODY_ATTRIBUTES.includes(attribute)) return;
    // The reader may have moved away from a value that the attribute still holds.
    this.reread(attribute);
  }

  /** `true` is an attribute with no value; `false` and `null` are none. */
  protected writeAttribute(name: string, value: unknown): void {
    if (value === null || value === undefined || value === false) this.removeAttribute(name);
    else this.setAttribute(name, value === true ? "" : textOf(value, name));
  }

  protected isObjectAsText(name: string): boolean {
    return this.getAttribute(name)?.startsWith("[object Object]") ?? false;
  }

  protected isUnread(name: string): boolean {
    return this.#unread.has(name);
  }

  protected reread(name: string): void {
    this.#unread.add(name);
    this.#mustRead = true;
    this.requestUpdate();
  }

  /** Reads the changed attributes now, so that a script sees their effect at once. */
  protected settle(): void {
    if (!this.#mustRead) return;
    this.#mustRead = false;
    this.fault = undefined;
    try {
      requireEngine();
      const garbled = [...this.#unread].find((name) => this.isObjectAsText(name));
      if (garbled) throw refusal("bad-attribute", garbled, OBJECT_AS_TEXT);
      readWords(this.getAttribute("theme") ?? "", "theme", THEMES);
      this.readAttributes(new Set(this.#unread));
      this.#unread.clear();
    } catch (error) {
      this.fail(error);
    }
  }

  /**
   * Shows a CaromError in the element's place, until `attribute` has been read again without one.
   * Any other error is a bug, and is thrown on.
   */
  protected fail(error: unknown, attribute?: string): void {
    if (!(error instanceof CaromError)) throw error;
    if (attribute) this.#unread.add(attribute);
    this.fault = error;
    this.fireSoon("carom-error", error);
    this.requestUpdate();
  }

  protected fire(type: EventName, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  protected fireSoon(type: EventName, detail?: unknown): void {
    afterParsing(() => this.fire(type, detail));
  }

  /** A style sheet serves only the document that made it, and is dropped on a move to another. */
  #keepStyles(): void {
    const root = this.renderRoot as ShadowRoot;
    const view = this.ownerDocument.defaultView;
    if (!view || root.adoptedStyleSheets[0] instanceof view.CSSStyleSheet) return;
    root.adoptedStyleSheets = this.#class.elementStyles.map((style) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync((style as CSSResult).cssText);
      return sheet;
    });
  }

  /** Lit would give it sheets of the script's own document, which another one refuses. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const isAtHome = this.ownerDocument === document;
    return isAtHome ? super.createRenderRoot() : this.attachShadow({ mode: "open" });
  }

  get #class(): typeof CaromElement {
    return this.constructor as typeof CaromElement;
  }
}
