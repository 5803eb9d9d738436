// Growable arrays whose growth may fail without harm.
#ifndef CAROM_BASE_ARRAY_H
#define CAROM_BASE_ARRAY_H

#include "base/linkage.h"

#include <stddef.h>
#include <stdint.h>

// The index of nothing.
#define NONE (-1)

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type takes none */                   \
        int32_t count, capacity;                                                                   \
    }

typedef ARRAY(int32_t) Indices;

// Returns the items, moved or not. If memory has run out, `capacity` stays as it was.
INTERNAL void *array_grow(void *items, int32_t *capacity, size_t item_size, int64_t wanted);

// Sorts by `ranks[index]`, or if `ranks` is null by the indices themselves.
INTERNAL void indices_sort(Indices indices, const int32_t *ranks);

// True if the array can now hold `wanted` items in all. Pointers into it may go stale.
#define RESERVE(array, wanted)                                                                     \
    ((wanted) <= (array).capacity ||                                                               \
     ((array).items = array_grow((array).items, &(array).capacity, sizeof *(array).items, wanted), \
      (wanted) <= (array).capacity))

#define RESERVE_MORE(array, more) RESERVE(array, (int64_t)(array).count + (more))

// The next free item of an array that is known to have room.
#define PUSH(array) ((array).items[(array).count++])

#endif
