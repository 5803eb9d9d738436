// Solves the crowd's contacts between balls, four at a time, by soft sequential impulses.
#ifndef CAROM_SOLVER_H
#define CAROM_SOLVER_H

#include "world.h"

// Gives each pending contact a lane.
void solver_place_pending(World *world);
void solver_vacate(Crowd *crowd, int32_t place);

// Measures each contact and applies the last substep's impulses again, as a first guess.
void solver_begin(World *world);
// One sweep. With `push`, overlap is pushed apart; a sweep without it takes that speed away again.
void solver_sweep(World *world, bool push);

// Hands the impulses back to the contacts, and tells the members who is loaded.
void solver_finish(World *world);

#endif
