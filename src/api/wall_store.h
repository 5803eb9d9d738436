// Gives walls their pieces, points and boxes in the world's arrays, and reclaims them.
#ifndef CAROM_API_WALL_STORE_H
#define CAROM_API_WALL_STORE_H

#include "state/world.h"

// Appends the wall's pieces and points, twice if it is mobile, and makes room for its boxes and its
// mover. If memory runs out, nothing has changed.
INTERNAL bool wall_build(World *world, const CaromWall *definition, bool is_mobile, Wall *wall);

// The rest are for use between ticks. This wakes the balls that the wall concerns.
INTERNAL void wall_install(World *world, const Wall *wall);

// Reclaims what removed walls held, once that is most of it. Pointers to walls may go stale.
INTERNAL void walls_compact(World *world);

#endif
