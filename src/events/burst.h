// Where each ball of an emitter's burst starts, and which way it goes.
#ifndef CAROM_EVENTS_BURST_H
#define CAROM_EVENTS_BURST_H

#include "state/world.h"

// Balls that the emitter makes on its next beat.
static inline int32_t burst_count(const CaromEmitter *emitter) {
    int32_t count = emitter->has_burst ? emitter->burst : 1;
    return emitter->endless || count < emitter->count ? count : emitter->count;
}

// One of them, counted from the right. A ball that comes alone has yet to be turned at random.
INTERNAL CaromBall burst_ball(const World *world, const CaromEmitter *emitter, int32_t index);

#endif
