// What an embedded scene or an exported page lets its reader do.
import { html, type TemplateResult } from "lit";
import { withVersion } from "../../engine/shapes.js";
import { choice } from "../dialog.js";
import type { SentScene } from "./scene-choice.js";
import { type Attributes, jsonOf } from "./snippet.js";

/** Up to this many characters, a snippet holds JSON, which its author can edit. */
const LONGEST_PLAIN_SCENE = 600;

const PLAY = "Play and reset";
const START_PAUSED = "Start paused";

/** What the reader may do, and the words of `controls` that allow it. */
const ABILITIES = {
  [PLAY]: "play reset",
  "Draw and drop": "draw drop",
  "Use every tool": "line arc circle ball emitter note select erase undo",
  "Rewind and slow down": "rewind step slow",
  "Have a bounce explained": "explain",
  "Change restitution": "restitution",
  "Change gravity": "gravity",
};
const SAVE_DATA = "Save the data";
const WITH_PLOTS = { [SAVE_DATA]: "data" };
const SWITCHES = { "Lock my drawing": "locked", [START_PAUSED]: "paused", Loop: "loop" };

/** The choices that a task settles itself. Its reader can always draw. */
const SETTLED_BY_TASK = [
  "Draw and drop",
  "Change restitution",
  "Change gravity",
  "Lock my drawing",
];
const TASK_CONTROLS = "draw line undo";

function labelsIn(table: Attributes, { scene }: SentScene): string[] {
  return Object.keys(table).filter((label) => !(scene.task && SETTLED_BY_TASK.includes(label)));
}

export interface ReaderChoices {
  sent: SentScene;
  /** The labels of the boxes that are ticked. */
  ticked: ReadonlySet<string>;
}

export function attributesOf({ sent, ticked }: ReaderChoices, show: string | null): Attributes {
  const picked = (table: Attributes): string[] =>
    labelsIn(table, sent).flatMap((label) => (ticked.has(label) ? table[label] : []));
  const json = jsonOf(withVersion(sent.scene));
  const controls = picked({ ...ABILITIES, ...WITH_PLOTS });
  if (sent.scene.task) controls.push(TASK_CONTROLS);
  return {
    controls: [...new Set(controls.join(" ").split(" "))].join(" ") || "none",
    ...(show && { show }),
    ...Object.fromEntries(picked(SWITCHES).map((name) => [name, ""])),
    scene: json.length > LONGEST_PLAIN_SCENE ? sent.code : json,
  };
}

function toggled(labels: ReadonlySet<string>, label: string): Set<string> {
  const result = new Set(labels);
  if (!result.delete(label)) result.add(label);
  // A scene that starts paused needs its play button.
  if (result.has(START_PAUSED) && !result.has(PLAY)) {
    if (label === PLAY) result.delete(START_PAUSED);
    else result.add(PLAY);
  }
  return result;
}

export function usualChoices(sent: SentScene, isPlotting: boolean): ReaderChoices {
  const ticked = [PLAY, "Draw and drop", "Lock my drawing", ...(isPlotting ? [SAVE_DATA] : [])];
  return { sent, ticked: new Set(ticked) };
}

export function readerFields(
  { sent, ticked }: ReaderChoices,
  isPlotting: boolean,
  change: (changes: Partial<ReaderChoices>) => void,
): TemplateResult {
  const checkboxes = (table: Attributes): TemplateResult[] =>
    labelsIn(table, sent).map((label) =>
      choice(label, ticked.has(label), () => change({ ticked: toggled(ticked, label) })),
    );
  const abilities = { ...ABILITIES, ...(isPlotting && WITH_PLOTS) };
  return html`<fieldset><legend>The reader can</legend>${checkboxes(abilities)}</fieldset>
    <fieldset><legend>Options</legend>${checkboxes(SWITCHES)}</fieldset>`;
}
