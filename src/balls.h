// Adding and removing balls.
#ifndef CAROM_BALLS_H
#define CAROM_BALLS_H

#include "world.h"

// Makes room for more balls, and for what they usually need in a step.
bool balls_reserve(World *world, int32_t more);
// There must be room. The ball is not yet linked or planned.
Ball *balls_append(World *world, const CaromBall *definition, CaromId id);
void balls_remove(World *world, Ball *ball);

// Null if there is no such ball.
Ball *balls_find(const World *world, CaromId id);

#endif
