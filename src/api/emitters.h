// Adding, changing and removing emitters.
#ifndef CAROM_API_EMITTERS_H
#define CAROM_API_EMITTERS_H

#include "state/world.h"

// Null if there is no such emitter.
INTERNAL Emitter *emitters_find(const World *world, CaromId id);
// As it stands now.
INTERNAL CaromEmitter emitters_describe(const World *world, const Emitter *emitter);
INTERNAL void emitters_remove(World *world, Emitter *emitter);

#endif
