// The crowd's contacts between balls, solved four at a time by sequential impulses.
#ifndef CAROM_SOLVER_BALL_CONTACTS_H
#define CAROM_SOLVER_BALL_CONTACTS_H

#include "solver/iteration.h"
#include "state/world.h"

// Has a member's contact solved from the next substep on. If the other ball is a member too, their
// islands join; if it is asleep, it bears the member as a wall would.
INTERNAL void ball_contacts_add(World *world, const Ball *ball, Pair *pair);

// Gives each waiting contact a lane, and its bodies the impulses that it had.
INTERNAL void ball_contacts_place(World *world, Island *island);

// A substep's first pass, which also measures each contact afresh, and any later one.
INTERNAL void ball_contacts_begin(Crowd *crowd, const Island *island, Iteration *iteration);
INTERNAL void ball_contacts_iterate(Crowd *crowd, const Island *island, Iteration *iteration);

// Adds the impulses to the reactions.
INTERNAL void ball_contacts_apply(Crowd *crowd, const Island *island);
INTERNAL void ball_contacts_scale(Crowd *crowd, const Island *island, float factor);

// Hands the impulses back to the contacts, and tells the members what they bear.
INTERNAL void ball_contacts_finish(World *world);

#endif
