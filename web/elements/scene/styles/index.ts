import drawing from "../../figure/drawing.css";
import bars from "./bars.css";
import controls from "./controls.css";
import explanation from "./explanation.css";
import fields from "./fields.css";
import liveValues from "./live-values.css";
import menuLayout from "./menu-layout.css";
import panels from "./panels.css";
import picture from "./picture.css";
import plot from "./plot.css";
import statusLine from "./status-line.css";
import task from "./task.css";

export const STYLES = [
  picture,
  controls,
  fields,
  bars,
  panels,
  plot,
  liveValues,
  statusLine,
  task,
  menuLayout,
  drawing,
  explanation,
];
