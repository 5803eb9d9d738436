#include "links.h"

#include <string.h>

static int32_t *free_blocks_of(Links *links, int32_t capacity) {
    return &links->free_blocks[__builtin_ctz((unsigned)capacity / SMALLEST_BLOCK)];
}

void links_release(Links *links, LinkList *list) {
    if (list->capacity > 0) {
        int32_t *free_blocks = free_blocks_of(links, list->capacity);
        link_at(links, *list, 0)->other = *free_blocks;
        *free_blocks = list->first + 1;
    }
    *list = (LinkList){0};
}

bool links_grow(Links *links, LinkList *list, int32_t capacity) {
    LinkList grown = {0, list->count, capacity};
    int32_t *free_blocks = free_blocks_of(links, grown.capacity);
    if (*free_blocks) {
        grown.first = *free_blocks - 1;
        *free_blocks = link_at(links, grown, 0)->other;
    } else {
        if (!RESERVE_MORE(links->pool, grown.capacity)) return false;
        grown.first = links->pool.count;
        links->pool.count += grown.capacity;
    }
    memcpy(link_at(links, grown, 0), link_at(links, *list, 0), (size_t)list->count * sizeof(Link));
    links_release(links, list);
    *list = grown;
    return true;
}
