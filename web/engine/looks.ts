import { SHADE_COUNT, shadeAt } from "./gradient.js";
import { LOOK_KEYS } from "./shapes.js";
import type { AnyLook } from "./types.js";

const PLAIN_TAG = 0;
const PLAIN: AnyLook = {};
/** Below this many looks, pruning is not worth a pass over the bodies. */
const SMALL_TABLE = 1024;

function lookOf(body: AnyLook): AnyLook {
  const keys = LOOK_KEYS.filter((key) => body[key] !== undefined);
  return keys.length === 0 ? PLAIN : Object.fromEntries(keys.map((key) => [key, body[key]]));
}

/**
 * The fields of bodies that C never sees, such as colours and labels, by the tag that it carries for
 * each body. A table only ever grows, so worlds and snapshots can share one.
 */
export class Looks {
  #byTag = new Map<number, AnyLook>();
  #tagByKey = new Map<string, number>();
  #gradientTagByKey = new Map<string, number>();
  #nextTag = PLAIN_TAG + 1;
  #crowdedSize = SMALL_TABLE;

  tagOf(body: AnyLook): number {
    const look = lookOf(body);
    if (look === PLAIN) return PLAIN_TAG;
    return this.#tagByKey.get(JSON.stringify(look)) ?? this.#store(this.#nextTag++, look);
  }

  /** A tag for the body's look, which is followed by one for each shade of a burst. */
  gradientTagOf(body: AnyLook): number {
    const look = lookOf(body);
    const known = this.#gradientTagByKey.get(JSON.stringify(look));
    if (known !== undefined) return known;
    const tag = this.#nextTag;
    this.#nextTag += 1 + SHADE_COUNT;
    return this.#storeGradient(tag, look);
  }

  at(tag: number): AnyLook {
    return tag === PLAIN_TAG ? PLAIN : (this.#byTag.get(tag) ?? PLAIN);
  }

  /** True once enough looks have been added to pay for a call of `keeping`. */
  get isCrowded(): boolean {
    return this.#byTag.size > this.#crowdedSize;
  }

  /** A new table with only these tags, so that a label changed every frame does not leak. */
  keeping(tags: number[]): Looks {
    const kept = new Looks();
    const gradients = new Set(this.#gradientTagByKey.values());
    for (const tag of new Set(tags)) {
      if (gradients.has(tag)) kept.#storeGradient(tag, this.at(tag));
      else kept.#store(tag, this.at(tag));
    }
    kept.#nextTag = this.#nextTag;
    kept.#crowdedSize = SMALL_TABLE + 2 * Math.max(tags.length, kept.#byTag.size);
    return kept;
  }

  #storeGradient(tag: number, look: AnyLook): number {
    for (let i = 0; i < SHADE_COUNT; i++) this.#store(tag + 1 + i, { ...look, color: shadeAt(i) });
    this.#gradientTagByKey.set(JSON.stringify(look), tag);
    return this.#store(tag, look);
  }

  #store(tag: number, look: AnyLook): number {
    this.#byTag.set(tag, look);
    this.#tagByKey.set(JSON.stringify(look), tag);
    return tag;
  }
}
