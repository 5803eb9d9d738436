// Impacts at one moment, by generalized reflections (Smith and others, 2012).
//
// Each round finds every contact that now approaches, and solves together those that share balls.
// The next round looks again at the balls that were struck. So a symmetric blow has a symmetric
// outcome, and a blow still passes along a row one ball at a time.
#ifndef CAROM_IMPACTS_WAVE_H
#define CAROM_IMPACTS_WAVE_H

#include "state/world.h"

// Whether nothing else touches the impact's balls, as is true of most impacts in flight.
INTERNAL bool wave_is_needless(const World *world, const Impact *impact);

// Starts from this impact's balls and all that touch them, directly or through others.
INTERNAL void wave_begin(World *world, const Impact *first);

static inline bool wave_goes_on(const World *world) {
    return world->wave.front.count > 0;
}

// Resolves one round, and returns how many impacts were in it.
INTERNAL int32_t wave_round(World *world);

static inline void wave_end(World *world) {
    world->wave.front.count = 0;
}

#endif
