// Makes one scene's parts and connects them. Each part declares what it uses, and none imports this.

import { Sketch } from "../../editor/sketch.js";
import { ToolController } from "../../editor/tool-controller.js";
import { isStillInContact } from "../../figures/explained/analysis.js";
import { BallWatcher } from "../../playback/ball-watcher.js";
import { Player } from "../../playback/player.js";
import { Recorder } from "../../playback/recorder.js";
import { Run } from "../../run/run.js";
import type { Drawing } from "../../scene/drawing.js";
import { Stage } from "../../view/stage.js";
import { type Commands, commandsFor } from "./commands.js";
import { chooseBounce, isNoticeable, mayBounceWithin } from "./explain/bounce-choice.js";
import { Explanation } from "./explain/explanation.js";
import { FrameLoop } from "./frame/frame-loop.js";
import { Painter } from "./frame/painter.js";
import { RuleGuard } from "./frame/rule-guard.js";
import { Sound } from "./frame/sound.js";
import { TimeEvents } from "./frame/time-events.js";
import type { Host } from "./host.js";
import { Framing } from "./layout/framing.js";
import { InspectorPlace } from "./layout/inspector-place.js";
import { Meter } from "./plots/meter.js";
import { StatusLine } from "./status-line.js";
import { Puzzle } from "./task/puzzle.js";
import { Ui } from "./ui.js";

/** All the parts of one scene. Only the element holds them all. */
export interface SceneParts {
  host: Host;
  run: Run;
  recorder: Recorder;
  player: Player;
  watcher: BallWatcher;
  sketch: Sketch;
  controller: ToolController;
  stage: Stage;
  status: StatusLine;
  sound: Sound;
  ui: Ui;
  meter: Meter;
  puzzle: Puzzle;
  framing: Framing;
  painter: Painter;
  timeEvents: TimeEvents;
  frames: FrameLoop;
  commands: Commands;
  explanation: Explanation;
  inspectorPlace: InspectorPlace;
  ruleGuard: RuleGuard;
}

export function assemble(host: Host): SceneParts {
  const run = new Run();
  const recorder = new Recorder(run);
  const watcher = new BallWatcher(run);
  const stage = new Stage(() => frames.request());
  const sound = new Sound(() => frames.request());
  const status = new StatusLine(() => host.update());
  const player: Player = new Player(run, recorder, {
    isNoticeable: (impact) => isNoticeable(stage.camera, impact),
    isStillInContact: (impact) => isStillInContact(run.world, impact),
    choose: () => chooseBounce({ run, sketch, stage, watcher }),
    mayComeWithin: (seconds) => mayBounceWithin(seconds, run, stage.camera),
  });
  const sketch = new Sketch(run, recorder, player);
  const controller: ToolController = new ToolController({
    run,
    player,
    sketch,
    stage,
    allows: (control) => ui.allows(control),
    newText: () => ui.say("text"),
  });
  const ui = new Ui({ host, sketch, controller, stage, status, sound });
  const core = {
    host,
    run,
    recorder,
    player,
    watcher,
    sketch,
    controller,
    stage,
    status,
    sound,
    ui,
  };

  const meter = new Meter(core);
  const puzzle = new Puzzle(core);
  const explanation = new Explanation(run, player);
  const framing = new Framing({ ...core, explanation });
  const painter = new Painter({ ...core, puzzle, framing });
  const timeEvents = new TimeEvents(run.world, (type) => host.fire(type));
  const frames: FrameLoop = new FrameLoop({ ...core, meter, puzzle, painter, timeEvents });
  const commands = commandsFor({ ...core, framing, timeEvents });
  const inspectorPlace = new InspectorPlace(core);
  const ruleGuard = new RuleGuard(run, status, host);

  run.events.on("started", () => ui.refresh());
  player.events.on("willRewind", () => controller.cancel());
  player.events.on("foundNoBounce", () => status.tell("noBounce"));
  player.events.on("changed", () => {
    host.write("paused", !player.isPlaying);
    watcher.markActive();
    ui.refresh();
  });
  sketch.events.on("changed", () => ui.refresh());
  sketch.events.on("committed", (changesDrawing) => changesDrawing && host.fire("carom-change"));
  sketch.events.on("sheetChanged", () => {
    keepToTools(core);
    framing.fit();
  });
  return {
    ...core,
    meter,
    puzzle,
    framing,
    painter,
    timeEvents,
    frames,
    commands,
    explanation,
    inspectorPlace,
    ruleGuard,
  };
}

function keepToTools({ ui, controller }: Pick<SceneParts, "ui" | "controller">): void {
  if (!ui.tools.includes(controller.tool)) controller.tool = ui.tools[0] ?? "draw";
}

/** Call when the host's options have changed. */
export function followOptions(parts: SceneParts): void {
  const { sketch, player, recorder, meter, sound, stage, ui } = parts;
  sketch.isLocked = ui.options.isLocked;
  player.speed = ui.options.speed;
  player.stopsAtEachBounce = ui.options.stopsAtEachBounce;
  recorder.isOn = ui.allows("rewind");
  meter.configure();
  keepToTools(parts);
  sound.isOn = ui.options.hasSound;
  stage.invalidateScenery();
}

/** Brings up to date what the templates read, since rendering itself changes nothing. */
export function prepareRendering({
  explanation,
  inspectorPlace,
  status,
  player,
}: SceneParts): void {
  explanation.update();
  inspectorPlace.update();
  status.hasHadNews ||= player.isSlow;
}

/** Starts a drawing, with no history. */
export function openDrawing(parts: SceneParts, drawing: Drawing): void {
  const { sketch, controller, frames, status, framing, ui } = parts;
  controller.cancel();
  sketch.open(drawing);
  // Most tasks want a wall at an exact slope.
  controller.tool = sketch.hasTask && ui.allows("line") ? "line" : (ui.tools[0] ?? "draw");
  if (frames.isLive) status.tell();
  framing.fit();
}

export function dispose({ frames, status, sound, run }: SceneParts): void {
  frames.isLive = false;
  status.clear();
  sound.isOn = false;
  run.world.dispose();
}
