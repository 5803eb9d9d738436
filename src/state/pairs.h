// Each ball's lists of nearby balls and pieces. A short list lives in the ball itself, where the
// cache finds it; a long one moves to a block of the world's pool.
#ifndef CAROM_STATE_PAIRS_H
#define CAROM_STATE_PAIRS_H

#include "base/array.h"

#include <stdbool.h>

typedef struct {
    int32_t other;   // A ball or a piece.
    int32_t contact; // The crowd's contact with it, or NONE.
} Pair;

// The room for a short list follows this in memory.
typedef struct {
    int32_t count, capacity;
    int32_t block; // In the pool, or NONE while the list is short.
} PairList;

// Blocks hold a power of two of pairs.
#define BLOCK_SIZES 31

typedef struct {
    ARRAY(Pair) pool;
    int32_t free_blocks[BLOCK_SIZES]; // One more than the first's index, so that 0 is none.
} PairPool;

static inline PairList pairs_empty(int32_t own_room) {
    return (PairList){0, own_room, NONE};
}

static inline Pair *pair_at(const PairPool *pairs, const PairList *list, int32_t index) {
    return (list->block == NONE ? (Pair *)(list + 1) : pairs->pool.items + list->block) + index;
}

// Some pairs of one list, which hold while it does not change and no other list grows.
typedef struct {
    Pair *first, *end;
} PairSpan;

// The list must not change during the loop, nor any other list grow.
#define FOR_EACH_PAIR(pair, pairs, list)                                                           \
    for (Pair * (pair) = pair_at(&(pairs), &(list), 0), *pair##_end = (pair) + (list).count;       \
         (pair) < pair##_end; (pair)++)

#define FOR_EACH_PAIR_IN(pair, span)                                                               \
    for (Pair * (pair) = (span).first; (pair) < (span).end; (pair)++)

// Each makes room for one more pair, and is false if memory has run out.
INTERNAL bool pairs_grow(PairPool *pairs, PairList *list);

INLINE bool pairs_reserve(PairPool *pairs, PairList *list) {
    return list->count < list->capacity || pairs_grow(pairs, list);
}

static inline void pairs_append(PairPool *pairs, PairList *list, int32_t other) {
    *pair_at(pairs, list, list->count++) = (Pair){other, NONE};
}

// Finds a pair that is known to be in the list.
static inline Pair *pairs_find(const PairPool *pairs, const PairList *list, int32_t other) {
    Pair *pair = pair_at(pairs, list, 0);
    while (pair->other != other)
        pair++;
    return pair;
}

// Removes a pair, and keeps the order of the rest.
static inline void pairs_drop(PairPool *pairs, PairList *list, Pair *pair) {
    for (const Pair *last = pair_at(pairs, list, --list->count); pair < last; pair++)
        pair[0] = pair[1];
}

// Removes a pair, and puts the last in its place.
static inline void pairs_drop_unordered(PairPool *pairs, PairList *list, Pair *pair) {
    *pair = *pair_at(pairs, list, --list->count);
}

// One step of moving chosen pairs to the front of a list, where `count` are already. They keep
// their order. With no branch in it, none is mispredicted.
static inline void pairs_choose(Pair *pairs, int32_t *count, int32_t index, bool is_chosen) {
    Pair pair = pairs[index];
    pairs[index] = pairs[*count];
    pairs[*count] = pair;
    *count += is_chosen;
}

// Moves a list in the pool back into its ball if it fits there.
INTERNAL void pairs_shrink(PairPool *pairs, PairList *list, int32_t own_room);

#endif
