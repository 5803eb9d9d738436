// Joins members into islands as contacts are found. An island never splits within a tick.
#ifndef CAROM_CROWD_ISLANDS_H
#define CAROM_CROWD_ISLANDS_H

#include "state/crowd.h"

#define NO_ITEMS ((List){NONE, NONE})

// Puts the items of `tail`, a list in the same array, at the end of `list`.
#define CONCATENATE(array, list, tail)                                                             \
    concatenate(&(list), (list).last == NONE ? &(list).first : &(array).items[(list).last].next,   \
                tail)

static inline void concatenate(List *list, int32_t *end, List tail) {
    if (tail.first == NONE) return;
    *end = tail.first;
    list->last = tail.last;
}

// Puts the array's last item at the end of the list.
#define APPEND_LAST(array, list)                                                                   \
    CONCATENATE(array, list, ((List){(array).count - 1, (array).count - 1}))

static inline bool is_root(const Crowd *crowd, int32_t body) {
    return crowd->nodes.items[body].parent == body;
}

static inline Island *island_of(const Crowd *crowd, int32_t body) {
    IslandNode *nodes = crowd->nodes.items;
    while (nodes[body].parent != body)
        body = nodes[body].parent = nodes[nodes[body].parent].parent;
    return &crowd->islands.items[body];
}

// Makes an island of the newest body alone.
INTERNAL void islands_add(Crowd *crowd);
// Returns the island that now holds both.
INTERNAL Island *islands_join(Crowd *crowd, int32_t first, int32_t second);

#endif
