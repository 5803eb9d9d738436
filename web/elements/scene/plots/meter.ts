import type { Sketch } from "../../../editor/sketch.js";
import { CaromError } from "../../../engine/error.js";
import type { Impact, Vector } from "../../../engine/types.js";
import { MOST_POINTS, PhasePaths } from "../../../measure/phase-paths.js";
import {
  type Pair,
  type Plotted,
  readPlot,
  withoutRepeats,
  writePlot,
} from "../../../measure/plot-words.js";
import { Gauge, parseQuantity, type Quantity } from "../../../measure/quantity.js";
import { type Row, Sampler, type Subscription } from "../../../measure/sampler.js";
import type { Run } from "../../../run/run.js";
import type { Drawing } from "../../../scene/drawing.js";
import { nameOf, unknownName } from "../../../scene/names.js";
import { clamp, lengthOf } from "../../../scene/vectors.js";
import { warn } from "../../warnings.js";
import { readPlotLeniently } from "../attributes/scene-warnings.js";
import type { Host } from "../host.js";
import type { Ui } from "../ui.js";

/** Seconds that a plot usually shows, and for which its data are kept. */
const PLOT_SPAN = 10;
const DATA_SPAN = 3600;
/** Seconds that a plot shows before the latest impact, at least. */
const LEAD_IN = 3;
/** Seconds that are kept of what is not plotted: a plot's span, before the furthest rewind. */
const SPARE_SPAN = 40;
const ENERGIES = ["kinetic", "potential", "energy"].map((word) => parseQuantity(word, ""));

interface MeterParts {
  host: Pick<Host, "options" | "write" | "forgetChoices">;
  ui: Pick<Ui, "shows" | "allows">;
  run: Run;
  sketch: Pick<Sketch, "drawing" | "events">;
}

/** A scene's quantities: their values now, and the past of those that are plotted. */
export class Meter {
  readonly #parts: MeterParts;
  readonly #sampler: Sampler;
  readonly #phasePaths: PhasePaths;
  /** Names that have been found, so that a body which has gone is not taken for a misspelling. */
  readonly #found = new Set<string>();
  /** What the reader has chosen to plot on each sheet that undo may return to. */
  readonly #choices = new Map<symbol | undefined, string>();
  #configuredFor?: string;
  /** `plot`, once it has been read. */
  plotted: Plotted = readPlot("");
  /** The quantities that are drawn against time: those of `plot`, and of `show="energy"`. */
  againstTime: Quantity[] = [];
  /** Those, and the quantities of the pairs. */
  quantities: Quantity[] = [];

  constructor(parts: MeterParts) {
    this.#parts = parts;
    const { run, sketch, host } = parts;
    const read = this.valuesOf.bind(this);
    this.#sampler = run.attach(new Sampler(run.world, read));
    this.#phasePaths = run.attach(new PhasePaths(run.world, read));
    sketch.events.on("changed", () => this.plot !== this.#configuredFor && this.configure());
    sketch.events.on("sheetChanged", () => {
      const chosen = this.#choices.get(sketch.drawing.sheet);
      if (chosen) host.write("plot", chosen);
      else host.forgetChoices(["plot"]);
    });
  }

  /** What is plotted: the attribute, where the reader's choice goes too, or else the scene's key. */
  get plot(): string | undefined {
    return this.#parts.host.options().plot ?? this.#parts.sketch.drawing.head.plot;
  }

  /** The drawing as it is saved or handed on, with what is plotted now as its `plot`. */
  get drawingWithPlot(): Drawing {
    const { drawing } = this.#parts.sketch;
    const { plot } = this;
    if (plot === drawing.head.plot) return drawing;
    const { plot: _, ...head } = drawing.head;
    return { ...drawing, head: plot === "none" ? head : { ...head, plot } };
  }

  get isPlotting(): boolean {
    return this.quantities.length > 0 || this.plotted.hasSpeeds;
  }

  /** Call when the options have changed. */
  configure(): void {
    const { ui } = this.#parts;
    this.#configuredFor = this.plot;
    this.plotted = readPlotLeniently(this.plot);
    const energies = ui.shows.has("energy") ? ENERGIES : [];
    this.againstTime = withoutRepeats([...this.plotted.quantities, ...energies]);
    this.quantities = withoutRepeats([...this.againstTime, ...this.plotted.pairs.flat()]);
    this.#phasePaths.follow(this.plotted.pairs);
    // A reader who switches Energy on sees what has just happened.
    const spare = ui.allows("settings") ? ENERGIES : [];
    this.#sampler.follow([
      ...spare.map((quantity): Subscription => [quantity, SPARE_SPAN]),
      ...this.quantities.map((quantity): Subscription => [quantity, DATA_SPAN]),
    ]);
  }

  /** A quantity's value, or nothing for a body that has left the world. Throws for one that was never there. */
  read(quantity: Quantity, place: string): number | undefined {
    const value = this.#gauge().read(quantity);
    const { name } = quantity;
    if (value !== undefined || name === undefined || this.#found.has(name)) return value;
    const { bodies } = this.#parts.sketch.drawing;
    // With no bodies, the scene may still be on its way.
    if (bodies.length === 0 || bodies.some((body) => nameOf(body) === name)) return undefined;
    throw unknownName(name, bodies, place);
  }

  /** Reads for a readout, which has no caller to throw to. */
  readOrWarn(text: string, place: string): number | undefined {
    try {
      return this.read(parseQuantity(text, place), place);
    } catch (error) {
      if (!(error instanceof CaromError)) throw error;
      warn(`<carom-scene> ${error.message}`);
      return undefined;
    }
  }

  /** The quantities' values, with NaN for each that cannot be read. */
  valuesOf(quantities: Quantity[], before?: readonly Impact[]): number[] {
    const gauge = this.#gauge(before);
    return quantities.map((quantity) => {
      try {
        return gauge.read(quantity) ?? Number.NaN;
      } catch (error) {
        if (!(error instanceof CaromError)) throw error;
        return Number.NaN;
      }
    });
  }

  /** Seconds that a plot shows. It reaches further back rather than lose sight of the latest impact. */
  get span(): number {
    const { host, run } = this.#parts;
    const { time } = run.world;
    const { impactAt = time } = this.#sampler;
    const usual = Math.min(PLOT_SPAN, host.options().loop || PLOT_SPAN);
    return clamp(time - Math.max(0, impactAt - LEAD_IN), usual, DATA_SPAN);
  }

  rows(quantities = this.quantities, seconds = DATA_SPAN, most?: number): Row[] {
    return this.#sampler.rows(quantities, seconds, most);
  }

  /** A phase plot's points, as [across, up]. Samples stand in for the time before the pair was made. */
  pathOf(pair: Pair): Vector[] {
    const rows = this.#phasePaths.rowsOf(pair);
    const isWhole = rows[0].time === 0 || rows.length > MOST_POINTS;
    const sampled = isWhole ? [] : this.rows(pair.toReversed(), SPARE_SPAN);
    const earlier = sampled.filter(({ time }) => time < rows[0].time);
    return [...earlier, ...rows].map(({ values }) => values as Vector);
  }

  /** The speed of every ball. */
  speeds(): number[] {
    const { world, departed } = this.#parts.run;
    const { count, velocities } = world.ballArrays();
    return [
      ...departed.balls().map(({ velocity }) => lengthOf(velocity)),
      ...Array.from({ length: count }, (_, i) =>
        Math.hypot(velocities[2 * i], velocities[2 * i + 1]),
      ),
    ];
  }

  plots(label: string): boolean {
    return this.plotted.quantities.some((each) => each.label === label);
  }

  /** Writes the reader's choice into the `plot` attribute. */
  choose(changes: Partial<Plotted>): void {
    const plot = writePlot({ ...this.plotted, ...changes });
    this.#choices.set(this.#parts.sketch.drawing.sheet, plot);
    this.#parts.host.write("plot", plot);
  }

  flip(label: string): void {
    const others = this.plotted.quantities.filter((each) => each.label !== label);
    const added = this.plots(label) ? [] : [parseQuantity(label, "plot")];
    this.choose({ quantities: [...others, ...added] });
  }

  /** Plots the last quantity but one against the last, or else a pair's against time again. */
  flipPair(): void {
    const { quantities, pairs } = this.plotted;
    const [up, across] = quantities.slice(-2);
    if (across)
      this.choose({ quantities: quantities.slice(0, -2), pairs: [...pairs, [up, across]] });
    else this.choose({ quantities: [...quantities, ...pairs.flat()], pairs: [] });
  }

  /** A plot follows a body to its new name, and loses it with its name. */
  rename(from: string | undefined, to: string | undefined): void {
    const { quantities, pairs } = this.plotted;
    if (from === undefined || !this.quantities.some(({ name }) => name === from)) return;
    const renamed = (quantity: Quantity): Quantity[] => {
      if (quantity.name !== from) return [quantity];
      return to === undefined ? [] : [parseQuantity(`${to}.${quantity.field}`, "plot")];
    };
    this.choose({
      quantities: quantities.flatMap(renamed),
      pairs: pairs.map((pair) => pair.flatMap(renamed)).filter((it) => it.length === 2) as Pair[],
    });
  }

  #gauge(before?: readonly Impact[]): Gauge {
    return new Gauge(this.#parts.run, (name) => this.#find(name), before);
  }

  #find(name: string): number | undefined {
    const id = this.#parts.run.world.find(name) ?? this.#findInDrawing(name);
    if (id !== undefined) this.#found.add(name);
    return id;
  }

  /** On the way to a rewound moment, a body may not yet have the name that it was given later. */
  #findInDrawing(name: string): number | undefined {
    const { run, sketch } = this.#parts;
    const body = sketch.drawing.bodies.find((each) => nameOf(each) === name);
    return body && run.livingIdOf(body);
  }
}
