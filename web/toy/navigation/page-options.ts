// How the scene is shown: as the address says, or else as the reader last chose.

import { THEMES } from "../../elements/base.js";
import { readOptions } from "../../elements/scene/attributes/options.js";
import type { CaromSceneElement } from "../../elements/types.js";
import { CaromError } from "../../engine/error.js";
import { readWords } from "../../scene/attributes.js";
import type { Notices } from "../notices.js";
import { readItem, removeItem, writeItem } from "../storage/local-storage.js";
import { addressWithout, attributeFor, OTHER_OPTIONS, readAddress } from "./address.js";
import { historyState, replaceEntry } from "./history.js";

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
  readonly #notices: Notices;
  /** The options that the address has set, which a new address takes back. */
  readonly #fromAddress = new Set<string>();
  readonly #observer = new MutationObserver((changes) => this.#remember(changes));

  constructor(element: CaromSceneElement, notices: Notices) {
    this.#element = element;
    this.#notices = notices;
    for (const name of PREFERENCES) this.#write(name, this.#preference(name));
    this.#observer.observe(element, { attributeFilter: PREFERENCES });
  }

  /**
   * Gives the element the address's options, but returns the plot, which belongs to one scene.
   * A bad option must not take the whole toy away, so it is named and left out.
   */
  followAddress(): { plot?: string } {
    const faults: string[] = [];
    let plot: string | undefined;
    for (const name of OTHER_OPTIONS) {
      const value = attributeFor(name);
      const fault = value === null ? undefined : faultIn(name, value);
      const isGiven = readAddress().has(name) && !fault;
      if (fault) faults.push(fault);
      if (name === "plot") plot = (isGiven && value) || undefined;
      else if (isGiven) {
        this.#write(name, value);
        this.#fromAddress.add(name);
      } else if (this.#fromAddress.delete(name)) this.#write(name, this.#preference(name));
    }
    this.#notices.warn("options", faults[0] && `Part of this link is ignored. ${faults.join(" ")}`);
    return { plot };
  }

  /** Adds to the reader's switches, without that counting as their choice. */
  alsoShow(word: string): void {
    const { show } = this.#element;
    if (show && !show.includes(word)) this.#write("show", `${show} ${word}`);
  }

  #preference(name: string): string | null {
    const value = readItem(PREFIX + name) ?? null;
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
      const value = this.#element.getAttribute(name);
      if (value === null) removeItem(PREFIX + name);
      else writeItem(PREFIX + name, value);
      // The address would otherwise overrule the choice at the next reload.
      if (readAddress().has(name)) replaceEntry(historyState(), addressWithout([name]));
      this.#fromAddress.delete(name);
    }
  }
}
