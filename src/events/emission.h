// Emitters make balls on the world's clock.
#ifndef CAROM_EVENTS_EMISSION_H
#define CAROM_EVENTS_EMISSION_H

#include "state/world.h"

// When the next ball is due, on the world's clock.
static inline double emission_time(const Emitter *emitter) {
    return emitter->start + emitter->sent / emitter->definition.rate;
}

// Whether the emitter has no balls left, or one of the world's lies in its mouth.
INTERNAL bool emission_is_stopped(const World *world, const Emitter *emitter);

// Sets a timer for each emitter that is due in the open tick.
INTERNAL void emission_schedule(World *world);
// Runs those that are due now.
INTERNAL void emission_run(World *world);

#endif
