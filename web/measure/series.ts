/** Samples in a chunk, which is all that is copied when one of them is written. */
const CHUNK = 128;

/** A sample that was never taken is `undefined`. */
type Chunk = readonly (number | undefined)[];

/** One quantity's samples, by their numbers. Only about the last `capacity` are kept. */
export class Series {
  /** A chunk is never changed in place, since keyframes share it. */
  readonly #chunks = new Map<number, Chunk>();

  constructor(public capacity: number) {}

  get(index: number): number | undefined {
    return this.#chunks.get(Math.floor(index / CHUNK))?.[index % CHUNK];
  }

  set(index: number, value: number | undefined): void {
    const key = Math.floor(index / CHUNK);
    const chunk = [...(this.#chunks.get(key) ?? [])];
    if (chunk.length === 0) this.#forgetBefore(index - this.capacity);
    chunk[index % CHUNK] = value;
    this.#chunks.set(key, chunk);
  }

  /**
   * The returned function brings back the samples up to `last`. Any that were taken only later, on a
   * second pass after a rewind, stay.
   */
  remember(last: number): (into: Series) => void {
    const saved = [...this.#chunks];
    return (into) => {
      for (const [key, chunk] of saved) {
        const present = into.#chunks.get(key);
        if (present === chunk) continue;
        const merged = (_: unknown, i: number): number | undefined =>
          (key * CHUNK + i <= last ? chunk[i] : undefined) ?? present?.[i];
        into.#chunks.set(key, Array.from({ length: CHUNK }, merged));
      }
    };
  }

  clear(): void {
    this.#chunks.clear();
  }

  #forgetBefore(index: number): void {
    for (const key of this.#chunks.keys()) {
      if ((key + 1) * CHUNK <= index) this.#chunks.delete(key);
    }
  }
}
