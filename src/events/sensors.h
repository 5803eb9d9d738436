// Follows balls into and out of zones, and members of the crowd out of the bounds. It has a queue
// of its own and only reads the paths, so a zone that only counts changes no bit of them.
#ifndef CAROM_EVENTS_SENSORS_H
#define CAROM_EVENTS_SENSORS_H

#include "state/world.h"

static inline bool sensors_see_members(const World *world) {
    return world->sensors.zones.count > 0 || world->settings.has_bounds;
}

// Foresees the next crossing of a ball that has just been planned.
INTERNAL void sensors_watch(World *world, const Ball *ball);
// The same for every ball as a tick opens, and for the members after a substep.
INTERNAL void sensors_open(World *world);
INTERNAL void sensors_watch_members(World *world);

// Looks at the ball whose crossing is first, and records where it is.
INTERNAL void sensors_look(World *world);

// The balls that are in a zone now.
INTERNAL int32_t sensors_count(const World *world, int32_t zone);

#endif
