// Ids only ever rise, so bodies in order of age are sorted by them, and a stale id finds nothing.
#ifndef CAROM_IDS_H
#define CAROM_IDS_H

#include "world.h"

static inline bool has_ids_left(const World *world) {
    return world->last_seen_id < INT32_MAX;
}

// For an emitted ball: going back to a snapshot gives the same ids again.
static inline CaromId next_id(World *world) {
    if (++world->last_id > world->last_seen_id) world->last_seen_id = world->last_id;
    return world->last_id;
}

// For a body that the caller adds: an id that it has never seen.
static inline CaromId fresh_id(World *world) {
    world->last_id = world->last_seen_id;
    return next_id(world);
}

// The place, among `count` bodies in order of age, of the one with this id, or NONE.
static inline int32_t find_id(const World *world, int32_t count,
                              CaromId (*id_at)(const World *, int32_t), CaromId wanted) {
    int32_t low = 0;
    while (low < count) {
        int32_t middle = low + (count - low) / 2;
        CaromId id = id_at(world, middle);
        if (id == wanted) return middle;
        if (id < wanted) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return NONE;
}

#endif
