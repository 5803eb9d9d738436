#include "crowd/islands.h"

void islands_add(Crowd *crowd) {
    int32_t body = crowd->nodes.count;
    PUSH(crowd->nodes) = (IslandNode){body, NONE};
    PUSH(crowd->islands) = (Island){.bodies = {body, body},
                                    .batches = NO_ITEMS,
                                    .wall_contacts = NO_ITEMS,
                                    .waiting = NO_ITEMS,
                                    .size = 1};
}

// The joined island keeps the older root, so that the lists run in about the order of memory.
Island *islands_join(Crowd *crowd, int32_t first, int32_t second) {
    Island *a = island_of(crowd, first);
    Island *b = island_of(crowd, second);
    if (a == b) return a;
    Island *kept = a < b ? a : b;
    const Island *taken = a < b ? b : a;
    crowd->nodes.items[taken - crowd->islands.items].parent =
        (int32_t)(kept - crowd->islands.items);
    CONCATENATE(crowd->nodes, kept->bodies, taken->bodies);
    CONCATENATE(crowd->batches, kept->batches, taken->batches);
    CONCATENATE(crowd->wall_contacts, kept->wall_contacts, taken->wall_contacts);
    CONCATENATE(crowd->waiting, kept->waiting, taken->waiting);
    kept->leans |= taken->leans;
    kept->size += taken->size;
    return kept;
}
