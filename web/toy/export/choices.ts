// What the Export dialog asks, and the shot that the answers make.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Vector } from "../../engine/types.js";
import { clamp } from "../../scene/vectors.js";
import { choice, radios } from "../dialog.js";
import { type ReaderChoices, readerFields, usualChoices } from "../sharing/reader-choices.js";
import { type Sender, type SentScene, sceneChooser } from "../sharing/scene-choice.js";
import { clipFromStart, recentClip } from "./clip.js";
import type { Shot } from "./replay.js";

export const KINDS = {
  "Web page": "One file that runs offline. Mail it, or upload it to a course site.",
  Video: "1080p at 60 frames a second, for slides and sharing.",
  SVG: "A sharp figure with no script, for a README, a blog or a wiki.",
  Picture: "A PNG of this moment, as it is on screen.",
};

/** CSS pixels. The video has more, so that ink and labels are as bold as on a laptop's screen. */
const SHAPES = { Wide: [960, 540], Square: [720, 720], Upright: [540, 960] };
/** Pixels: the longer side of a moving SVG's picture, and the width of its plots. */
const [FIGURE_SIDE, PLOTS_WIDTH] = [720, 300];
const [USUAL_SECONDS, MOST_SECONDS] = [10, 120];

const [FROM_START, RECENT] = ["From the start", "What I just did"] as const;
const SYSTEMS = "The reader's";

export interface Choices extends ReaderChoices {
  kind: keyof typeof KINDS;
  isRecent: boolean;
  seconds: number;
  shape: keyof typeof SHAPES;
  hasSound: boolean;
  motion: "Moving" | "Still";
  theme: "Light" | "Dark";
  pageTheme: "Light" | "Dark" | typeof SYSTEMS;
}

export type Change = (changes: Partial<Choices>) => void;

export function firstChoices({ element, editor }: Sender, sent: SentScene): Choices {
  // Poured balls are in no drawing, so from the start they would be missing.
  const hasPoured = editor.parts.run.log.entries.some(({ action }) => !action.edit);
  const recentSeconds = hasPoured ? Math.ceil(recentClip(editor).seconds) : 0;
  return {
    ...usualChoices(sent, editor.isPlotting),
    kind: "Web page",
    isRecent: recentSeconds > 0,
    seconds: recentSeconds || USUAL_SECONDS,
    shape: "Wide",
    hasSound: true,
    motion: "Moving",
    theme: element.shadowRoot?.querySelector(".frame.dark") ? "Dark" : "Light",
    pageTheme: SYSTEMS,
  };
}

export function pageThemeOf({ pageTheme }: Choices): string {
  return pageTheme === SYSTEMS ? "auto" : pageTheme.toLowerCase();
}

/** A figure has the shape of the view, with room for any plots beside it. */
function figureSizeOf({ editor }: Sender): Vector {
  const [left, bottom, right, top] = editor.view;
  const ratio = clamp((right - left) / (top - bottom), 1 / 2, editor.isPlotting ? 2 : 3);
  const width = FIGURE_SIDE * Math.min(1, ratio);
  const plotsWidth = editor.isPlotting ? PLOTS_WIDTH : 0;
  return [Math.round(width) + plotsWidth, Math.round(width / ratio)];
}

export function shotOf(page: Sender, { kind, isRecent, seconds, shape, theme }: Choices): Shot {
  return {
    source: page.element,
    clip: isRecent ? recentClip(page.editor, seconds) : clipFromStart(seconds),
    size: kind === "Video" ? (SHAPES[shape] as Vector) : figureSizeOf(page),
    theme: theme.toLowerCase(),
  };
}

/** The preview starts again only once the slider has been let go. */
function showSeconds({ target }: Event): void {
  const { nextElementSibling, value } = target as HTMLInputElement;
  (nextElementSibling as Element).textContent = `${value} s`;
}

function clipFields(page: Sender, choices: Choices, change: Change): TemplateResult {
  const { isRecent, seconds, theme } = choices;
  const recentSeconds = Math.ceil(recentClip(page.editor).seconds);
  const sources = recentSeconds > 0 ? [FROM_START, RECENT] : [FROM_START];
  const choose = (source: string): void =>
    change({
      isRecent: source === RECENT,
      seconds: source === RECENT ? recentSeconds : USUAL_SECONDS,
    });
  const slide = ({ target }: Event): void =>
    change({ seconds: (target as HTMLInputElement).valueAsNumber });
  return html`${radios("Show", sources, isRecent ? RECENT : FROM_START, choose)}
    <fieldset><legend>${isRecent ? "The last" : "Length"}</legend><label>
      <input type="range" aria-label="Length in seconds" min="1" max=${isRecent ? recentSeconds : MOST_SECONDS}
        .value=${live(`${seconds}`)} @input=${showSeconds} @change=${slide}><span class="seconds"
        .textContent=${live(`${seconds} s`)}></span></label></fieldset>
    ${radios("Theme", ["Light", "Dark"], theme, (next) => change({ theme: next }))}`;
}

/** The fields of the kind that is chosen. */
export function fieldsOf(
  page: Sender,
  scenes: SentScene[],
  choices: Choices,
  change: Change,
): unknown {
  const { kind, sent, pageTheme, shape, hasSound, motion } = choices;
  if (kind === "Web page") {
    return html`${sceneChooser(scenes, sent, (next) => change({ sent: next }))}
      ${readerFields(choices, page.editor.isPlotting, change)}
      ${radios("Theme", [SYSTEMS, "Light", "Dark"], pageTheme, (next) => change({ pageTheme: next }))}`;
  }
  if (kind === "Video") {
    const shapes = Object.keys(SHAPES) as Choices["shape"][];
    return html`${radios("Shape", shapes, shape, (next) => change({ shape: next }))}
      ${clipFields(page, choices, change)}
      ${choice("Sound", hasSound, () => change({ hasSound: !hasSound }))}`;
  }
  if (kind === "Picture") return undefined;
  const stillNote = html`<small>This moment, with any explained bounce, for print.</small>`;
  return html`${radios("Form", ["Moving", "Still"], motion, (next) => change({ motion: next }))}
    ${motion === "Moving" ? clipFields(page, choices, change) : stillNote}`;
}
