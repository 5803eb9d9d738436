// scripts/bundle.js runs this only where there is a DOM, and only once a page.

// The fallback comes first, so that it runs even if loading Lit ends the script.
import "./fallback.js";
import { CaromElement } from "./base.js";
import { defineFallbacks, TOO_OLD } from "./fallback.js";
import { CaromFigure } from "./figure/carom-figure.js";
import { CaromScene } from "./scene/carom-scene.js";
import { isNewEnough } from "./support.js";

export type { CaromFigureElement } from "./figure/types.js";
export type { CaromFigureProps, CaromSceneProps } from "./jsx/types.js";
export type { CaromSceneElement } from "./types.js";

if (isNewEnough()) {
  CaromElement.define("carom-scene", CaromScene);
  CaromElement.define("carom-figure", CaromFigure);
} else defineFallbacks(TOO_OLD);
