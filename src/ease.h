// Edits can leave a ball inside a wall or another ball. Such overlap is eased apart by moving the
// balls a little at each tick, which gives them no speed.
#ifndef CAROM_EASE_H
#define CAROM_EASE_H

#include "world.h"

// Between ticks: links the balls that edits have touched, finds their overlaps and eases them.
void ease_overlaps(World *world);

// Whether the ball, which must be linked, is inside a wall.
bool overlaps_a_wall(const World *world, const Ball *ball);

#endif
