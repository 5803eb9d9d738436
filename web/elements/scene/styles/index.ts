import bars from "./bars.css";
import controls from "./controls.css";
import fields from "./fields.css";
import liveValues from "./live-values.css";
import noteBar from "./note-bar.css";
import panels from "./panels.css";
import picture from "./picture.css";
import plot from "./plot.css";
import statusLine from "./status-line.css";
import task from "./task.css";

export const SCENE_STYLES = [
  picture,
  controls,
  fields,
  bars,
  panels,
  plot,
  liveValues,
  statusLine,
  noteBar,
  task,
];
