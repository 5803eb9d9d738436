// A scene's file takes the place of the scene on show, and an SVG adds walls to it.

import { taskOf } from "../../editor/attempt.js";
import type { SceneEditor } from "../../elements/scene/editor.js";
import { CaromError } from "../../engine/error.js";
import type { Scene } from "../../engine/types.js";
import type { Notices } from "../notices.js";
import { addWalls, noticeOfWalls } from "../svg/add.js";
import { readSvg } from "../svg/read.js";
import { contentsOf } from "./contents.js";
import type { Opening } from "./opening.js";

interface Page {
  editor: SceneEditor;
  notices: Notices;
  beginOpening(): Opening;
  adopt(scene: Scene): void;
}

async function openFile(page: Page, file: File, opening: Opening): Promise<void> {
  const contents = await contentsOf(file, opening);
  if ("scene" in contents) {
    await opening.finish();
    page.adopt(contents.scene);
    return;
  }
  const { editor } = page;
  if (taskOf(editor.drawing))
    throw new CaromError("beyond-task", "In a puzzle, walls must be drawn.");
  const { contours, leftOut } = await readSvg(contents.svg);
  const count = await addWalls(editor, contours, opening);
  const addAgain = (): unknown => openFiles(page, [file]);
  page.notices.tell("adding", noticeOfWalls(editor, count, leftOut, addAgain));
}

export async function openFiles(page: Page, files: File[]): Promise<void> {
  if (files.length === 0) return;
  const opening = page.beginOpening();
  for (const file of files) {
    const { name, size } = file;
    await opening.run({ name, size, failure: `${name} cannot be opened` }, () =>
      openFile(page, file, opening),
    );
  }
}
