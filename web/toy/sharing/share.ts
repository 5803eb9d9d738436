import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { CaromSceneElement } from "../../elements/types.js";
import { copyable, openDialog } from "../dialog.js";
import { saveScene } from "../files/download.js";
import { addressOf } from "../navigation/address.js";
import {
  localOnlyNote,
  plotOf,
  preview,
  type Version,
  versionChooser,
  versionsOf,
} from "./scene-choice.js";

/** Characters. Chat and mail programs may cut a longer link. */
const LONGEST_SAFE_LINK = 8000;

export async function openShareDialog(element: CaromSceneElement): Promise<void> {
  const versions = await versionsOf(element);
  let [chosen] = versions;
  openDialog("Share", ({ update }) => {
    const choose = (version: Version): void => {
      chosen = version;
      update();
    };
    const link = `${addressOf()}#${new URLSearchParams({ ...plotOf(element), scene: chosen.code })}`;
    const warning = html`<p>Some programs cut a link this long.
      <button class="inline" @click=${() => saveScene(chosen.scene)}>Save it as a file</button> to be safe.</p>`;
    return html`${versionChooser(versions, chosen, choose)}
      ${preview({ scene: chosen.code, controls: "play reset" })}
      ${keyed(link, copyable("Link", link, 2))}
      ${link.length > LONGEST_SAFE_LINK ? warning : undefined}
      <p>The whole scene is in the link. Nothing is uploaded.</p>
      ${localOnlyNote()}`;
  });
}
