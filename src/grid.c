#include "grid.h"

// Each level's cells are this many times wider than the last's.
#define LEVEL_RATIO 4

// A level takes boxes of up to this many of its cells across.
#define WIDEST_BOX 1.5

static double cells_per_metre(const Grid *grid, int level) {
    return 1 / (grid->cell * (double)((uint64_t)1 << (2 * level)));
}

static int64_t cell_at(double cells) {
    return (int64_t)floor(clamp(cells, -0x1p61, 0x1p61));
}

// Rows are scattered, but a row's cells have consecutive hashes, so a search reads runs of buckets.
static uint32_t hash_of(int64_t x, int64_t y, int level) {
    uint64_t row = ((uint64_t)y + ((uint64_t)level << 40)) * 0x9E3779B97F4A7C15U;
    return (uint32_t)(row >> 32) + (uint32_t)x;
}

static int32_t *bucket_of(const Grid *grid, uint32_t hash) {
    return &grid->buckets.items[hash & (uint32_t)(grid->buckets.count - 1)];
}

void grid_file(Grid *grid, int32_t node, Extent extent) {
    Box box = extent_box(extent);
    double size = larger(box.right - box.left, box.top - box.bottom);
    int level = 0;
    double widest = WIDEST_BOX * grid->cell;
    for (; size > widest && level < GRID_LEVELS - 1; level++)
        widest *= LEVEL_RATIO;

    double half_scale = cells_per_metre(grid, level) / 2;
    GridNode *entry = &grid->nodes.items[node];
    entry->extent = extent;
    entry->level = (int8_t)level;
    entry->hash = hash_of(cell_at((box.left + box.right) * half_scale),
                          cell_at((box.bottom + box.top) * half_scale), level);
    int32_t *bucket = bucket_of(grid, entry->hash);
    entry->next = *bucket;
    *bucket = node;
    grid->level_counts[level]++;
    grid->used_levels |= 1U << level;
}

void grid_unfile(Grid *grid, int32_t node) {
    GridNode *entry = &grid->nodes.items[node];
    if (entry->level == NONE) return;
    int32_t *link = bucket_of(grid, entry->hash);
    while (*link != node)
        link = &grid->nodes.items[*link].next;
    *link = entry->next;
    if (--grid->level_counts[entry->level] == 0) grid->used_levels &= ~(1U << entry->level);
    entry->level = NONE;
}

void grid_refile(Grid *grid) {
    for (int32_t i = 0; i < grid->buckets.count; i++)
        grid->buckets.items[i] = NONE;
    for (int level = 0; level < GRID_LEVELS; level++)
        grid->level_counts[level] = 0;
    grid->used_levels = 0;
    for (int32_t i = 0; i < grid->nodes.count; i++) {
        if (grid->nodes.items[i].level != NONE) grid_file(grid, i, grid->nodes.items[i].extent);
    }
}

bool grid_reserve(Grid *grid, int64_t more) {
    if (!RESERVE_MORE(grid->nodes, more)) return false;
    int64_t wanted = 4 * (grid->nodes.count + more);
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

void grid_search(const Grid *grid, Extent extent, Indices *found) {
    const GridNode *nodes = grid->nodes.items;
    int32_t *items = found->items;
    int32_t count = 0;
    Box box = extent_box(extent);
    for (uint32_t levels = grid->used_levels; levels; levels &= levels - 1) {
        int level = __builtin_ctz(levels);
        double per_metre = cells_per_metre(grid, level);
        int64_t left = cell_at(box.left * per_metre - WIDEST_BOX / 2);
        int64_t right = cell_at(box.right * per_metre + WIDEST_BOX / 2);
        int64_t bottom = cell_at(box.bottom * per_metre - WIDEST_BOX / 2);
        int64_t top = cell_at(box.top * per_metre + WIDEST_BOX / 2);
        if ((double)(right - left + 1) * (double)(top - bottom + 1) > grid->nodes.count) {
            search_all(grid, extent, found);
            return;
        }
        for (int64_t y = bottom; y <= top; y++) {
            uint32_t hash = hash_of(left, y, level);
            for (int32_t cells = (int32_t)(right - left); cells >= 0; cells--, hash++) {
                for (int32_t i = *bucket_of(grid, hash); i != NONE; i = nodes[i].next) {
                    // Other cells share the bucket; their hashes tell them apart.
                    bool meets = extents_meet(nodes[i].extent, extent) & (nodes[i].hash == hash);
                    if (meets && count < found->capacity) items[count++] = nodes[i].item;
                }
            }
        }
    }
    found->count = count;
}
