// Balls at rest cost nothing until something disturbs them.
#ifndef CAROM_SLEEP_H
#define CAROM_SLEEP_H

#include "world.h"

// At the end of a tick, puts to sleep each group of the crowd that has settled.
void sleep_settled_groups(World *world);

// Wakes the ball, if it is at rest, and the whole group that it sleeps with.
void wake(World *world, Ball *ball);

#endif
