// Has C fill in structs, and hands them to a reader while they are valid.
import { memory, type Pointer } from "./core.js";
import { withScratch } from "./scratch.js";
import { orThrow } from "./status.js";

type Reader<Item> = (view: DataView, at: Pointer) => Item;

/** Writes at most `capacity` items, and returns how many there are or a status. */
type ListCall = (at: Pointer, capacity: number) => number;

export function fetchOne<Item>(
  size: number,
  call: (at: Pointer) => number,
  read: Reader<Item>,
): Item {
  return withScratch(size, (at) => {
    orThrow(call(at));
    return read(memory(), at);
  });
}

export function fetchAll<Result>(
  size: number,
  call: ListCall,
  readAll: (view: DataView, at: Pointer, count: number) => Result,
): Result {
  const count = orThrow(call(0, 0));
  return fetchOne(
    count * size,
    (at) => call(at, count),
    (view, at) => readAll(view, at, count),
  );
}

export function fetchList<Item>(size: number, call: ListCall, read: Reader<Item>): Item[] {
  return fetchAll(size, call, (view, at, length) =>
    Array.from({ length }, (_, i) => read(view, at + i * size)),
  );
}
