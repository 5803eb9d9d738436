import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Check, Pencil } from "lucide";
import { icon } from "../../elements/icon.js";
import { PRESETS } from "../../scene/presets.js";
import { type Dialog, openDialog } from "../dialog.js";
import { PUZZLES } from "../puzzles/catalogue.js";
import { progressIn } from "../puzzles/progress.js";
import { listDrawings } from "../storage/drawing-store.js";
import { card } from "./cards.js";
import { DrawingCard, type DrawingLibrary } from "./drawing-card.js";
import { Thumbnail } from "./thumbnails.js";

/** Each group's presets, with the seconds into its scene at which each is pictured. */
const GROUPS: Record<string, Record<string, number>> = {
  Play: { blank: 0, welcome: 0.7, "escape-rings": 2, "marble-race": 2.6, tune: 2.5, pegs: 1.5 },
  Machines: {
    "marble-machine": 4,
    galton: 30,
    drum: 2,
    hourglass: 3,
    "loop-the-loop": 3,
    piston: 2,
  },
  Billiards: { chaos: 9.4, stadium: 22, ellipse: 2.6, caustic: 4.8, pi: 1, brownian: 10 },
  Labs: {
    "drop-test": 1.6,
    brachistochrone: 1.2,
    cradle: 0.2,
    "restitution-lab": 0.5,
    "momentum-lab": 2,
    "gas-lab": 0.7,
  },
};
/** Seconds: long enough for a puzzle's emitters to show what they make. */
const FIRST_BALLS = 0.7;
/** Drawings shown at first: few enough, even on a phone, that the examples stay in sight. */
const FIRST_DRAWINGS = 4;

/** What the gallery's cards lead to. */
interface Library extends DrawingLibrary {
  openPreset(name: string): void;
  openPuzzle(name: string): void;
}

function presetList(library: Library, group: string): TemplateResult {
  const cards = Object.entries(GROUPS[group]).map(([name, time]) => {
    const scene = PRESETS[name]();
    const picture = name === "blank" ? html`${icon(Pencil)}` : new Thumbnail(scene, time);
    return html`<li>${card(scene.title ?? name, "", picture, () => library.openPreset(name))}</li>`;
  });
  return html`<h3>${group}</h3><ul class="gallery ${group.toLowerCase()}">${cards}</ul>`;
}

function puzzleList(library: Library): TemplateResult {
  const puzzles = Object.entries(PUZZLES).map(([name, make]) => {
    const scene = make();
    return { name, scene, isSolved: progressIn(scene).solved === true };
  });
  const cards = puzzles.map(({ name, scene, isSolved }, i) => {
    const picture = new Thumbnail(scene, scene.emitters ? FIRST_BALLS : 0);
    const note = isSolved ? html`<b class="solved">${icon(Check)}Solved</b>` : "";
    return html`<li>${card(`${i + 1}. ${scene.title}`, note, picture, () => library.openPuzzle(name))}</li>`;
  });
  const solvedCount = puzzles.filter(({ isSolved }) => isSolved).length;
  return html`<h3 id="puzzles" tabindex="-1">Puzzles
      <small>${solvedCount} of ${puzzles.length} solved</small></h3>
    <ul class="gallery puzzles">${cards}</ul>`;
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
        Show all ${cards.length}</button>`;
  };
}

export function openGallery(library: Library, section?: "puzzles"): void {
  let drawings: ReturnType<typeof drawingList> | undefined;
  openDialog("Scenes", (dialog) => {
    drawings ??= drawingList(library, dialog);
    return html`${drawings()}${guard([], () => [
      ...Object.keys(GROUPS).map((group) => presetList(library, group)),
      puzzleList(library),
    ])}`;
  });
  const heading = section && document.getElementById(section);
  heading?.focus();
  heading?.scrollIntoView();
}
