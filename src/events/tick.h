// A tick is opened, its events are handled in order of time, and it is closed. It can wait between
// any two pieces of that work, for as long as the caller likes, with no effect on what follows.
#ifndef CAROM_EVENTS_TICK_H
#define CAROM_EVENTS_TICK_H

#include "state/world.h"

INTERNAL void tick_open(World *world);

// When the next piece of work is due: at the end of the tick or later, if it has no more.
INTERNAL double tick_next_time(const World *world);
// Moves the clock there and does it. A long one stops when the world's work reaches `limit`.
INTERNAL void tick_handle_next(World *world, int64_t limit);

// Commits the state at the end of the tick.
INTERNAL void tick_close(World *world);

// Before an edit: commits the state as it is now, and starts the ticks afresh from here.
INTERNAL void tick_interrupt(World *world);

#endif
