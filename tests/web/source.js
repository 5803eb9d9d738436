// The scene layer is not public, so the tests bundle it from its TypeScript.
import { bundleOf } from "./bundle.js";

const MODULES = [
  "editor/attempt",
  "editor/steps",
  "editor/sketch",
  "editor/stroke",
  "editor/tool-controller",
  "editor/tools/balls",
  "editor/tools/index",
  "editor/tools/select",
  "editor/typed-number",
  "measure/phase-paths",
  "measure/plot-words",
  "measure/quantity",
  "measure/sampler",
  "engine/error",
  "engine/world",
  "figures/kinds/index",
  "scene/attributes",
  "scene/drawing",
  "scene/link",
  "scene/outline",
  "scene/parse",
  "scene/presets",
  "scene/vectors",
  "scene/write",
  "playback/ball-watcher",
  "playback/clock",
  "playback/player",
  "playback/recorder",
  "run/linked-list",
  "run/run",
  "run/trail-curves",
  "playback/timeline",
  "toy/puzzles/catalogue",
  "toy/sharing/sent-scenes",
  "view/camera",
];

const script = await bundleOf(MODULES, { format: "esm", target: "node20" });

// The name keeps the whole address out of stack traces.
const code = Buffer.from(`${script}//# sourceURL=${import.meta.url}.bundle`);
export default await import(`data:text/javascript;base64,${code.toString("base64")}`);
