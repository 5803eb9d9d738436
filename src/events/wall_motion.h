// Tells the balls of moving walls: once a tick, and again whenever a wall's motion changes.
#ifndef CAROM_EVENTS_WALL_MOTION_H
#define CAROM_EVENTS_WALL_MOTION_H

#include "state/world.h"

// Files the moving walls and tells the balls near them, just before a tick opens.
INTERNAL void wall_motion_plan(World *world);

// Reverses the walls, and ends the moves, that are due now, and tells the balls near them.
INTERNAL void wall_motion_change(World *world);

#endif
