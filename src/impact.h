// Resolves a foreseen impact, decides which regime its balls go on in, and plans their new paths.
#ifndef CAROM_IMPACT_H
#define CAROM_IMPACT_H

#include "world.h"

void impact_between_balls(World *world, Ball *first, Ball *second);
void impact_on_wall(World *world, Ball *ball, int32_t index, bool on_tip);

#endif
