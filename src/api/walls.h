// Adding, moving and removing walls.
#ifndef CAROM_API_WALLS_H
#define CAROM_API_WALLS_H

#include "state/world.h"

// Null if there is no such wall.
INTERNAL Wall *walls_find(const World *world, CaromId id);
// As it stands now.
INTERNAL CaromWall walls_describe(const World *world, const Wall *wall);
// Between ticks only.
INTERNAL void walls_remove(World *world, Wall *wall);

#endif
