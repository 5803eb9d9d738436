import type { CaromError } from "../engine/error.js";
import type { Scene } from "../engine/types.js";
import type { World } from "../engine/world.js";

export interface CaromSceneElement extends HTMLElement {
  /** A copy of the drawing. Set a scene, or its JSON, to start that one. */
  get scene(): Scene;
  set scene(scene: Scene | string);
  /** The running world. A new scene, `reset()` and Clear dispose of it and make another. */
  readonly world: World;
  play(): void;
  pause(): void;
  /** Runs the drawing again from its start. */
  reset(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "carom-scene": CaromSceneElement;
  }

  interface GlobalEventHandlersEventMap {
    "carom-ready": CustomEvent<null>;
    "carom-change": CustomEvent<null>;
    "carom-error": CustomEvent<CaromError>;
  }
}
