#include "model.h"

static uint8_t bytes[MOST_BYTES], packed[MOST_BYTES];
static uint16_t chances[8 * MOST_BYTES];
static uint32_t bit_count, state = LEAST_STATE, first = MOST_BYTES - 1;

static uint32_t bit_at(uint32_t index) {
    return bytes[index / 8] >> (7 - index % 8) & 1;
}

uint32_t take_bit(uint32_t chance) {
    chances[bit_count] = (uint16_t)chance;
    return bit_at(bit_count++);
}

// Where the module goes.
EXPORT(input) uint8_t *input(void) {
    return bytes;
}

// Writes the state's low digits in front of the others until it is below the limit.
static void shed(uint32_t limit) {
    for (; state >= limit; state /= RADIX) {
        uint32_t digit = FIRST_DIGIT + state % RADIX;
        packed[--first] = (uint8_t)(digit + (digit >= '\\'));
    }
}

// Returns the packed form, which ends at a zero, or null if the module is too large. rANS is a
// stack, so the last bit goes in first.
EXPORT(pack) const uint8_t *pack(int32_t size) {
    if (size > MOST_BYTES / 2) return 0;
    for (int32_t i = 0; i < size; i++)
        take_byte();
    while (bit_count-- > 0) {
        uint32_t chance = chances[bit_count];
        uint32_t start = bit_at(bit_count) ? 0 : chance;
        uint32_t width = bit_at(bit_count) ? chance : CERTAIN - chance;
        shed(LEAST_STATE / CERTAIN * RADIX * width);
        state = state / width * CERTAIN + start + state % width;
    }
    shed(1);
    return packed + first;
}
