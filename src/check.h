// Refuses definitions that are out of range, before anything is changed.
#ifndef CAROM_CHECK_H
#define CAROM_CHECK_H

#include "carom.h"

CaromStatus check_settings(const CaromSettings *settings);
CaromStatus check_ball(const CaromBall *ball);
CaromStatus check_wall(const CaromWall *wall);
CaromStatus check_emitter(const CaromEmitter *emitter);

#endif
