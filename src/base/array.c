#include "base/array.h"

#include <stdlib.h>

void *array_grow(void *items, int32_t *capacity, size_t item_size, int64_t wanted) {
    // Growing by a share keeps the time linear. A smaller one would leave more holes in the heap
    // than it saves. Near the end of memory, try for less.
    for (int64_t spare = *capacity / (*capacity < 1024 ? 2 : 3) + 4;; spare /= 8) {
        int64_t count = wanted > *capacity + spare ? wanted : *capacity + spare;
        if (count <= INT32_MAX / (int64_t)item_size) {
            void *grown = realloc(items, (size_t)count * item_size);
            if (grown) {
                *capacity = (int32_t)count;
                return grown;
            }
        }
        if (count == wanted) return items;
    }
}

static int32_t rank_in(const int32_t *ranks, int32_t index) {
    return ranks ? ranks[index] : index;
}

// Shell's sort, which needs no memory and is quick for the usual handful.
void indices_sort(Indices indices, const int32_t *ranks) {
    int32_t *items = indices.items;
    int32_t gap = 1;
    while (gap < indices.count / 9)
        gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3) {
        for (int32_t i = gap; i < indices.count; i++) {
            int32_t item = items[i];
            int32_t hole = i;
            for (; hole >= gap && rank_in(ranks, items[hole - gap]) > rank_in(ranks, item);
                 hole -= gap)
                items[hole] = items[hole - gap];
            items[hole] = item;
        }
    }
}
