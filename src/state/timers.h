// Things that are due within a tick, in a heap. The earliest is first, and of equals the oldest
// body's.
#ifndef CAROM_STATE_TIMERS_H
#define CAROM_STATE_TIMERS_H

#include "base/array.h"
#include "base/vector.h"

typedef struct {
    double time;
    CaromId id;       // Of the ball, wall or emitter,
    int32_t index;    // and its place in the world's array.
    uint32_t version; // A ball's: if that has moved on, the timer is stale.
} Timer;

typedef ARRAY(Timer) Timers;

static inline double timers_first_time(const Timers *timers) {
    return timers->count > 0 ? timers->items[0].time : INFINITY;
}

// The heap must have room.
INTERNAL void timers_push(Timers *timers, Timer timer);
INTERNAL Timer timers_pop(Timers *timers);

#endif
