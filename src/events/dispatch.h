// Handles a ball's event when it comes up, and plans again the balls whose paths have changed.
#ifndef CAROM_EVENTS_DISPATCH_H
#define CAROM_EVENTS_DISPATCH_H

#include "state/world.h"

INTERNAL void dispatch_event(World *world, Ball *ball);

// Plans the unplanned balls, until none is left or the world's work reaches `limit`.
INTERNAL void replan_balls(World *world, int64_t limit);

#endif
