// How the scene is shown: as the address says, or else as the reader last chose.
import { THEMES } from "../../elements/base.js";
import { readOptions } from "../../elements/scene/attributes/options.js";
import type { CaromSceneElement } from "../../elements/types.js";
import { CaromError } from "../../engine/error.js";
import { readWords } from "../../scene/attributes.js";
import { storage, tryStoring } from "../storage/local-storage.js";
import { attributeFor, dropOption, keepOption, OTHER_OPTIONS, readAddress } from "./address.js";

/** The attributes that outlast a reload. Each is stored under its own name, after the prefix. */
const PREFERENCES = ["theme", "show", "sound"];
const PREFIX = "carom:preference:";

/** What is wrong with a value, if the element would refuse it. */
function faultIn(name: string, value: string): string | undefined {
  try {
    if (name === "theme") readWords(value, name, THEMES);
    readOptions((asked) => (asked === name ? value : null));
    return undefined;
  } catch (error) {
    if (error instanceof CaromError) return error.message;
    throw error;
  }
}

export class PageOptions {
  readonly #element: CaromSceneElement;
  readonly #onPlotChosen: () => void;
  /** The options that the address has set, which a new address takes back. */
  readonly #fromAddress = new Set<string>();
  readonly #observer = new MutationObserver((changes) => this.#remember(changes));

  /** `onPlotChosen` hears of the reader's own choices. */
  constructor(element: CaromSceneElement, onPlotChosen: () => void) {
    this.#element = element;
    this.#onPlotChosen = onPlotChosen;
    for (const name of PREFERENCES) this.#write(name, this.#preference(name));
    this.#observer.observe(element, { attributeFilter: [...PREFERENCES, "plot"] });
  }

  /** One bad option must not take the whole toy away, so it is left out. Returns the faults. */
  followAddress(): string[] {
    const faults: string[] = [];
    for (const name of OTHER_OPTIONS) {
      const value = attributeFor(name);
      const fault = value === null ? undefined : faultIn(name, value);
      if (fault) faults.push(fault);
      if (readAddress().has(name) && !fault) {
        this.#write(name, value);
        this.#fromAddress.add(name);
      } else if (this.#fromAddress.delete(name)) this.#write(name, this.#preference(name));
    }
    return faults;
  }

  /** Adds to the reader's switches, without that counting as their choice. */
  alsoShow(word: string): void {
    const { show } = this.#element;
    if (show && !show.includes(word)) this.#write("show", `${show} ${word}`);
  }

  /** A plot belongs to one scene, so it is kept in the address, where a reload and Back find it. */
  plot(text: string | null): void {
    this.#write("plot", text === null || faultIn("plot", text) ? null : text);
    this.#keepPlot();
  }

  #keepPlot(): void {
    const { plot } = this.#element;
    if (plot === null) dropOption("plot");
    else keepOption("plot", plot);
    this.#fromAddress.add("plot");
  }

  #preference(name: string): string | null {
    const value = storage()?.getItem(PREFIX + name) ?? null;
    return value === null || faultIn(name, value) ? null : value;
  }

  #write(name: string, value: string | null): void {
    this.#remember(this.#observer.takeRecords());
    if (value === null) this.#element.removeAttribute(name);
    else this.#element.setAttribute(name, value);
    this.#observer.takeRecords();
  }

  #remember(changes: MutationRecord[]): void {
    for (const name of changes.flatMap(({ attributeName }) => attributeName ?? [])) {
      if (name === "plot") {
        this.#keepPlot();
        this.#onPlotChosen();
        continue;
      }
      const value = this.#element.getAttribute(name);
      if (value === null) storage()?.removeItem(PREFIX + name);
      else tryStoring(PREFIX + name, value);
      // The address would otherwise overrule the choice at the next reload.
      dropOption(name);
      this.#fromAddress.delete(name);
    }
  }
}
