// The impulse that lasting contact gives to walls, so that a floor is a scale.
//
// A rider's goes into its wall's tally as it is advanced, and a member's at each substep. A ball at
// rest presses with a steady force, whose impulse is tallied when it wakes.
#ifndef CAROM_CROWD_WALL_LOADS_H
#define CAROM_CROWD_WALL_LOADS_H

#include "state/world.h"

// Tallies what a ball at rest has given its walls so far.
INTERNAL void loads_tally(const World *world, Ball *ball);

// Sleepers keep the forces of their last substep, which miss the solver's tremor and whatever has
// landed on them since. This scales the forces of each pile that has an unweighed sleeper, so that
// walls bear its weight.
INTERNAL void loads_weigh_piles(World *world);

// N·s along the wall's normals up to now, with what has yet to be tallied.
INTERNAL double wall_impulse(const World *world, const Wall *wall);

#endif
