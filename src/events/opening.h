// Starts each ball's tick. This is done a few balls at a time, so that a step can stop part of the
// way through.
#ifndef CAROM_EVENTS_OPENING_H
#define CAROM_EVENTS_OPENING_H

#include "state/world.h"

INTERNAL void opening_begin(World *world);

static inline bool opening_goes_on(const World *world) {
    return world->next_to_start != NONE;
}

// Starts more balls, until the world's work reaches `limit`.
INTERNAL void opening_continue(World *world, int64_t limit);

#endif
