// Finds the boxes that meet a given box, at any mix of sizes and distances.
//
// Each box is filed once, under the cell that holds its centre, on the finest of a stack of ever
// coarser grids that suits its size. Cells are hashed, so empty space costs nothing.
#ifndef CAROM_GRID_H
#define CAROM_GRID_H

#include "array.h"
#include "lanes.h"
#include "vector.h"

#define GRID_LEVELS 32

// A box in floats, rounded outwards, as (left, bottom, -right, -top): one comparison tests it.
typedef Lanes Extent;

#define NOWHERE lanes_of(INFINITY)

typedef struct {
    Extent extent;
    int32_t next;  // In the same bucket.
    int32_t item;  // What a search reports.
    uint32_t hash; // Of its cell.
    int8_t level;  // NONE while it is not filed.
    bool marked;   // Scratch for the caller, left false.
} GridNode;

typedef struct {
    Extent extent; // Holds every box filed here since the level was last empty,
    double widest; // and none of them was wider or higher than this.
    double cells_per_metre;
    int32_t count;
} GridLevel;

typedef struct {
    ARRAY(GridNode) nodes;
    Indices buckets;
    double cell; // Metres, on the finest level.
    GridLevel levels[GRID_LEVELS];
    uint32_t used_levels; // A bit a level.
} Grid;

static inline Extent extent_of(Box box) {
    Extent nearest = {(float)box.left, (float)box.bottom, (float)-box.right, (float)-box.top};
    return nearest - lanes_max(nearest, -nearest) * 0x1p-22F;
}

static inline Box extent_box(Extent extent) {
    return (Box){extent[0], extent[1], -extent[2], -extent[3]};
}

static inline bool extents_meet(Extent a, Extent b) {
    return lanes_all(a <= -__builtin_shufflevector(b, b, 2, 3, 0, 1));
}

static inline bool extent_holds(Extent outer, Extent inner) {
    return lanes_all(outer <= inner);
}

// Makes room for `more` nodes. False if memory has run out.
bool grid_reserve(Grid *grid, int64_t more);
// Appends a node that is not yet filed.
void grid_append(Grid *grid, int32_t item);
void grid_file(Grid *grid, int32_t node, Extent extent);
void grid_unfile(Grid *grid, int32_t node);
// Files everything again, after the cell size has changed or nodes have moved in their array.
void grid_refile(Grid *grid);

// Lists the item of each filed node that meets the extent. `found` must have room for all nodes,
// and one more.
void grid_search(const Grid *grid, Extent extent, Indices *found);

#endif
