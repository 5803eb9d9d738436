// The impulses of impacts: restitution along the normal, then friction.
#ifndef CAROM_IMPACTS_IMPULSES_H
#define CAROM_IMPACTS_IMPULSES_H

#include "state/world.h"

static inline Vec other_velocity(const Impact *impact) {
    return impact->b ? impact->b->velocity : impact->wall_velocity;
}

static inline Vec relative_velocity(const Impact *impact) {
    return subtract(impact->a->velocity, other_velocity(impact));
}

// Each changes the balls' velocities and spins, and sets each impact's `impulse`.
INTERNAL void impulses_of_one(Impact *impact);
// Solves impacts at one moment that share balls, each of which has its place in the world's wave.
// The result does not depend on their order.
INTERNAL void impulses_together(World *world, Impact *impacts, int32_t count);
// After either of those, adds what a bumper must, for the ball to leave at its kick.
INTERNAL void impulses_kick(Impact *impact);

#endif
