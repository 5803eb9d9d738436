// Refuses definitions that are out of range, before anything is changed.
#ifndef CAROM_API_CHECK_H
#define CAROM_API_CHECK_H

#include "base/linkage.h"
#include "carom.h"

// Each copies what the caller gave, and raises the `has_` flag of every value that is not zero.
// The engine reads only the copy.
INTERNAL CaromStatus check_settings(const CaromSettings *given, CaromSettings *settings);
INTERNAL CaromStatus check_ball(const CaromBall *given, CaromBall *ball);
INTERNAL CaromStatus check_wall(const CaromWall *given, CaromWall *wall);
INTERNAL CaromStatus check_move(const CaromMove *given, CaromMove *move);
INTERNAL CaromStatus check_zone(const CaromZone *given, CaromZone *zone);
INTERNAL CaromStatus check_emitter(const CaromEmitter *given, CaromEmitter *emitter);

// The largest number in the range that `fault` names.
INTERNAL double range_most(CaromStatus fault);

#endif
