#include "grid.h"

// Each level's cells are this many times wider than the last's.
#define LEVEL_RATIO 4

// A level takes boxes of up to this many of its cells across.
#define WIDEST_BOX 1.5

#define RING_SIZE 64

typedef struct {
    int64_t x, y;
} Cell;

static Cell cell_at(const GridLevel *level, Vec point) {
    double limit = 0x1p61;
    Vec cells = scale(point, level->cells_per_metre);
    if (magnitude(cells) > limit)
        cells = (Vec){clamp(cells.x, -limit, limit), clamp(cells.y, -limit, limit)};
    return (Cell){(int64_t)floor(cells.x), (int64_t)floor(cells.y)};
}

// Rows are scattered, but a row's cells have consecutive hashes, so a search reads runs of buckets.
static uint32_t hash_of(Cell cell, int level) {
    uint64_t row = ((uint64_t)cell.y + ((uint64_t)level << 40)) * 0x9E3779B97F4A7C15U;
    return (uint32_t)(row >> 32) + (uint32_t)cell.x;
}

static int32_t *bucket_of(const Grid *grid, uint32_t hash) {
    return &grid->buckets.items[hash & (uint32_t)(grid->buckets.count - 1)];
}

void grid_file(Grid *grid, int32_t node, Extent extent) {
    Box box = extent_box(extent);
    double size = larger(box.right - box.left, box.top - box.bottom);
    int number = 0;
    double cell = grid->cell;
    for (; size > WIDEST_BOX * cell && number < GRID_LEVELS - 1; number++)
        cell *= LEVEL_RATIO;

    GridLevel *level = &grid->levels[number];
    if (level->count == 0) *level = (GridLevel){.extent = NOWHERE, .cells_per_metre = 1 / cell};
    level->count++;
    level->extent = lanes_min(level->extent, extent);
    level->widest = larger(level->widest, size);
    grid->used_levels |= 1U << number;

    Vec center = {(box.left + box.right) / 2, (box.bottom + box.top) / 2};
    GridNode *entry = &grid->nodes.items[node];
    entry->extent = extent;
    entry->level = (int8_t)number;
    entry->hash = hash_of(cell_at(level, center), number);
    int32_t *bucket = bucket_of(grid, entry->hash);
    entry->next = *bucket;
    *bucket = node;
}

void grid_unfile(Grid *grid, int32_t node) {
    GridNode *entry = &grid->nodes.items[node];
    if (entry->level == NONE) return;
    int32_t *link = bucket_of(grid, entry->hash);
    while (*link != node)
        link = &grid->nodes.items[*link].next;
    *link = entry->next;
    if (--grid->levels[entry->level].count == 0) grid->used_levels &= ~(1U << entry->level);
    entry->level = NONE;
}

void grid_refile(Grid *grid) {
    for (int32_t i = 0; i < grid->buckets.count; i++)
        grid->buckets.items[i] = NONE;
    for (int number = 0; number < GRID_LEVELS; number++)
        grid->levels[number].count = 0;
    grid->used_levels = 0;
    for (int32_t i = 0; i < grid->nodes.count; i++) {
        if (grid->nodes.items[i].level != NONE) grid_file(grid, i, grid->nodes.items[i].extent);
    }
}

bool grid_reserve(Grid *grid, int64_t more) {
    if (!RESERVE_MORE(grid->nodes, more)) return false;
    int64_t wanted = 2 * (grid->nodes.count + more);
    if (wanted <= grid->buckets.count) return true;
    int64_t buckets = 64;
    while (buckets < wanted)
        buckets *= 2;
    if (!RESERVE(grid->buckets, buckets)) return false;
    grid->buckets.count = (int32_t)buckets;
    grid_refile(grid);
    return true;
}

void grid_append(Grid *grid, int32_t item) {
    PUSH(grid->nodes) = (GridNode){.item = item, .level = NONE};
}

static void search_all(const Grid *grid, Extent extent, Indices *found) {
    found->count = 0;
    for (int32_t i = 0; i < grid->nodes.count; i++) {
        const GridNode *node = &grid->nodes.items[i];
        if (node->level != NONE && extents_meet(node->extent, extent)) PUSH(*found) = node->item;
    }
}

// The next node of each bucket that is being read. Reading many buckets in turn, rather than each
// to its end, leaves no branch to mispredict and lets their loads overlap.
typedef struct {
    int32_t nodes[RING_SIZE];
    uint32_t hashes[RING_SIZE];
    uint32_t count;
} Ring;

INLINE void drain(Ring *ring, const GridNode *nodes, Extent extent, Indices *found) {
    int32_t *items = found->items;
    int32_t count = found->count;
    for (uint32_t next = 0, end = ring->count; next != end; next++) {
        const GridNode *node = &nodes[ring->nodes[next % RING_SIZE]];
        uint32_t hash = ring->hashes[next % RING_SIZE];
        items[count] = node->item;
        // Other cells share the bucket; their hashes tell them apart.
        count += (int)extents_meet(node->extent, extent) & (node->hash == hash);
        ring->nodes[end % RING_SIZE] = node->next;
        ring->hashes[end % RING_SIZE] = hash;
        end += node->next != NONE;
    }
    found->count = count;
    ring->count = 0;
}

void grid_search(const Grid *grid, Extent extent, Indices *found) {
    Ring ring;
    ring.count = 0;
    found->count = 0;
    Box box = extent_box(extent);
    for (uint32_t levels = grid->used_levels; levels; levels &= levels - 1) {
        const GridLevel *level = &grid->levels[__builtin_ctz(levels)];
        if (!extents_meet(level->extent, extent)) continue;
        Box near = box_padded(box, level->widest / 2);
        Cell first = cell_at(level, (Vec){near.left, near.bottom});
        Cell last = cell_at(level, (Vec){near.right, near.top});
        if ((double)(last.x - first.x + 1) * (double)(last.y - first.y + 1) > grid->buckets.count) {
            search_all(grid, extent, found);
            return;
        }
        for (Cell row = first; row.y <= last.y; row.y++) {
            uint32_t hash = hash_of(row, __builtin_ctz(levels));
            for (int32_t more = (int32_t)(last.x - first.x); more >= 0; more--, hash++) {
                int32_t node = *bucket_of(grid, hash);
                ring.nodes[ring.count] = node;
                ring.hashes[ring.count] = hash;
                ring.count += node != NONE;
                if (ring.count == RING_SIZE) drain(&ring, grid->nodes.items, extent, found);
            }
        }
    }
    drain(&ring, grid->nodes.items, extent, found);
}
