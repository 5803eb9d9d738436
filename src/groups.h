// A group is a set of balls that contacts join.
#ifndef CAROM_GROUPS_H
#define CAROM_GROUPS_H

#include "world.h"

typedef struct {
    const int32_t *balls;
    int32_t count;
} Group;

// Appends to `list` the seed and every unmarked ball of its regime in its group, and marks them.
// The nearest come first, and it stops once it has `enough`. The caller clears the marks.
Group group_gather(const World *world, Indices *list, int32_t seed, int32_t enough);

#endif
