import { core, type Pointer } from "./core.js";
import { OUT_OF_MEMORY } from "./generated/structs.js";
import { statusError } from "./status.js";

/** Bytes set aside at first use, so that small calls still work when memory has run out. */
const RESERVE_SIZE = 16384;
/** Larger sizes would wrap around on the way into malloc. */
const LARGEST_SIZE = 2 ** 31 - 1;

let reserve: Pointer = 0;
let reserveUsed = 0;

/** Lends `size` bytes of the module's memory, aligned for doubles, while `use` runs. */
export function withScratch<Result>(size: number, use: (at: Pointer) => Result): Result {
  reserve ||= core().malloc(RESERVE_SIZE);
  const usedBefore = reserveUsed;
  const fits = usedBefore + size <= RESERVE_SIZE;
  const at = fits ? reserve + usedBefore : core().malloc(Math.min(size, LARGEST_SIZE));
  if (!at) throw statusError(OUT_OF_MEMORY);
  if (fits) reserveUsed += 8 * Math.ceil(size / 8);
  try {
    return use(at);
  } finally {
    reserveUsed = usedBefore;
    if (!fits) core().free(at);
  }
}
