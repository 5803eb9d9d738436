#include "array.h"

#include <stdlib.h>

void *array_grow(void *items, int32_t *capacity, size_t item_size, int64_t wanted) {
    // Half again keeps growth linear in time. Near the end of memory, try for less.
    for (int64_t spare = *capacity / 2 + 4;; spare /= 8) {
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
