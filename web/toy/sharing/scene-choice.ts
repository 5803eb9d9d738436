// The two forms in which a scene can be sent, and what the dialogs show of them.

import { html, type TemplateResult } from "lit";
import { withoutAttempt } from "../../editor/attempt.js";
import type { SceneEditor } from "../../elements/scene/editor.js";
import { whyUnsolvable } from "../../elements/scene/task/unsolvable.js";
import type { CaromSceneElement } from "../../elements/types.js";
import type { Scene } from "../../engine/types.js";
import { withWorld } from "../../engine/world.js";
import { secondsToTick } from "../../run/track.js";
import { type Drawing, sceneOf } from "../../scene/drawing.js";
import { encodeLink } from "../../scene/link.js";
import { choice } from "../dialog.js";
import type { Notices } from "../notices.js";
import { sceneAsItIsNow, sceneFromStart } from "./sent-scenes.js";
import type { Attributes } from "./snippet.js";

export interface SentScene {
  label: string;
  meaning: string;
  scene: Scene;
  /** The scene as a link has it. */
  code: string;
}

async function sentScene(label: string, meaning: string, scene: Scene): Promise<SentScene> {
  return { label, meaning, scene, code: await encodeLink(scene) };
}

/** The reader's attempt is never sent as a part of the puzzle. */
function puzzlesToSend(drawing: Drawing): Promise<SentScene[]> {
  const puzzle = withoutAttempt(drawing);
  const { task: _, ...attempt } = sceneOf(drawing);
  const hasAttempt = puzzle.bodies.length < drawing.bodies.length;
  const cause = whyUnsolvable(attempt);
  const meaning = cause
    ? `It cannot be solved yet, since ${cause}.`
    : "It starts with none of the walls that solve it.";
  return Promise.all([
    sentScene("As a puzzle", meaning, sceneOf(puzzle)),
    ...(hasAttempt ? [sentScene("With my walls", "A scene to watch, with no task.", attempt)] : []),
  ]);
}

/** The page whose scene is sent. */
export interface Sender {
  element: CaromSceneElement;
  editor: SceneEditor;
  notices: Pick<Notices, "attempt">;
}

/** The forms in which the scene on show can be sent. The usual one comes first. */
export function scenesToSend({ element, editor }: Sender): Promise<SentScene[]> {
  const drawing = editor.drawingWithPlot;
  if (drawing.head.task) return puzzlesToSend(drawing);
  // Between ticks the numbers are rounded, and a chaotic scene would end otherwise.
  const present = withWorld({}, (world) => {
    world.restore(element.world.snapshot());
    if (!element.paused) world.step(secondsToTick(world.time));
    return sceneAsItIsNow(drawing, world, editor.pourEmitterIds);
  });
  return Promise.all([
    sentScene(
      "From the start",
      "The drawing runs afresh, without any poured balls.",
      sceneFromStart(drawing),
    ),
    sentScene("As it is now", "Every ball goes on from this moment.", present),
  ]);
}

export function sceneChooser(
  scenes: SentScene[],
  chosen: SentScene,
  choose: (sent: SentScene) => void,
): TemplateResult {
  const radios = scenes.map((sent) =>
    choice(sent.label, sent === chosen, () => choose(sent), "version"),
  );
  return html`<fieldset class="versions"><legend>Send it</legend>
    <div>${scenes.length > 1 ? radios : chosen.label}</div><small>${chosen.meaning}</small></fieldset>`;
}

/** An element made from the very attributes that are sent. */
export function preview(attributes: Attributes): TemplateResult {
  const element = document.createElement("carom-scene");
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.theme ??= "page";
  return html`<section class="preview" aria-label="Preview">${element}</section>`;
}
