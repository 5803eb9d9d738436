import { html, render, type TemplateResult } from "lit";
import { X } from "lucide";
import { icon } from "../elements/icon.js";
import { focusPicture } from "./focus.js";

export interface Dialog {
  update(): void;
  close(): void;
  /** Aborts when the dialog has closed. */
  closed: AbortSignal;
}

/** A press on the dialog itself is on its backdrop, since its content covers the rest. */
function closeOnBackdrop(element: HTMLDialogElement): void {
  // A drag from inside that ends on the backdrop is a click on the dialog too.
  let wasPressed = false;
  element.addEventListener("pointerdown", ({ target }) => {
    wasPressed = target === element;
  });
  element.addEventListener("click", ({ target }) => {
    if (wasPressed && target === element) element.close();
  });
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Shows a modal dialog beside the menu. Closing it frees all that is in it. */
export function openDialog(title: string, content: (dialog: Dialog) => TemplateResult): Dialog {
  const element = document.createElement("dialog");
  const closing = new AbortController();
  const dialog: Dialog = {
    closed: closing.signal,
    close: () => element.close(),
    update: () =>
      render(
        html`<div>
          <header><h2>${title}</h2>
            <button aria-label="Close" title="Close" @click=${dialog.close}>${icon(X)}</button></header>
          ${content(dialog)}
        </div>`,
        element,
      ),
  };
  element.setAttribute("aria-label", title);
  element.addEventListener("close", () => {
    element.remove();
    closing.abort();
  });
  closeOnBackdrop(element);
  dialog.update();
  document.querySelector("#dialogs")?.append(element);
  // The browser gives the focus back to whatever has it when a dialog opens.
  focusPicture();
  element.showModal();
  return dialog;
}

/** Text that can be selected, and a button that copies it. */
export function copyable(label: string, text: string, rows: number): TemplateResult {
  const copy = async ({ target }: Event): Promise<void> => {
    const button = target as HTMLElement;
    (button.previousElementSibling as HTMLTextAreaElement).select();
    const outcome = button.nextElementSibling as HTMLElement;
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = "Copied.";
    } catch {
      outcome.textContent = "The text is selected: copy it with Ctrl+C or ⌘C.";
    }
  };
  return html`<div class="copyable">
    <textarea readonly rows=${rows} aria-label=${label} spellcheck="false" .value=${text}></textarea>
    <button class="main" @click=${copy}>Copy ${label.toLowerCase()}</button>
    <output></output>
  </div>`;
}

/** A checkbox, or a radio button if it belongs to a group. */
export function choice(
  label: string,
  isOn: boolean,
  onChange: () => void,
  group?: string,
): TemplateResult {
  return html`<label><input type=${group ? "radio" : "checkbox"} name=${group ?? label}
    .checked=${isOn} @change=${onChange}>${label}</label>`;
}

export function radios<Label extends string>(
  legend: string,
  labels: readonly Label[],
  chosen: Label,
  choose: (label: Label) => void,
): TemplateResult {
  const buttons = labels.map((label) =>
    choice(label, label === chosen, () => choose(label), legend),
  );
  return html`<fieldset class="versions"><legend>${legend}</legend><div>${buttons}</div></fieldset>`;
}
