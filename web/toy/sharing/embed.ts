import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { download } from "../../elements/download.js";
import { titleOf } from "../../scene/presets.js";
import { copyable, openDialog, radios } from "../dialog.js";
import { loadExtras } from "../export/load-extras.js";
import { addressOf } from "../navigation/address.js";
import { localOnlyNote } from "./local-copy.js";
import { attributesOf, readerFields, usualChoices } from "./reader-choices.js";
import { preview, type Sender, sceneChooser, scenesToSend } from "./scene-choice.js";
import { elementSnippet, frameSnippet, UNTITLED } from "./snippet.js";

const SCRIPT = "carom-element.js";
/** A web page may not load a script from the disk, so the snippet then names a copy beside the page. */
const IS_ON_DISK = location.protocol === "file:";

async function saveScript(): Promise<void> {
  const { elementScript } = await loadExtras();
  download(SCRIPT, new Blob([elementScript], { type: "text/javascript" }));
}

export async function openEmbedDialog(page: Sender): Promise<void> {
  const scenes = await scenesToSend(page);
  const { isPlotting } = page.editor;
  let choices = { ...usualChoices(scenes[0], isPlotting), form: "Element" };
  openDialog("Embed", (dialog) => {
    const { sent, form } = choices;
    const change = (changes: Partial<typeof choices>): void => {
      choices = { ...choices, ...changes };
      dialog.update();
    };
    const title = titleOf(sent.scene) ?? UNTITLED;
    const attributes = attributesOf(choices, page.element.show);
    const hasTaskOrPlot = Boolean(sent.scene.task ?? sent.scene.plot);
    const snippet =
      form === "Iframe"
        ? frameSnippet(addressOf(), title, { ...attributes, scene: sent.code }, hasTaskOrPlot)
        : elementSnippet(IS_ON_DISK ? SCRIPT : addressOf(SCRIPT), title, attributes);
    const save = (): unknown => page.notices.attempt("That did not work", saveScript);
    const scriptNote = html`<p><button class="inline" @click=${save}>Download ${SCRIPT}</button>
      ${IS_ON_DISK ? "and put it beside your page." : "to keep a copy on your own site."}</p>`;
    return html`<div class="embed">
        <div>
          ${readerFields(choices, isPlotting, change)}
          ${radios("Form", ["Element", "Iframe"], form, (next) => change({ form: next }))}
        </div>
        <div>
          ${sceneChooser(scenes, sent, (next) => change({ sent: next }))}
          ${preview(attributes)}
          ${keyed(snippet, copyable("Snippet", snippet, 4))}
          ${form === "Element" ? scriptNote : undefined}
          ${form === "Element" && IS_ON_DISK ? undefined : localOnlyNote(page, dialog, sent)}
        </div>
      </div>`;
  });
}
