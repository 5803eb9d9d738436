import { html, type TemplateResult } from "lit";
import type { Dialog } from "../dialog.js";
import { openExportDialog } from "../export/dialog.js";
import type { Sender, SentScene } from "./scene-choice.js";

/** Whether this copy's address is of no use to anyone else. */
const IS_LOCAL = location.protocol === "file:" || /^(localhost|127\.)/.test(location.hostname);

export function localOnlyNote(
  page: Sender,
  dialog: Dialog,
  sent: SentScene,
): TemplateResult | undefined {
  if (!IS_LOCAL) return undefined;
  const toExport = (): unknown => {
    dialog.close();
    return page.notices.attempt("That did not work", () => openExportDialog(page, sent));
  };
  return html`<p>This copy of Carom is on your own computer, so its address works only here.
    <button class="inline" @click=${toExport}>Export a web page</button> to send the scene anywhere.</p>`;
}
