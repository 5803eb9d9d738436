// Emitters make balls on the world's clock.
#ifndef CAROM_EMITTERS_H
#define CAROM_EMITTERS_H

#include "world.h"

// Null if there is no such emitter.
Emitter *emitters_find(const World *world, CaromId id);
void emitters_remove(World *world, Emitter *emitter);

// Sets `next_emission` for the open tick.
void emitters_schedule(World *world);
// Runs when the clock reaches it.
void emitters_emit(World *world);

#endif
