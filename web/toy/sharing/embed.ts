import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { withVersion } from "../../engine/shapes.js";
import { titleOf } from "../../scene/presets.js";
import { choice, copyable, openDialog } from "../dialog.js";
import { addressOf } from "../navigation/address.js";
import {
  localOnlyNote,
  preview,
  type Sender,
  type SentScene,
  sceneChooser,
  scenesToSend,
} from "./scene-choice.js";
import { type Attributes, elementSnippet, frameSnippet, jsonOf } from "./snippet.js";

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

interface Choices {
  sent: SentScene;
  /** The labels of the boxes that are ticked. */
  ticked: ReadonlySet<string>;
  isFrame: boolean;
}

function attributesOf({ sent, ticked, isFrame }: Choices, show: string | null): Attributes {
  const picked = (table: Attributes): string[] =>
    labelsIn(table, sent).flatMap((label) => (ticked.has(label) ? table[label] : []));
  const json = jsonOf(withVersion(sent.scene));
  const controls = picked({ ...ABILITIES, ...WITH_PLOTS });
  if (sent.scene.task) controls.push(TASK_CONTROLS);
  return {
    controls: [...new Set(controls.join(" ").split(" "))].join(" ") || "none",
    ...(show && { show }),
    ...Object.fromEntries(picked(SWITCHES).map((name) => [name, ""])),
    scene: isFrame || json.length > LONGEST_PLAIN_SCENE ? sent.code : json,
  };
}

function snippetOf({ sent, isFrame }: Choices, attributes: Attributes): string {
  const title = titleOf(sent.scene) ?? "A Carom scene";
  return isFrame
    ? frameSnippet(addressOf(), title, attributes, Boolean(sent.scene.task ?? sent.scene.plot))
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

export async function openEmbedDialog(page: Sender): Promise<void> {
  const scenes = await scenesToSend(page);
  const { isPlotting } = page.editor;
  const abilities = { ...ABILITIES, ...(isPlotting && WITH_PLOTS) };
  let choices: Choices = {
    sent: scenes[0],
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
      labelsIn(table, choices.sent).map((label) =>
        choice(label, ticked.has(label), () => change({ ticked: toggled(ticked, label) })),
      );
    const attributes = attributesOf(choices, page.element.show);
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
          ${sceneChooser(scenes, choices.sent, (sent) => change({ sent }))}
          ${preview(attributes)}
          ${keyed(snippet, copyable("Snippet", snippet, 4))}${localOnlyNote()}
        </div>
      </div>`;
  });
}
