// Moves the crowd on by one substep.
#ifndef CAROM_SOLVER_SUBSTEP_H
#define CAROM_SOLVER_SUBSTEP_H

#include "state/world.h"

// Says how many of the tick's substeps have begun, and so when the next is due.
static inline void crowd_set_substep(World *world, int32_t begun) {
    world->crowd.substeps_done = begun;
    world->crowd.until = begun >= SUBSTEPS ? world->tick : begun * world->substep;
}

// A substep runs when the clock reaches `crowd.until`. Members that stray are left to be planned
// again.
INTERNAL void crowd_substep(World *world);

#endif
