// Keeps the balls' slots dense, and in a large world in order of place, so that neighbours in the
// world are neighbours in memory. Most of a step's time would otherwise go on waiting for it.
#ifndef CAROM_BROADPHASE_SPATIAL_SORT_H
#define CAROM_BROADPHASE_SPATIAL_SORT_H

#include "state/world.h"

// Searches for each ball, on average, after which the order is stale. A new ball counts for as
// many.
#define SEARCHES_PER_SORT 6

// Sorts the slots between ticks, once enough balls have been removed or have moved.
INTERNAL void spatial_sort(World *world);

#endif
