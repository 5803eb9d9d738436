// Moves the crowd on by one substep.
#ifndef CAROM_SOLVER_SUBSTEP_H
#define CAROM_SOLVER_SUBSTEP_H

#include "state/world.h"

// A substep runs when the clock reaches `crowd.until`. Members that stray are left to be planned
// again.
INTERNAL void crowd_substep(World *world);

#endif
