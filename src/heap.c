// The WebAssembly build's malloc, realloc and free. The engine holds a few arrays that grow, and
// the module's memory never shrinks, so what matters is that a growing array reuses the room on
// both sides of it. Emscripten's allocators do not, and are three times the size.
#include "carom.h"

#include <stdlib.h>
#include <string.h>

#ifdef __EMSCRIPTEN__

#define PAGE_SIZE 65536

// The heap is counted in these, so that each array starts on a line of the cache. The first of a
// block is its header.
typedef struct Unit {
    _Alignas(64) size_t count;
    struct Unit *next; // While the block is free: the next free one, by address.
} Unit;

static Unit *first_free;

// The linker's name for the end of the constants and the stack.
extern char __heap_base; // NOLINT(bugprone-reserved-identifier)
static Unit *heap_end;

// Adds a block to the free ones, joined to its neighbours. Its contents stay as they are.
static void release(Unit *block, size_t count) {
    if (count == 0) return;
    *block = (Unit){count, NULL};
    Unit **link = &first_free;
    while (*link && *link + (*link)->count < block)
        link = &(*link)->next;
    Unit *before = *link && *link < block ? *link : NULL;
    block->next = before ? before->next : *link;
    if (block->next == block + count)
        *block = (Unit){count + block->next->count, block->next->next};
    if (before) {
        *before = (Unit){before->count + block->count, block->next};
    } else {
        *link = block;
    }
}

// Takes `count` units from `block` on, out of the free block that holds them.
static void claim(Unit *block, size_t count) {
    Unit **link = &first_free;
    while (*link + (*link)->count <= block)
        link = &(*link)->next;
    Unit *start = *link;
    Unit *end = start + start->count;
    *link = start->next;
    release(start, (size_t)(block - start));
    release(block + count, (size_t)(end - block) - count);
    block->count = count;
}

// The first free block that is large enough, after growing the memory if need be, or null.
static Unit *find_room(size_t count) {
    if (!heap_end) heap_end = (Unit *)(((uintptr_t)&__heap_base | (sizeof(Unit) - 1)) + 1);
    for (;;) {
        Unit *end = (Unit *)(__builtin_wasm_memory_size(0) * PAGE_SIZE);
        release(heap_end, (size_t)(end - heap_end));
        heap_end = end;
        size_t lacking = count;
        for (Unit *block = first_free; block; block = block->next) {
            if (block->count >= count) return block;
            if (block + block->count == end) lacking -= block->count;
        }
        size_t pages = lacking / (PAGE_SIZE / sizeof(Unit)) + 1;
        if (__builtin_wasm_memory_grow(0, pages) == SIZE_MAX) return NULL;
    }
}

static void *resize(void *bytes, size_t size) {
    size_t count = size / sizeof(Unit) + 2;
    Unit *old = bytes ? (Unit *)bytes - 1 : NULL;
    size_t old_count = old ? old->count : 0;
    release(old, old_count);
    Unit *block = find_room(count);
    if (!block) {
        if (old) claim(old, old_count);
        return NULL;
    }
    if (old)
        memmove(block + 1, bytes, ((old_count < count ? old_count : count) - 1) * sizeof(Unit));
    claim(block, count);
    return block + 1;
}

CAROM_EXPORT(malloc)
void *malloc(size_t size) {
    return resize(NULL, size);
}

void *realloc(void *bytes, size_t size) {
    return resize(bytes, size);
}

CAROM_EXPORT(free)
void free(void *bytes) {
    if (bytes) release((Unit *)bytes - 1, ((Unit *)bytes - 1)->count);
}

#endif
