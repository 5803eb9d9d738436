import type { Scene } from "../../engine/types.js";
import type { EventName } from "../base.js";
import type { Options } from "./attributes/options.js";

/** What a scene's parts may ask of their element. */
export interface Host {
  options(): Options;
  /** Renders the bars and panels again. */
  update(): void;
  /** Fills the page's `<output>` elements, as each update does too. */
  fillOutputs(): void;
  fire(type: EventName, detail?: unknown): void;
  /** Keeps a choice of the reader's in an attribute, where the author's are too. */
  write(attribute: string, value: unknown): void;
  /** Ends the reader's pause, slow motion and plot, or those named. The author's stay. */
  forgetChoices(attributes?: string[]): void;
  /** What Clear leaves: an empty sheet, with the settings that the page's attributes impose. */
  blankScene(): Scene;
}
