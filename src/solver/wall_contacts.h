// The crowd's contacts with walls. They are solved last in each pass, so a wall always wins.
#ifndef CAROM_SOLVER_WALL_CONTACTS_H
#define CAROM_SOLVER_WALL_CONTACTS_H

#include "solver/iteration.h"
#include "state/world.h"

// Puts the member's contact with this piece into the solver.
INTERNAL void wall_contacts_add(World *world, const Ball *ball, Pair *pair);

// Measures the island's wall contacts, before a substep's first pass. `fall` is the motion that
// gravity adds in it.
INTERNAL void wall_contacts_measure(World *world, Island *island, Lanes fall);

INTERNAL void wall_contacts_iterate(Crowd *crowd, const Island *island, Iteration *iteration);

// Takes bodies whose reactions have been scaled, and stops any that then go into a wall.
INTERNAL void wall_contacts_scale(Crowd *crowd, const Island *island, float factor);

// Adds the impulses of the substep that has just been solved to the walls' tallies.
INTERNAL void wall_contacts_tally(World *world);

// Hands the impulses back to the contacts, and tells the members what they bear.
INTERNAL void wall_contacts_finish(World *world);

#endif
