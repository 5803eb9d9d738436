// Wakes balls that are at rest.
#ifndef CAROM_CROWD_WAKE_H
#define CAROM_CROWD_WAKE_H

#include "state/world.h"

// m/s. Slower than this, a ball counts as settled in an island of this size.
static inline double calm_speed(const World *world, int32_t island_size, double radius) {
    double fall = (magnitude(gravity_of(world)) + table_drag(world)) * CALM_TICKS * world->tick;
    return fall * coarseness_of(island_size) + CALM_NOISE * radius / world->tick;
}

// Whether a sleeper can go on bearing a member, which has been advanced, as a wall would.
INTERNAL bool may_lean_on(const World *world, const Ball *member, Ball *sleeper);

// Wakes the ball, and every sleeper that contacts join it to.
INTERNAL void wake(World *world, Ball *ball);

// Wakes a ball at rest that is given this momentum, in N·s. Of a large pile, it wakes only
// as many of the nearest balls as could share that and stay calm.
INTERNAL void wake_struck(World *world, Ball *ball, double momentum);

#endif
