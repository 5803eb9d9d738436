// The script of index.html: the element, with a menu, a gallery and an autosave around it.
import { nameAmong } from "../scene/presets.js";
import { openFiles } from "./files/open-files.js";
import { openAddress } from "./navigation/open-address.js";
import { drawingIds, isAtRisk } from "./storage/drawing-store.js";
import "../elements/index.js";
import { html, render } from "lit";
import { isNewEnough, requireEngine } from "../elements/support.js";
import type { CaromSceneElement } from "../elements/types.js";
import { acceptDrops, acceptPastes } from "./files/incoming.js";
import { forwardKeys } from "./focus.js";
import { menu } from "./menu.js";
import {
  attributeFor,
  IS_FRAMED,
  OTHER_OPTIONS,
  readAddress,
  SCENE_OPTIONS,
} from "./navigation/address.js";
import { followHistory } from "./navigation/back.js";
import { PUZZLES } from "./puzzles/catalogue.js";
import { Toy } from "./toy.js";

const NO_MENU = "The menu and saving need Firefox 125 or Safari 17.";

function startBareElement(element: CaromSceneElement): void {
  for (const name of [...OTHER_OPTIONS, ...SCENE_OPTIONS]) {
    const value = attributeFor(name);
    if (value !== null) element.setAttribute(name, value);
  }
  const puzzle = nameAmong(Object.keys(PUZZLES), attributeFor("puzzle") ?? "");
  if (puzzle) element.scene = PUZZLES[puzzle]();
  window.addEventListener("hashchange", () => location.reload());
}

/** The menu is a popover, which came later than all that the element needs. */
function startWithoutMenu(element: CaromSceneElement): void {
  if (!SCENE_OPTIONS.some((name) => readAddress().has(name))) element.preset = "welcome";
  startBareElement(element);
  render(html`<p class="bar no-menu" slot="menu">${NO_MENU}</p>`, element);
}

function startToy(element: CaromSceneElement): void {
  const slot = element.appendChild(document.createElement("div"));
  slot.slot = "menu";
  const update = (): void => {
    render(menu(toy), slot);
  };
  const toy = new Toy(element, update);
  const open = (files: File[]): unknown => openFiles(toy, files);
  update();
  followHistory(slot.querySelector("#dialogs") as Element, () =>
    readAddress().has("controls") ? location.reload() : openAddress(toy, { isReturn: true }),
  );
  window.addEventListener("beforeunload", (event) => {
    if (drawingIds().some(isAtRisk) && !IS_FRAMED) event.preventDefault();
  });
  acceptDrops(open);
  acceptPastes(open);
  openAddress(toy);
}

function canRun(): boolean {
  try {
    requireEngine();
    return isNewEnough();
  } catch {
    // The element says why.
    return false;
  }
}

const element = document.querySelector("carom-scene") as CaromSceneElement;
element.toggleAttribute("standalone", !IS_FRAMED);
forwardKeys(element);
// An author who chooses the controls gets the bare element.
if (readAddress().has("controls")) startBareElement(element);
else if (canRun()) ("popover" in element ? startToy : startWithoutMenu)(element);
