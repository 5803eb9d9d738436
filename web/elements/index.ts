import { CaromScene } from "./carom-scene.js";

export type { CaromSceneElement } from "./types.js";

if (!customElements.get("carom-scene")) customElements.define("carom-scene", CaromScene);
