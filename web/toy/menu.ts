import { html, type TemplateResult } from "lit";
import {
  BookOpen,
  Clapperboard,
  Code,
  Download,
  Flag,
  FolderOpen,
  type IconNode,
  LayoutGrid,
  Link,
  Menu,
  Puzzle,
  Ruler,
  SunMoon,
} from "lucide";
import { icon } from "../elements/icon.js";
import { openExportDialog } from "./export/dialog.js";
import { saveScene } from "./files/download.js";
import { chooseFile } from "./files/incoming.js";
import { openFiles } from "./files/open-files.js";
import { focusPicture } from "./focus.js";
import { openGallery } from "./gallery/gallery.js";
import { openPuzzleDialog } from "./puzzles/maker.js";
import { openEmbedDialog } from "./sharing/embed.js";
import { openShareDialog } from "./sharing/share.js";
import type { Toy } from "./toy.js";

function flipTheme({ element }: Toy): void {
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (element.theme ?? systemTheme) === "dark" ? "light" : "dark";
  element.theme = next === systemTheme ? null : next;
}

const ITEMS: [label: string, icon: IconNode, run: (toy: Toy) => unknown][] = [
  ["Open a file", FolderOpen, (toy) => chooseFile((files) => openFiles(toy, files))],
  ["Save as a file", Download, ({ editor }) => saveScene(editor.scene)],
  ["Export", Clapperboard, openExportDialog],
  ["Share a link", Link, openShareDialog],
  ["Embed", Code, openEmbedDialog],
  ["Rulers and notes", Ruler, ({ editor }) => editor.chooseTool("note", "ruler")],
  ["Light or dark", SunMoon, flipTheme],
];

/** Left on the menu's button, the focus would make Space open the menu again. */
function onToggle({ newState }: ToggleEvent): void {
  if (newState === "closed" && !document.querySelector("dialog[open]")) focusPicture();
}

export function menu(toy: Toy): TemplateResult {
  const item = ([label, shape, run]: (typeof ITEMS)[number]): TemplateResult =>
    html`<button popovertarget="menu" popovertargetaction="hide"
      @click=${() => toy.notices.attempt("That did not work", () => run(toy))}>${icon(shape)}${label}</button>`;
  const { task } = toy.editor.drawing.head;
  const puzzleItems: typeof ITEMS = [
    ["Puzzles", Puzzle, () => toy.showPuzzles()],
    [task ? "Edit this puzzle" : "Make a puzzle", Flag, () => openPuzzleDialog(toy.puzzles)],
  ];
  return html`<div class="bar">
      <button popovertarget="menu" aria-label="Menu" title="Menu">${icon(Menu)}</button>
      <button @click=${() => openGallery(toy)}>${icon(LayoutGrid)}Scenes</button>
    </div>
    <div id="menu" popover @beforetoggle=${onToggle}>${[...ITEMS, ...puzzleItems].map(item)}
      <a href="lesson.html" target="_top">${icon(BookOpen)}Lesson: how a ball bounces</a>
      <a href="lesson-2.html" target="_top">${icon(BookOpen)}Lesson: when both things move</a></div>
    ${toy.notices.render()}
    <div id="dialogs"></div>`;
}
