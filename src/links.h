// Each ball's lists of nearby balls and pieces. A short list lives in the ball itself, where the
// cache finds it; a long one moves to a block of the world's pool.
#ifndef CAROM_LINKS_H
#define CAROM_LINKS_H

#include "array.h"

#include <stdbool.h>

typedef struct {
    int32_t other;   // A ball or a piece.
    int32_t contact; // The crowd's contact with it, or NONE.
} Link;

// The room for a short list follows this in memory.
typedef struct {
    int32_t count, capacity;
    int32_t block; // In the pool, or NONE while the list is short.
} LinkList;

// Blocks hold a power of two of links.
#define BLOCK_SIZES 31

typedef struct {
    ARRAY(Link) pool;
    int32_t free_blocks[BLOCK_SIZES]; // One more than the first's index, so that 0 is none.
} Links;

static inline LinkList links_empty(int32_t own_room) {
    return (LinkList){0, own_room, NONE};
}

static inline Link *link_at(const Links *links, const LinkList *list, int32_t index) {
    return (list->block == NONE ? (Link *)(list + 1) : links->pool.items + list->block) + index;
}

// The list must not change during the loop, nor any other list grow.
#define FOR_EACH_LINK(link, links, list)                                                           \
    for (Link * (link) = link_at(&(links), &(list), 0), *link##_end = (link) + (list).count;       \
         (link) < link##_end; (link)++)

// Each is false if memory has run out.
bool links_grow(Links *links, LinkList *list);

static inline bool links_reserve(Links *links, LinkList *list) {
    return list->count < list->capacity || links_grow(links, list);
}

static inline void links_append(Links *links, LinkList *list, int32_t other) {
    *link_at(links, list, list->count++) = (Link){other, NONE};
}

// The link must be in the list.
static inline Link *links_find(const Links *links, const LinkList *list, int32_t other) {
    Link *link = link_at(links, list, 0);
    while (link->other != other)
        link++;
    return link;
}

// The last link takes its place.
static inline void links_drop(Links *links, LinkList *list, Link *link) {
    *link = *link_at(links, list, --list->count);
}

// Moves a list in the pool back into its ball if it fits there.
void links_shrink(Links *links, LinkList *list, int32_t own_room);

#endif
