import { html, type TemplateResult } from "lit";
import { download, fileName } from "../../elements/download.js";
import { wantsLessMotion } from "../../elements/support.js";
import { titleOf } from "../../scene/presets.js";
import { choice, type Dialog, openDialog } from "../dialog.js";
import { attributesOf } from "../sharing/reader-choices.js";
import { preview, type Sender, type SentScene, scenesToSend } from "../sharing/scene-choice.js";
import { type Attributes, UNTITLED } from "../sharing/snippet.js";
import { type Choices, fieldsOf, firstChoices, KINDS, pageThemeOf, shotOf } from "./choices.js";
import { pictureOf } from "./picture.js";
import { movingSvgOf, stillSvgOf, TooLarge } from "./svg/figure.js";
import { previewVideo, videoOf } from "./video.js";
import { webPageOf } from "./web-page.js";

function sizeOf({ size }: Blob): string {
  return size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

/** The choices that suit any scene, as the reader last made them. */
let lastChoices: Partial<Choices> = {};

class ExportDialog {
  readonly #page: Sender;
  readonly #scenes: SentScene[];
  readonly #dialog: Dialog;
  #choices: Choices;
  /** Cancels the preview or the saving that is under way. */
  #work = new AbortController();
  #preview: unknown;
  /** A picture or an SVG, which is its own preview. */
  #image?: Promise<Blob>;
  /** How much of the work is done, in hundredths. */
  #percent?: number;
  #isSaving = false;
  #news = "";
  #fault?: Error;

  constructor(page: Sender, scenes: SentScene[], wanted: Partial<Choices>) {
    const { player, frames } = page.editor.parts;
    this.#page = page;
    this.#scenes = scenes;
    this.#choices = { ...firstChoices(page, scenes[0]), ...lastChoices };
    // The run waits, so that "this moment" and "what I just did" stay what they were.
    player.hold();
    this.#dialog = openDialog("Export", () => this.#render());
    this.#dialog.closed.addEventListener("abort", () => {
      this.#work.abort();
      player.release();
      frames.request();
    });
    // A picture has the screen's shape, which the scene takes in the frame after a resize.
    const onResize = (): void => {
      if (this.#image && !this.#isSaving) requestAnimationFrame(() => requestAnimationFrame(redo));
    };
    const redo = (): unknown => this.#dialog.closed.aborted || this.#change({});
    window.addEventListener("resize", onResize, { signal: this.#dialog.closed });
    this.#change(wanted);
  }

  get #title(): string | undefined {
    return titleOf(this.#scenes[0].scene);
  }

  get #attributes(): Attributes {
    const choices = this.#choices;
    return { ...attributesOf(choices, this.#page.element.show), theme: pageThemeOf(choices) };
  }

  readonly #change = (changes: Partial<Choices>): void => {
    this.#choices = { ...this.#choices, ...changes };
    const { kind, shape, hasSound, motion, pageTheme } = this.#choices;
    lastChoices = { kind, shape, hasSound, motion, pageTheme };
    this.#news = "";
    this.#fault = undefined;
    this.#startPreview();
  };

  #restartWork(): AbortSignal {
    this.#work.abort();
    this.#work = new AbortController();
    this.#percent = undefined;
    return this.#work.signal;
  }

  /** Shows how some work has ended, unless it was cancelled. */
  async #report(signal: AbortSignal, work: Promise<unknown>): Promise<void> {
    this.#dialog.update();
    await work.catch((error: Error) => {
      if (!signal.aborted) this.#fault = error;
    });
    if (signal.aborted) return;
    this.#percent = undefined;
    this.#dialog.update();
  }

  /** Cancelled work may still finish the frame that it is at. */
  #progressOf(signal: AbortSignal): (share: number) => void {
    return (share) => {
      const percent = Math.floor(100 * share);
      if (signal.aborted || percent === this.#percent) return;
      this.#percent = percent;
      this.#dialog.update();
    };
  }

  #startPreview(): void {
    const signal = this.#restartWork();
    const { kind } = this.#choices;
    const show = (next: unknown): void => {
      this.#preview = next;
      this.#dialog.update();
    };
    this.#isSaving = false;
    this.#image = undefined;
    if (kind === "Web page") show(preview(this.#attributes));
    else if (kind === "Video") {
      const shot = shotOf(this.#page, this.#choices);
      this.#report(signal, previewVideo(shot, !wantsLessMotion(), signal, show));
    } else {
      this.#preview = undefined;
      this.#image = this.#makeImage(signal);
      const showImage = (image: Blob): void => {
        signal.throwIfAborted();
        const address = URL.createObjectURL(image);
        signal.addEventListener("abort", () => URL.revokeObjectURL(address));
        this.#news ||= sizeOf(image);
        show(html`<img src=${address} alt="What will be saved">`);
      };
      this.#report(signal, this.#image.then(showImage));
    }
  }

  async #makeImage(signal: AbortSignal): Promise<Blob> {
    const { element } = this.#page;
    const title = this.#title ?? UNTITLED;
    if (this.#choices.kind === "Picture") return pictureOf(element);
    if (this.#choices.motion === "Still") return stillSvgOf(element, title);
    return movingSvgOf(shotOf(this.#page, this.#choices), title, signal, this.#progressOf(signal));
  }

  async #save(): Promise<void> {
    const choices = this.#choices;
    const isVideo = choices.kind === "Video";
    const signal = isVideo ? this.#restartWork() : this.#work.signal;
    const file = isVideo
      ? videoOf(shotOf(this.#page, choices), choices.hasSound, signal, this.#progressOf(signal))
      : (this.#image ?? webPageOf(this.#title ?? UNTITLED, this.#attributes));
    this.#isSaving = true;
    this.#news = "";
    this.#fault = undefined;
    const save = (blob: Blob): void => {
      signal.throwIfAborted();
      const name = fileName(this.#title, blob.type.split(/[/+]/)[1]);
      download(name, blob);
      this.#news = `Saved ${name}, ${sizeOf(blob)}.`;
    };
    await this.#report(signal, file.then(save));
    if (signal.aborted) return;
    this.#isSaving = false;
    if (isVideo) this.#startPreview();
    else this.#dialog.update();
  }

  #footer(): TemplateResult {
    const [isSaving, fault, percent] = [this.#isSaving, this.#fault, this.#percent];
    const isBlocked = isSaving || fault instanceof TooLarge;
    // The second click of a double one would save the file again.
    const save = ({ detail }: MouseEvent): unknown => isBlocked || detail > 1 || this.#save();
    const toVideo = html`<button class="inline" @click=${() => this.#change({ kind: "Video" })}>Make a video instead</button>`;
    return html`<footer>
      <button class="main" aria-disabled=${isBlocked} @click=${save}>Save</button>
      ${percent === undefined ? undefined : html`<progress aria-label="Rendering" max="100" value=${percent}></progress>`}
      ${isSaving && percent !== undefined ? html`<button @click=${() => this.#change({})}>Cancel</button>` : undefined}
      ${fault && html`<p role="alert">${fault.message} ${fault instanceof TooLarge ? toVideo : undefined}</p>`}
      <output>${this.#news}</output>
    </footer>`;
  }

  #render(): TemplateResult {
    const { kind } = this.#choices;
    const kinds = (Object.keys(KINDS) as Choices["kind"][]).map((each) =>
      choice(each, each === kind, () => this.#change({ kind: each }), "kind"),
    );
    return html`<div class="export">
      <fieldset class="kinds" aria-label="What to save" ?disabled=${this.#isSaving}>
        <div>${kinds}</div><small>${KINDS[kind]}</small></fieldset>
      <div class="export-preview">${this.#preview}</div>
      <fieldset class="fields" aria-label="Options" ?disabled=${this.#isSaving}>
        ${fieldsOf(this.#page, this.#scenes, this.#choices, this.#change)}</fieldset>
      ${this.#footer()}
    </div>`;
  }
}

/** With `sent`, it opens on a web page of that form of the scene. */
export async function openExportDialog(page: Sender, sent?: SentScene): Promise<void> {
  const scenes = await scenesToSend(page);
  const same = scenes.find(({ label }) => label === sent?.label);
  new ExportDialog(page, scenes, same ? { kind: "Web page", sent: same } : {});
}
