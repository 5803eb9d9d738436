import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Check } from "lucide";
import { icon } from "../../elements/icon.js";
import { PRESETS } from "../../scene/presets.js";
import { type Dialog, openDialog } from "../dialog.js";
import { PUZZLES } from "../puzzles/catalogue.js";
import { progressIn } from "../puzzles/progress.js";
import type { Toy } from "../toy.js";
import { card, pictureOf } from "./cards.js";
import { DrawingCard } from "./drawing-card.js";

/** Seconds into its scene at which each picture is taken. */
const POSE_TIMES: Record<string, number> = {
  galton: 30,
  hourglass: 3,
  "music-box": 3,
  "half-pipe": 1.1,
};
const USUAL_POSE_TIME = 0.7;
/** Drawings shown at first: one row, or two on a phone, so that the examples stay in sight. */
const FIRST_DRAWINGS = 4;

function presetCards(toy: Toy): TemplateResult[] {
  return Object.entries(PRESETS).map(([name, make]) => {
    const scene = make();
    const picture = pictureOf(scene, POSE_TIMES[name] ?? USUAL_POSE_TIME);
    return html`<li>${card(scene.title ?? name, "", picture, () => toy.openPreset(name))}</li>`;
  });
}

function puzzleList(toy: Toy): TemplateResult {
  const puzzles = Object.entries(PUZZLES).map(([name, make]) => {
    const scene = make();
    return { name, scene, isSolved: progressIn(scene).solved === true };
  });
  const cards = puzzles.map(({ name, scene, isSolved }, i) => {
    const picture = pictureOf(scene, scene.emitters ? USUAL_POSE_TIME : 0);
    const note = isSolved ? html`<b class="solved">${icon(Check)}Solved</b>` : "";
    return html`<li>${card(`${i + 1}. ${scene.title}`, note, picture, () => toy.openPuzzle(name))}</li>`;
  });
  const solvedCount = puzzles.filter(({ isSolved }) => isSolved).length;
  return html`<h3 id="puzzles" tabindex="-1">Puzzles
      <small>${solvedCount} of ${puzzles.length} solved</small></h3>
    <ul class="gallery">${cards}</ul>`;
}

/** Returns what renders the reader's drawings, the newest first. */
function drawingList(toy: Toy, dialog: Dialog): () => TemplateResult | undefined {
  const cards = toy.autosave.store
    .list()
    .map((entry) => new DrawingCard(toy, entry, dialog.update))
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

export function openGallery(toy: Toy, section?: "puzzles"): void {
  let drawings: ReturnType<typeof drawingList> | undefined;
  openDialog("Scenes", (dialog) => {
    drawings ??= drawingList(toy, dialog);
    return html`${drawings()}<ul class="gallery">${guard([], () => presetCards(toy))}</ul>
      ${guard([], () => puzzleList(toy))}`;
  });
  const heading = section && document.getElementById(section);
  heading?.focus();
  heading?.scrollIntoView();
}
