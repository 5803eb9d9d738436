// Keeps the crowd from making energy. Its solver is approximate and can overshoot, so each tick's
// energy is counted before and after, and any gain is taken back from the crowd's motion.
#ifndef CAROM_LEDGER_H
#define CAROM_LEDGER_H

#include "world.h"

// Twice the energy of motion, per unit of mass.
static inline double vigour_of(const Ball *ball) {
    return dot(ball->velocity, ball->velocity) +
           ball->inertia_factor * square(ball->spin * ball->radius);
}

static inline double energy_of(const World *world, const Ball *ball) {
    return ball->mass * (vigour_of(ball) / 2 - dot(world->settings.gravity, ball->position));
}

// Counts a ball that has been advanced into, with 1, or out of, with -1, the awake balls' energy.
static inline void ledger_enter(World *world, const Ball *ball, int times) {
    world->energy_allowed += times * energy_of(world, ball);
}

// Call once the tick's state is committed, with the energy that the awake balls then have.
void ledger_settle(World *world, double energy);

#endif
