// Adding and removing balls.
#ifndef CAROM_BALLS_H
#define CAROM_BALLS_H

#include "world.h"

// Makes room for one more ball, and for what it usually needs in a step.
bool balls_reserve(World *world);
// There must be room. The ball is not yet linked or planned.
Ball *balls_append(World *world, const CaromBall *definition, CaromId id);
void balls_remove(World *world, Ball *ball);

// Null if there is no such ball.
Ball *balls_find(const World *world, CaromId id);

// Between ticks, reclaims the slots of removed balls once enough have gathered.
void balls_compact(World *world);

#endif
