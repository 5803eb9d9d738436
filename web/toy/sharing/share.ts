import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { copyable, openDialog } from "../dialog.js";
import { saveScene } from "../files/download.js";
import { addressOf } from "../navigation/address.js";
import { localOnlyNote } from "./local-copy.js";
import {
  preview,
  type Sender,
  type SentScene,
  sceneChooser,
  scenesToSend,
} from "./scene-choice.js";

/** Chat and mail programs may cut a link of more characters than this. */
const LONGEST_SAFE_LINK = 8000;

export async function openShareDialog(page: Sender): Promise<void> {
  const scenes = await scenesToSend(page);
  let [chosen] = scenes;
  openDialog("Share", (dialog) => {
    const choose = (sent: SentScene): void => {
      chosen = sent;
      dialog.update();
    };
    const link = `${addressOf()}#scene=${chosen.code}`;
    const warning = html`<p>Some programs cut a link this long.
      <button class="inline" @click=${() => saveScene(chosen.scene)}>Save it as a file</button> to be safe.</p>`;
    return html`${sceneChooser(scenes, chosen, choose)}
      ${keyed(link, copyable("Link", link, 2))}
      ${link.length > LONGEST_SAFE_LINK ? warning : undefined}
      <p>The whole scene is in the link. Nothing is uploaded.</p>
      ${localOnlyNote(page, dialog, chosen)}
      ${preview({ scene: chosen.code, controls: "play reset" })}`;
  });
}
