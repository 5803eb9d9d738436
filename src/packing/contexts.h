// Follows WebAssembly code a byte at a time, and says what the next byte is likely to depend on.
// A wrong guess about the code, as in the sections that hold none, costs size and nothing else.
#ifndef CAROM_CONTEXTS_H
#define CAROM_CONTEXTS_H

#include <stdint.h>

#define CONTEXT_COUNT 8
#define SITUATION_COUNT 1536

static inline uint32_t hash(uint32_t a, uint32_t b) {
    return a * 0x2F0B4A87U + b + 1;
}

// Takes the next byte, and writes a hash of each context of the one after. Returns that one's
// situation: which operand it is, or which operation it follows.
uint32_t contexts_after(uint32_t byte, uint32_t contexts[CONTEXT_COUNT]);

#endif
