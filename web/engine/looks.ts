import { LOOK_KEYS } from "./shapes.js";
import type { AnyLook } from "./types.js";

const PLAIN_TAG = 0;
const PLAIN: AnyLook = {};
/** Below this many looks, pruning is not worth a pass over the bodies. */
const SMALL_TABLE = 1024;

/**
 * The fields of bodies that C never sees, such as colours and labels, by the tag that it carries for
 * each body. A table only ever grows, so worlds and snapshots can share one.
 */
export class Looks {
  #byTag = new Map<number, AnyLook>();
  #tagByKey = new Map<string, number>();
  #nextTag = PLAIN_TAG + 1;
  #crowdedSize = SMALL_TABLE;

  tagOf(body: AnyLook): number {
    const keys = LOOK_KEYS.filter((key) => body[key] !== undefined);
    if (keys.length === 0) return PLAIN_TAG;
    const look: AnyLook = Object.fromEntries(keys.map((key) => [key, body[key]]));
    return this.#tagByKey.get(JSON.stringify(look)) ?? this.#store(this.#nextTag++, look);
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
    for (const tag of new Set(tags)) kept.#store(tag, this.at(tag));
    kept.#nextTag = this.#nextTag;
    kept.#crowdedSize = SMALL_TABLE + 2 * tags.length;
    return kept;
  }

  #store(tag: number, look: AnyLook): number {
    this.#byTag.set(tag, look);
    this.#tagByKey.set(JSON.stringify(look), tag);
    return tag;
  }
}
