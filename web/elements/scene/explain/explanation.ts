// The bounce at which time stands: arrows over the scene, and the formula in a panel.

import { html, render } from "lit";
import { X } from "lucide";
import type { ToolController } from "../../../editor/tool-controller.js";
import type { Box, Impact, Vector } from "../../../engine/types.js";
import type { Diagram } from "../../../figures/diagram.js";
import {
  analyseBounce,
  type BounceAnalysis,
  isStillInContact,
} from "../../../figures/explained/analysis.js";
import { drawAnalysis } from "../../../figures/explained/index.js";
import { separateParallelArrows } from "../../../figures/layout/parallel-arrows.js";
import { isInside, overlapOf, placeNear, type Rect } from "../../../figures/layout/rects.js";
import { isArrow } from "../../../figures/layout/svg-paths.js";
import type { Player } from "../../../playback/player.js";
import type { Run } from "../../../run/run.js";
import { boxAround, holds } from "../../../scene/extent.js";
import { tuple } from "../../../scene/numerals.js";
import { between, clamp, minus, plus, times } from "../../../scene/vectors.js";
import type { Camera } from "../../../view/camera.js";
import type { Stage } from "../../../view/stage.js";
import { ViewLoan } from "../../../view/view-loan.js";
import { formula, inPixels, picture } from "../../figure/drawing.js";
import { formatValue } from "../../figure/notation.js";
import { textMeasurer } from "../../figure/text-size.js";
import { iconButton } from "../bars/widgets.js";
import type { Word } from "../english.js";
import { boxOf, coversOf, findAll } from "../layout/dom-boxes.js";
import type { Ui } from "../ui.js";

/** Pixels: the fastest velocity's arrow is as long as there is room for, between these. */
const [SHORTEST, LONGEST] = [56, 220];
/** Pixels around an arrow's end that should be free, for its label. */
const END_ROOM: Vector = [18, 24];

export interface ExplanationParts {
  ui: Ui;
  run: Run;
  player: Player;
  controller: Pick<ToolController, "isDown">;
  stage: Stage;
}

interface Open {
  bounce?: Impact;
  /** The reader may edit the world while it stands, so this is taken once. */
  account?: BounceAnalysis;
  loan: ViewLoan;
  /** The place that the other panels left when room was last made for the arrows. */
  settledIn?: string;
}

const opened = new WeakMap<Stage, Open>();

function accountIn(parts: ExplanationParts): BounceAnalysis | undefined {
  const { player, run, stage } = parts;
  const bounce =
    player.bounce && isStillInContact(run.world, player.bounce) ? player.bounce : undefined;
  if (bounce !== player.bounce) queueMicrotask(() => player.bounce && player.dismiss());
  const open = opened.get(stage);
  if (open?.bounce !== bounce) {
    open?.loan.giveBack();
    const account = bounce && analyseBounce(run.world, bounce);
    opened.set(stage, { bounce, account, loan: new ViewLoan(stage) });
  }
  return opened.get(stage)?.account;
}

function sheetFor(account: BounceAnalysis, { scale }: Camera, pixels: number): Diagram {
  return drawAnalysis(account, pixels / scale, clamp(pixels / 4, 28, 44) / scale);
}

function patchOf([left, top, right, bottom]: Box): Rect {
  const center = between([left, top], [right, bottom]);
  return { center, half: minus([right, bottom], center) };
}

function endsOf({ parts }: Diagram, camera: Camera): Vector[] {
  const arrows = parts.filter((part) => isArrow(part) && !part.canSlide);
  const drawn = arrows.map((part) => inPixels(part, (point) => camera.toPixels(point)));
  return separateParallelArrows(drawn).flatMap(({ points }) => points);
}

/** The view that is slid, by as little as it can be, until the arrows' ends are in the open. */
function viewWithRoom(camera: Camera, ends: Vector[], covered: Rect[]): Box {
  const { center, half: tight } = patchOf(boxAround(ends));
  const half = plus(tight, END_ROOM);
  const size: Vector = [camera.width, camera.height];
  return camera.viewAfter(center, placeNear({ center, half }, size, covered).center);
}

/** The arrows stand on the normal's side of the ball, and the panel takes the corner furthest away. */
function chooseCorner(
  place: Element,
  box: Box,
  camera: Camera,
  { first, normal }: BounceAnalysis,
): void {
  const [x, y] = camera.toPixels(first.ball.position);
  const [leanX, leanY] = times(normal, SHORTEST / 2);
  const [middleX, middleY] = patchOf(box).center;
  place.classList.toggle("left", x + leanX > middleX);
  place.classList.toggle("low", y - leanY < middleY);
}

function paint(parts: ExplanationParts, account: BounceAnalysis): void {
  const { stage, controller } = parts;
  const { camera } = stage;
  const [overlay, place] = findAll(stage, ".arrows, .explanation");
  const open = opened.get(stage);
  if (!place || open?.account !== account) return;
  const placeBox = boxOf(stage, place);
  chooseCorner(place, placeBox, camera, account);
  const size: Vector = [camera.width, camera.height];
  const covered = coversOf(stage).map(patchOf);
  const isFree = (center: Vector): boolean =>
    isInside({ center, half: END_ROOM }, size) &&
    !covered.some((patch) => overlapOf({ center, half: END_ROOM }, patch));
  let pixels = LONGEST;
  const shortest = clamp(Math.min(...size) / 5, SHORTEST, LONGEST / 2);
  const fits = (): boolean => endsOf(sheetFor(account, camera, pixels), camera).every(isFree);
  while (pixels > shortest && !fits()) pixels *= 0.95;
  const sheet = sheetFor(account, camera, pixels);
  if (open.settledIn !== `${placeBox}` && !controller.isDown && !fits()) {
    open.loan.borrow(viewWithRoom(camera, endsOf(sheet, camera), covered));
    parts.ui.refresh();
  }
  open.settledIn = `${placeBox}`;
  const toPixels = (point: Vector): Vector => camera.toPixels(point);
  const lettering = { symbols: parts.ui.options.symbols, say: String };
  const measure = textMeasurer(overlay);
  render(picture(sheet.parts, sheet, lettering, { size, toPixels, covered, measure }), overlay);
}

export function explanationPicture(parts: ExplanationParts): unknown {
  const account = accountIn(parts);
  const { scale, width, height, visible } = parts.stage.camera;
  if (!account || !(scale > 0) || !holds(visible, account.first.ball.position)) return undefined;
  queueMicrotask(() => paint(parts, account));
  // In print the SVG is scaled just as the canvases are.
  return html`<svg class="arrows" viewBox="0 0 ${width} ${height}" aria-hidden="true"></svg>`;
}

function remarkOn({ second, restitution, isFromCustomRule }: BounceAnalysis): Word | undefined {
  if (isFromCustomRule) return "ruled";
  if (restitution === undefined) return "shared";
  if (second.ball) return "kept";
  return second.before.some(Boolean) ? "moving" : undefined;
}

function panel(parts: ExplanationParts, account: BounceAnalysis): unknown {
  const { say, symbols } = parts.ui.options;
  const { first, second } = account;
  const sheet = drawAnalysis(account, 1, 1);
  const angleIn = formatValue("angleIn", sheet.values.angleIn);
  const angleOut = formatValue("angleOut", sheet.values.angleOut);
  const spoken = second.ball
    ? say("relative", { first: tuple(first.after), second: tuple(second.after) })
    : "angleIn" in sheet.values && say("angles", { angleIn, angleOut });
  const remark = remarkOn(account);
  const close = (): void => {
    const { player } = parts;
    // A reader with no play button would otherwise be left with a scene that never moves.
    if (parts.ui.allows("play")) player.dismiss();
    else player.play();
    parts.ui.focus();
  };
  return html`<div class="panel ${second.ball ? "pair" : ""}" part="panel explanation">
    <div class="heading"><b>${say("explanation")}</b>
      <span>${iconButton(parts.ui, { word: "close", icon: X, run: close })}</span></div>
    ${formula(sheet.rows, sheet, { symbols, say: (word) => say(word as Word) })}
    <small><span class=${second.ball ? "unseen" : "angles"}>${spoken || ""}</span> ${remark && say(remark, symbols)}</small>
  </div>`;
}

/** The region is always there, since a screen reader announces only changes to a region that it knows. */
export function explanationPanel(parts: ExplanationParts): unknown {
  const account = accountIn(parts);
  return html`<div class="explanation"
    aria-live="polite">${account && panel(parts, account)}</div>`;
}
