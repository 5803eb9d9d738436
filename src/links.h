// Each ball's short lists of nearby balls and pieces, kept together in one pool.
#ifndef CAROM_LINKS_H
#define CAROM_LINKS_H

#include "array.h"

#include <stdbool.h>

typedef struct {
    int32_t other;   // A ball or a piece.
    int32_t contact; // The crowd's contact with it, or NONE.
} Link;

// Room comes in blocks of 4, 8, 16... links.
#define SMALLEST_BLOCK 4
#define BLOCK_SIZES 26

typedef struct {
    int32_t first, count, capacity;
} LinkList;

typedef struct {
    ARRAY(Link) pool;
    int32_t free_blocks[BLOCK_SIZES]; // One more than the first's index, so that 0 is none.
} Links;

// The list must not change during the loop, nor any other list grow.
#define FOR_EACH_LINK(link, links, list)                                                           \
    for (Link * (link) = (links).pool.items + (list).first, *link##_end = (link) + (list).count;   \
         (link) < link##_end; (link)++)

static inline Link *link_at(const Links *links, LinkList list, int32_t index) {
    return &links->pool.items[list.first + index];
}

// Moves the list to a larger block. False if memory has run out.
bool links_grow(Links *links, LinkList *list, int32_t capacity);

// Makes room for one more link. False if memory has run out.
static inline bool links_reserve(Links *links, LinkList *list) {
    return list->count < list->capacity || links_grow(links, list, 2 * list->capacity);
}

static inline void links_append(Links *links, LinkList *list, int32_t other) {
    *link_at(links, *list, list->count++) = (Link){other, NONE};
}

// The link must be in the list.
static inline Link *links_find(const Links *links, LinkList list, int32_t other) {
    Link *link = link_at(links, list, 0);
    while (link->other != other)
        link++;
    return link;
}

// The last link takes its place.
static inline void links_drop(Links *links, LinkList *list, Link *link) {
    *link = *link_at(links, *list, --list->count);
}

void links_release(Links *links, LinkList *list);

#endif
