// Gives balls their slots in the world's arrays and in the grid, and takes them away.
#ifndef CAROM_BROADPHASE_BALLS_H
#define CAROM_BROADPHASE_BALLS_H

#include "state/world.h"

// Makes room for more balls, and for what they usually need in a step.
INTERNAL bool balls_reserve(World *world, int32_t more);
// Two parts of that. Independent balls seldom join the crowd, so no room is kept for them there.
INTERNAL bool balls_reserve_crowd(World *world, int64_t balls);
INTERNAL bool balls_reserve_members(Crowd *crowd, int64_t members);
// Adds a ball for which there is room. It is not yet paired or planned.
INTERNAL Ball *balls_append(World *world, const CaromBall *definition, CaromId id);
// Takes all but the id from the definition.
INTERNAL void balls_define(World *world, Ball *ball, const CaromBall *definition);
// Removes a ball that is awake.
INTERNAL void balls_remove(World *world, Ball *ball);
// Removes an awake ball within a step, and reports why.
INTERNAL void balls_lose(World *world, Ball *ball, CaromEventType cause, CaromId zone);

#endif
