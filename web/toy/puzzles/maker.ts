// The dialog in which a drawing is given a task.

import { html, type TemplateResult } from "lit";
import { whyUnsolvable } from "../../elements/scene/task/unsolvable.js";
import type { Scene, Task, Zone } from "../../engine/types.js";
import { centerOf } from "../../scene/extent.js";
import { tuple } from "../../scene/numerals.js";
import { titleOf } from "../../scene/presets.js";
import { boxOfZone } from "../../scene/zones.js";
import { openDialog } from "../dialog.js";

const USUAL_TASK: Task = { text: "Get a ball into the green zone.", walls: 1 };
const NO_ZONE = "A puzzle needs a zone for the balls to reach. You will draw that next.";
const NO_BALLS = "The player cannot add balls, so place one, or an emitter, before you share it.";
const NO_GOAL = "Give at least one zone a number of balls, or the puzzle cannot be solved.";

export interface Answers {
  title?: string;
  /** With no task, the drawing stops being a puzzle. */
  task?: Task;
  /** The goal of each zone, in order. */
  goals: (number | undefined)[];
}

function nameOfZone(zone: Zone): string {
  return zone.label ?? zone.name ?? `Zone at ${tuple(centerOf(boxOfZone(zone)), 1)}`;
}

function numberField(name: string, label: string, value?: number): TemplateResult {
  return html`<label>${label}<input name=${name} type="number" min="0" max="1e9"
    step=${name === "ink" ? "any" : 1} placeholder=${name.startsWith("goal") ? "none" : "any"}
    .value=${`${value ?? ""}`}></label>`;
}

function answersIn(form: HTMLFormElement, zoneCount: number): Answers {
  const fields = new FormData(form);
  const text = (name: string): string => `${fields.get(name)}`.trim();
  const limit = (name: string): object | undefined =>
    text(name) ? { [name]: Number(text(name)) } : undefined;
  return {
    title: text("title") || undefined,
    task: { text: text("text"), ...limit("walls"), ...limit("ink") },
    goals: Array.from({ length: zoneCount }, (_, i) => Number(text(`goal-${i}`)) || undefined),
  };
}

/** A warning if these goals need more balls than the scene has. */
function shortfall(scene: Scene, goals: Answers["goals"]): string {
  const zones = scene.zones?.map((zone, i) => ({ ...zone, goal: goals[i] }));
  const cause = goals.some(Boolean) && whyUnsolvable({ ...scene, zones });
  return cause ? `This puzzle cannot be solved, since ${cause}.` : "";
}

/** The puzzle that the dialog edits. */
interface Maker {
  /** The scene on show, without the reader's attempt at its task. */
  readonly scene: Scene;
  draft(answers: Answers): void;
  play(): void;
  drawZone(): void;
}

export function openPuzzleDialog(maker: Maker): void {
  const { scene } = maker;
  const { zones = [], task = USUAL_TASK } = scene;
  const hasGoal = zones.some((zone) => zone.goal);
  const hasBalls = Boolean(scene.balls?.length || scene.emitters?.length);
  openDialog(scene.task ? "Edit this puzzle" : "Make a puzzle", ({ close }) => {
    const finish = (answers: Answers, then?: () => void): void => {
      close();
      maker.draft(answers);
      then?.();
    };
    const warn = (form: HTMLFormElement, text: string): void => {
      (form.querySelector("[role=alert]") as Element).textContent = text;
    };
    const checkGoals = ({ currentTarget }: Event): void => {
      const form = currentTarget as HTMLFormElement;
      warn(form, shortfall(scene, answersIn(form, zones.length).goals));
    };
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      const answers = answersIn(form, zones.length);
      if (zones.length === 0) finish(answers, () => maker.drawZone());
      else if (event.submitter?.matches(".edit")) finish(answers);
      else if (answers.goals.some(Boolean)) finish(answers, () => maker.play());
      else warn(form, NO_GOAL);
    };
    const given = zones.map(({ goal }) => goal);
    const remove = (): void => finish({ title: scene.title, goals: given });
    const goals = zones.map((zone, i) =>
      numberField(`goal-${i}`, nameOfZone(zone), hasGoal || i < zones.length - 1 ? zone.goal : 1),
    );
    return html`<form class="maker" @submit=${submit} @input=${checkGoals}>
      <label class="wide">Title
        <input name="title" maxlength="80" autocomplete="off" .value=${titleOf(scene) ?? ""}></label>
      <label class="wide">What to do
        <input name="text" required pattern=".*\\S.*" autocomplete="off" .value=${task.text}></label>
      <fieldset><legend>The most that the player may draw</legend>
        ${numberField("walls", "Walls", task.walls)}${numberField("ink", "Ink, in metres", task.ink)}
      </fieldset>
      ${zones.length > 0 ? html`<fieldset><legend>How many balls must enter</legend>${goals}</fieldset>` : html`<p>${NO_ZONE}</p>`}
      ${hasBalls ? undefined : html`<p>${NO_BALLS}</p>`}
      <p role="alert" .textContent=${shortfall(scene, given)}></p>
      <footer>
        <button class="main">${zones.length > 0 ? "Try it" : "Draw the zone"}</button>
        <button class="edit" ?hidden=${zones.length === 0}>Change the scene</button>
        <button type="button" ?hidden=${!scene.task} @click=${remove}>Remove the task</button>
      </footer></form>`;
  });
}
