import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Check } from "lucide";
import { icon } from "../../elements/icon.js";
import { PRESETS } from "../../scene/presets.js";
import { type Dialog, openDialog } from "../dialog.js";
import { PUZZLES } from "../puzzles/catalogue.js";
import { progressIn } from "../puzzles/progress.js";
import { listDrawings } from "../storage/drawing-store.js";
import { card, pictureOf } from "./cards.js";
import { DrawingCard, type DrawingLibrary } from "./drawing-card.js";

/** Seconds into its scene at which each picture is taken. */
const THUMBNAIL_TIMES: Record<string, number> = {
  galton: 30,
  hourglass: 3,
  "music-box": 3,
  "half-pipe": 1.1,
};
const USUAL_THUMBNAIL_TIME = 0.7;
/** Drawings shown at first: one row, or two on a phone, so that the examples stay in sight. */
const FIRST_DRAWINGS = 4;

/** What the gallery's cards lead to. */
interface Library extends DrawingLibrary {
  openPreset(name: string): void;
  openPuzzle(name: string): void;
}

function presetCards(library: Library): TemplateResult[] {
  return Object.entries(PRESETS).map(([name, make]) => {
    const scene = make();
    const picture = pictureOf(scene, THUMBNAIL_TIMES[name] ?? USUAL_THUMBNAIL_TIME);
    return html`<li>${card(scene.title ?? name, "", picture, () => library.openPreset(name))}</li>`;
  });
}

function puzzleList(library: Library): TemplateResult {
  const puzzles = Object.entries(PUZZLES).map(([name, make]) => {
    const scene = make();
    return { name, scene, isSolved: progressIn(scene).solved === true };
  });
  const cards = puzzles.map(({ name, scene, isSolved }, i) => {
    const picture = pictureOf(scene, scene.emitters ? USUAL_THUMBNAIL_TIME : 0);
    const note = isSolved ? html`<b class="solved">${icon(Check)}Solved</b>` : "";
    return html`<li>${card(`${i + 1}. ${scene.title}`, note, picture, () => library.openPuzzle(name))}</li>`;
  });
  const solvedCount = puzzles.filter(({ isSolved }) => isSolved).length;
  return html`<h3 id="puzzles" tabindex="-1">Puzzles
      <small>${solvedCount} of ${puzzles.length} solved</small></h3>
    <ul class="gallery">${cards}</ul>`;
}

/** Returns what renders the reader's drawings, the newest first. */
function drawingList(library: Library, dialog: Dialog): () => TemplateResult | undefined {
  const cards = listDrawings()
    .map((saved) => new DrawingCard(library, saved, dialog.update))
    .filter(({ isEmpty }) => !isEmpty);
  let shownCount = FIRST_DRAWINGS;
  const showAll = ({ target }: Event): void => {
    const list = (target as Element).previousElementSibling as Element;
    shownCount = cards.length;
    dialog.update();
    list.children[FIRST_DRAWINGS].querySelector("button")?.focus();
  };
  return () => {
    if (cards.length === 0) return undefined;
    return html`<h3>Your drawings</h3>
      <ul class="gallery">${cards.slice(0, shownCount).map((each) => each.render())}</ul>
      <button class="more" ?hidden=${cards.length <= shownCount} @click=${showAll}>
        Show all ${cards.length}</button>
      <h3>Examples</h3>`;
  };
}

export function openGallery(library: Library, section?: "puzzles"): void {
  let drawings: ReturnType<typeof drawingList> | undefined;
  openDialog("Scenes", (dialog) => {
    drawings ??= drawingList(library, dialog);
    return html`${drawings()}<ul class="gallery">${guard([], () => presetCards(library))}</ul>
      ${guard([], () => puzzleList(library))}`;
  });
  const heading = section && document.getElementById(section);
  heading?.focus();
  heading?.scrollIntoView();
}
