// Ids only ever rise, so bodies in order of age are sorted by them, and a stale id finds nothing.
#ifndef CAROM_STATE_IDS_H
#define CAROM_STATE_IDS_H

#include "state/world.h"

// Ids that were given out in an undone future are skipped in whole strides. So an id's remainder,
// which is all that colours and physics may depend on, is the same in every replay.
#define ID_STRIDE 256

static inline bool has_ids_for(const World *world, int32_t bodies) {
    return world->last_seen_id < INT32_MAX - ID_STRIDE - 2 * bodies;
}

static inline CaromId take_id(World *world, CaromId id) {
    if (id > world->last_seen_id) world->last_seen_id = id;
    return world->last_id = id;
}

// Emitted balls have even ids, and going back to a snapshot gives them the same ones again.
static inline CaromId next_id(World *world) {
    return take_id(world, (world->last_id | 1) + 1);
}

// A body that the caller adds has an odd id that has never been given out, even in an undone
// future.
static inline CaromId fresh_id(World *world) {
    CaromId id = (world->last_id + 1) | 1;
    if (id <= world->last_seen_id) id += ((world->last_seen_id - id) / ID_STRIDE + 1) * ID_STRIDE;
    return take_id(world, id);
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
