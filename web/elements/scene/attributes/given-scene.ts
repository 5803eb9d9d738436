import { camelCase } from "../../../engine/messages.js";
import type { Scene } from "../../../engine/types.js";
import { BODY_ATTRIBUTES, SCENE_ATTRIBUTES, withAttributes } from "../../../scene/attributes.js";
import { type Drawing, sceneOf } from "../../../scene/drawing.js";
import { warn } from "../../warnings.js";
import { copyOf } from "./source.js";

const readBack = new WeakSet<object>();

/** What the `scene` property reads. */
export function sceneToHandOut(drawing: Drawing): Scene {
  const scene = copyOf(sceneOf(drawing));
  readBack.add(scene);
  return scene;
}

/** Compares plain data. The order of keys does not count. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const entries = Object.entries(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => isSameData(value, Reflect.get(b, key)))
  );
}

/** A value of the `scene` property, and how it stands with the short attributes. */
export class GivenScene {
  readonly content: Scene | string;
  /** What the page passed, which it may since have changed. */
  readonly #original: Scene | string;
  /** The attributes that give way to it, until they are set again. */
  readonly #outranked: Set<string>;

  constructor(value: Scene | string) {
    this.#original = value;
    this.content = copyOf(value);
    // A scene that was read from an element has had the attributes' settings in it already.
    this.#outranked = new Set(readBack.has(value as Scene) ? SCENE_ATTRIBUTES : BODY_ATTRIBUTES);
  }

  /** Whether this scene equals the last one given, so that the run on show can go on. */
  repeats(last: GivenScene): boolean {
    const hasLostBodies = (name: string): boolean =>
      !last.#outranked.has(name) && Object.hasOwn(Object(this.content), name);
    return isSameData(this.content, last.content) && !BODY_ATTRIBUTES.some(hasLostBodies);
  }

  /** A framework makes an equal object at each rendering. A script that starts over does not. */
  isSameObjectAs(other: GivenScene): boolean {
    return this.#original === other.#original;
  }

  yieldTo(attribute: string): void {
    this.#outranked.delete(attribute);
  }

  /** Lays the short attributes over `scene`, which is the content once that has been read. */
  withAttributes(scene: Scene, read: (name: string) => string | null): Scene {
    const own = (name: string): unknown => Reflect.get(scene, camelCase(name));
    const givesWay = (name: string): boolean =>
      this.#outranked.has(name) && own(name) !== undefined;
    return withAttributes(scene, (name) => (givesWay(name) ? null : read(name)));
  }
}

export function warnOfOverrides(given: Scene, shown: Scene): void {
  for (const name of SCENE_ATTRIBUTES.filter((each) => !BODY_ATTRIBUTES.includes(each))) {
    const [own, inForce] = [given, shown].map((it) => Reflect.get(it, camelCase(name)));
    if (own === undefined || inForce === undefined || isSameData(own, inForce)) continue;
    warn(`<carom-scene> the attribute ${name} overrides that of the scene that was set.`);
  }
}
