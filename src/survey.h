// Sorts out what a ball in the crowd may meet in this tick. Gentle meetings within the crowd go to
// the solver. The others are watched, so that they happen as impacts, at their true time.
#ifndef CAROM_SURVEY_H
#define CAROM_SURVEY_H

#include "world.h"

// Whether a rebound at this speed is too slow to be seen in a crowd.
static inline bool is_soft(const World *world, double rebound, double radius) {
    double fall = magnitude(world->settings.gravity) * world->crowd.substep;
    return rebound <= SOFT_REBOUND * radius + SOFT_SUBSTEPS * fall;
}

// Fences the course of a member that has been advanced, and props it against the walls on it.
void survey_walls(World *world, Ball *member);
// Looks at the member's other links. Awake balls before `first` have looked at it already.
void survey_member(World *world, Ball *member, int32_t first);
void survey_passer_by(World *world, Ball *ball, Ball *member);

// Puts the contact between two members into the solver.
void survey_enlist(World *world, Ball *member, Link *link);

// Looks for an impact on each watch within the substep that has just begun.
void survey_watches(World *world);

#endif
