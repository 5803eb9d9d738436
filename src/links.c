#include "links.h"

#include <string.h>

static int32_t *free_blocks_of(Links *links, int32_t capacity) {
    return &links->free_blocks[__builtin_ctz((unsigned)capacity)];
}

static void move_to(Links *links, LinkList *list, int32_t block, int32_t capacity) {
    LinkList old = *list;
    Link *from = link_at(links, list, 0);
    list->block = block;
    list->capacity = capacity;
    memcpy(link_at(links, list, 0), from, (size_t)list->count * sizeof(Link));
    if (old.block == NONE) return;
    from->other = *free_blocks_of(links, old.capacity);
    *free_blocks_of(links, old.capacity) = old.block + 1;
}

void links_shrink(Links *links, LinkList *list, int32_t own_room) {
    if (list->count < own_room) move_to(links, list, NONE, own_room);
}

bool links_grow(Links *links, LinkList *list) {
    int32_t capacity = 8;
    while (capacity <= list->capacity)
        capacity *= 2;
    int32_t *free_blocks = free_blocks_of(links, capacity);
    int32_t block = *free_blocks - 1;
    if (block != NONE) {
        *free_blocks = links->pool.items[block].other;
    } else {
        if (!RESERVE_MORE(links->pool, capacity)) return false;
        block = links->pool.count;
        links->pool.count += capacity;
    }
    move_to(links, list, block, capacity);
    return true;
}
