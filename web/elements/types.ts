import type { CaromError } from "../engine/error.js";
import type { Ball, Box, Impact, Scene, Vector, Wall, WorldEvent } from "../engine/types.js";
import type { World } from "../engine/world.js";

/** Each attribute has a property. Setting one sets the attribute, and `null` removes it. */
export interface CaromSceneElement extends HTMLElement {
  /** A copy of the drawing. Set a scene, its JSON or a link's code to start that one. */
  get scene(): Scene;
  set scene(scene: Scene | string | null);
  /** The running world: the same object for as long as the element stays in the page. */
  readonly world: World;
  /** Called at each impact on a wall. Its result replaces the ball's velocity. */
  bounceRule: ((impact: Impact) => Vector) | null;
  preset: string | null;
  src: string | null;
  controls: string | null;
  show: string | null;
  plot: string | null;
  pauseOn: string | null;
  theme: string | null;
  paused: boolean;
  locked: boolean;
  sound: boolean;
  standalone: boolean;

  /** These six read the value that is in force. */
  independent: boolean;
  get gravity(): Vector;
  set gravity(gravity: Vector | number | string | null);
  get restitution(): number;
  set restitution(restitution: number | string | null);
  get friction(): number;
  set friction(friction: number | string | null);
  get rollingResistance(): number;
  set rollingResistance(rollingResistance: number | string | null);
  get tableFriction(): number;
  set tableFriction(tableFriction: number | string | null);

  get walls(): string | null;
  set walls(walls: (Wall | Vector[])[] | string | null);
  get balls(): string | null;
  set balls(balls: (Ball | Vector)[] | string | null);
  get view(): string | null;
  set view(view: Box | string | null);
  get speed(): number;
  set speed(speed: number | string | null);
  /** Seconds, or `true` for "when all is still". */
  get loop(): boolean | number;
  set loop(loop: boolean | number | string | null);
  get symbols(): string | null;
  set symbols(symbols: Record<string, string> | string | null);
  get words(): string | null;
  set words(words: Record<string, string> | string | null);

  play(): void;
  pause(): void;
  /** Runs the drawing again from its start. */
  reset(): void;
  /** Jumps to the next bounce, and pauses there. */
  nextBounce(): void;
  /** The value now of a quantity such as "energy" or "A.speed". None if its body has gone. */
  read(quantity: string): number | undefined;
  /** The plotted quantities, every 0.02 s since Reset. */
  toCSV(): string;
  /** Turns metres into the client coordinates that pointer events have. */
  toScreen(point: Vector): Vector;
  /** Turns client coordinates, or a pointer event, into metres. */
  toWorld(point: Vector | Pick<MouseEvent, "clientX" | "clientY">): Vector;
  /** The picture as a PNG, or `null` if the element has no size. */
  toBlob(): Promise<Blob | null>;
}

declare global {
  interface HTMLElementTagNameMap {
    "carom-scene": CaromSceneElement;
  }

  interface GlobalEventHandlersEventMap {
    "carom-ready": CustomEvent<null>;
    "carom-change": CustomEvent<null>;
    "carom-impact": CustomEvent<Impact>;
    "carom-enter": CustomEvent<WorldEvent>;
    "carom-leave": CustomEvent<WorldEvent>;
    "carom-removed": CustomEvent<WorldEvent>;
    "carom-broken": CustomEvent<WorldEvent>;
    "carom-sent": CustomEvent<WorldEvent>;
    "carom-frame": CustomEvent<null>;
    "carom-reset": CustomEvent<null>;
    "carom-solved": CustomEvent<{ walls: number; ink: number }>;
    "carom-error": CustomEvent<CaromError>;
  }
}
