#include "model.h"

static uint8_t packed[MOST_BYTES];
static uint32_t next, state;

uint32_t take_bit(uint32_t chance) {
    for (; state < LEAST_STATE; next++)
        state = state * RADIX + packed[next] - FIRST_DIGIT - (packed[next] > '\\');
    uint32_t place = state % CERTAIN;
    uint32_t ones = state / CERTAIN * chance;
    state = place < chance ? ones + place : state - ones - chance;
    return place < chance;
}

// Where the packed bytes go.
EXPORT(input) uint8_t *input(void) {
    return packed;
}
