// Takes a wall away from the balls, within a tick or between two. Whatever rested on it wakes.
#ifndef CAROM_EVENTS_WALL_REMOVAL_H
#define CAROM_EVENTS_WALL_REMOVAL_H

#include "state/world.h"

// The first keeps the wall's slot for a new definition. Its memory is reclaimed at a later edit.
INTERNAL void wall_uninstall(World *world, Wall *wall);
INTERNAL void wall_remove(World *world, Wall *wall);

#endif
