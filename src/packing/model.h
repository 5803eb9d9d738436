// Predicts each bit of a WebAssembly module from those before it. The JavaScript bundles hold the
// engine packed by this model, since gzip alone leaves it half as large again, and the platform's
// decompressors are asynchronous. pack.c and unpack.c each make a small module, good for one use.
#ifndef CAROM_MODEL_H
#define CAROM_MODEL_H

#include <stdint.h>

#ifdef __EMSCRIPTEN__
#define EXPORT(name) __attribute__((export_name(#name)))
#else
#define EXPORT(name)
#endif

// Bytes, of the module or of its packed form.
#define MOST_BYTES (1 << 18)

// A chance is a whole number out of this, and never none or all.
#define CERTAIN (1 << 14)

// The packed form is ASCII, so it suits a page of any encoding, and gzip takes back its spare bits.
// Its digits run from # to ~, without the backslash.
#define RADIX 91
#define FIRST_DIGIT '#'

// The coder is rANS. Between bits, its state lies from this up to RADIX times this.
#define LEAST_STATE (1 << 22)

// Returns the next byte, from eight calls of take_bit. A browser switches to its optimised code
// only between calls, so the loop over the bytes is its caller's.
EXPORT(take_byte) uint8_t take_byte(void);

// The coder's part: returns the next bit, given the chance that it is 1.
uint32_t take_bit(uint32_t chance);

#endif
