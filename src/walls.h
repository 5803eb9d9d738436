// Adding and removing walls.
#ifndef CAROM_WALLS_H
#define CAROM_WALLS_H

#include "world.h"

// Null if there is no such wall.
Wall *walls_find(const World *world, CaromId id);
// Between ticks only.
void walls_remove(World *world, Wall *wall);

#endif
