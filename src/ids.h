// Ids only ever rise, so each array of bodies is sorted by them and a stale id finds nothing.
#ifndef CAROM_IDS_H
#define CAROM_IDS_H

#include "world.h"

#include <string.h>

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

static inline int32_t find_id(const char *items, int32_t count, size_t size, size_t offset,
                              CaromId wanted) {
    int32_t low = 0;
    while (low < count) {
        int32_t middle = low + (count - low) / 2;
        CaromId id = 0;
        memcpy(&id, items + (size_t)middle * size + offset, sizeof id);
        if (id == wanted) return middle;
        if (id < wanted) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return NONE;
}

// The index of the item whose `field` is `wanted`, or NONE.
#define FIND_ID(array, Type, field, wanted)                                                        \
    find_id((const char *)(array).items, (array).count, sizeof(Type), offsetof(Type, field), wanted)

#endif
