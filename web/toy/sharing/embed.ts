import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { CaromScene } from "../../elements/scene/carom-scene.js";
import type { CaromSceneElement } from "../../elements/types.js";
import { withVersion } from "../../engine/shapes.js";
import { titleOf } from "../../scene/presets.js";
import { choice, copyable, openDialog } from "../dialog.js";
import { addressOf } from "../navigation/address.js";
import {
  localOnlyNote,
  plotOf,
  preview,
  type Version,
  versionChooser,
  versionsOf,
} from "./scene-choice.js";
import { type Attributes, elementSnippet, frameSnippet, jsonOf } from "./snippet.js";

/** Characters. Up to this, a snippet holds JSON, which its author can edit. */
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

/** A task settles these itself. Its reader can always draw. */
const SETTLED_BY_TASK = [
  "Draw and drop",
  "Change restitution",
  "Change gravity",
  "Lock my drawing",
];
const TASK_CONTROLS = "draw line undo";

function labelsIn(table: Attributes, { scene }: Version): string[] {
  return Object.keys(table).filter((label) => !(scene.task && SETTLED_BY_TASK.includes(label)));
}

interface Choices {
  version: Version;
  /** The labels of the boxes that are ticked. */
  ticked: ReadonlySet<string>;
  isFrame: boolean;
}

function attributesOf(
  { version, ticked, isFrame }: Choices,
  element: CaromSceneElement,
): Attributes {
  const { show } = element;
  const picked = (table: Attributes): string[] =>
    labelsIn(table, version).flatMap((label) => (ticked.has(label) ? table[label] : []));
  const json = jsonOf(withVersion(version.scene));
  const controls = picked({ ...ABILITIES, ...WITH_PLOTS });
  if (version.scene.task) controls.push(TASK_CONTROLS);
  return {
    controls: [...new Set(controls.join(" ").split(" "))].join(" ") || "none",
    ...(show && { show }),
    ...plotOf(element),
    ...Object.fromEntries(picked(SWITCHES).map((name) => [name, ""])),
    scene: isFrame || json.length > LONGEST_PLAIN_SCENE ? version.code : json,
  };
}

function snippetOf({ version, isFrame }: Choices, attributes: Attributes): string {
  const title = titleOf(version.scene) ?? "A Carom scene";
  return isFrame
    ? frameSnippet(addressOf(), title, attributes, Boolean(version.scene.task))
    : elementSnippet(addressOf("carom-element.js"), title, attributes);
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

export async function openEmbedDialog(element: CaromSceneElement): Promise<void> {
  const versions = await versionsOf(element);
  const { isPlotting } = CaromScene.editorOf(element);
  const abilities = { ...ABILITIES, ...(isPlotting && WITH_PLOTS) };
  let choices: Choices = {
    version: versions[0],
    ticked: new Set([PLAY, "Draw and drop", "Lock my drawing", ...(isPlotting ? [SAVE_DATA] : [])]),
    isFrame: false,
  };
  openDialog("Embed", ({ update }) => {
    const { ticked, isFrame } = choices;
    const change = (changes: Partial<Choices>): void => {
      choices = { ...choices, ...changes };
      update();
    };
    const checkboxes = (table: Attributes): TemplateResult[] =>
      labelsIn(table, choices.version).map((label) =>
        choice(label, ticked.has(label), () => change({ ticked: toggled(ticked, label) })),
      );
    const attributes = attributesOf(choices, element);
    const snippet = snippetOf(choices, attributes);
    return html`<div class="embed">
        <div>
          <fieldset><legend>The reader can</legend>${checkboxes(abilities)}</fieldset>
          <fieldset><legend>Options</legend>${checkboxes(SWITCHES)}</fieldset>
          <fieldset><legend>Form</legend>
            ${choice("Element", !isFrame, () => change({ isFrame: false }), "form")}
            ${choice("Iframe", isFrame, () => change({ isFrame: true }), "form")}
          </fieldset>
        </div>
        <div>
          ${versionChooser(versions, choices.version, (version) => change({ version }))}
          ${preview(attributes)}
          ${keyed(snippet, copyable("Snippet", snippet, 4))}${localOnlyNote()}
        </div>
      </div>`;
  });
}
