// The two forms in which a scene can be sent, and what both dialogs show of them.
import { html, type TemplateResult } from "lit";
import { withoutAttempt } from "../../editor/attempt.js";
import { CaromScene } from "../../elements/scene/carom-scene.js";
import type { CaromSceneElement } from "../../elements/types.js";
import type { Scene } from "../../engine/types.js";
import { type Drawing, sceneOf } from "../../scene/drawing.js";
import { encodeLink } from "../../scene/link.js";
import { choice } from "../dialog.js";
import { sceneAsItIsNow, sceneFromStart } from "./sent-scenes.js";
import type { Attributes } from "./snippet.js";

export interface Version {
  label: string;
  meaning: string;
  scene: Scene;
  /** As in a link. */
  code: string;
}

async function versionOf(label: string, meaning: string, scene: Scene): Promise<Version> {
  return { label, meaning, scene, code: await encodeLink(scene) };
}

/** The reader's attempt is never sent as a part of the puzzle. */
function puzzleVersionsOf(drawing: Drawing): Promise<Version[]> {
  const puzzle = withoutAttempt(drawing);
  const { task: _, ...attempt } = sceneOf(drawing);
  const hasAttempt = puzzle.bodies.length < drawing.bodies.length;
  const meaning = attempt.zones?.some((zone) => zone.goal)
    ? "It starts with none of the walls that solve it."
    : "It cannot be solved yet, since no zone has a goal.";
  return Promise.all([
    versionOf("As a puzzle", meaning, sceneOf(puzzle)),
    ...(hasAttempt ? [versionOf("With my walls", "A scene to watch, with no task.", attempt)] : []),
  ]);
}

/** The usual one comes first. */
export function versionsOf(element: CaromSceneElement): Promise<Version[]> {
  const editor = CaromScene.editorOf(element);
  const { drawing } = editor;
  if (drawing.head.task) return puzzleVersionsOf(drawing);
  return Promise.all([
    versionOf(
      "From the start",
      "The drawing runs afresh, without any poured balls.",
      sceneFromStart(drawing),
    ),
    versionOf(
      "As it is now",
      "Every ball goes on from this moment.",
      sceneAsItIsNow(element.world, editor),
    ),
  ]);
}

/** What is sent beside the scene. */
export function plotOf({ plot }: CaromSceneElement): Attributes {
  return plot && plot !== "none" ? { plot } : {};
}

export function versionChooser(
  versions: Version[],
  chosen: Version,
  choose: (version: Version) => void,
): TemplateResult {
  const radios = versions.map((version) =>
    choice(version.label, version === chosen, () => choose(version), "version"),
  );
  return html`<fieldset class="versions"><legend>Send it</legend>
    <div>${radios}</div><small>${chosen.meaning}</small></fieldset>`;
}

/** An element made from the very attributes that are sent. */
export function preview(attributes: Attributes): TemplateResult {
  const element = document.createElement("carom-scene");
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.theme = "page";
  return html`<section class="preview" aria-label="Preview">${element}</section>`;
}

export function localOnlyNote(): TemplateResult | undefined {
  const isLocal = location.protocol === "file:" || /^(localhost|127\.)/.test(location.hostname);
  if (!isLocal) return undefined;
  return html`<p>This copy of Carom is on your own computer, so its address works only here.</p>`;
}
