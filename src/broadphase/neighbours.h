// Keeps each ball paired to whatever it could meet. A ball stays inside a box, its fat AABB, and is
// paired to the pieces and the other fat AABBs that meet it. Before it leaves, it searches again.
// Independent balls are paired to pieces alone, and so nothing else ever brings two together.
#ifndef CAROM_BROADPHASE_NEIGHBOURS_H
#define CAROM_BROADPHASE_NEIGHBOURS_H

#include "state/world.h"

// Radii that a ball travels on one plan, unless it keeps finding open space.
#define FIRST_STRIDE 6

// Builds a fat AABB around `needed`, with room for the ball to go on as it is going, and pairs it.
INTERNAL void neighbours_search(World *world, Ball *ball, Aabb needed);

static inline Aabb fat_aabb_of(const World *world, const Ball *ball) {
    return world->ball_grid.nodes.items[index_of(world, ball)].aabb;
}

// Makes sure that the ball's pairs are complete while it stays within `needed`.
static inline void neighbours_cover(World *world, Ball *ball, Aabb needed) {
    if (ball->near.stale || !aabb_contains(fat_aabb_of(world, ball), needed)) {
        neighbours_search(world, ball, needed);
    }
}

// Declares all that the ball covers on its new path, and makes sure that its fat AABB holds that.
static inline void neighbours_sweep(World *world, Ball *ball, Aabb swept) {
    world->swept_aabbs.items[index_of(world, ball)] = swept;
    neighbours_cover(world, ball, swept);
}

// Puts some of a ball's pairs with balls in order of age. They are kept in an order that far bodies
// affect, so whatever depends on the order chooses the few that it needs, and sorts those.
INTERNAL PairSpan neighbours_sort(const World *world, Pair *pairs, int32_t count);

// The ball's pairs with balls that have a contact, in order of age.
INTERNAL PairSpan neighbours_in_contact(const World *world, Ball *ball);

// Has the ball search again if it has slowed so much that its fat AABB takes in needless
// neighbours.
INTERNAL void neighbours_tighten(World *world, Ball *ball);

// Cuts all the ball's pairs and takes it out of the grid.
INTERNAL void neighbours_forget(World *world, Ball *ball);
INTERNAL void neighbours_drop_piece(World *world, Ball *ball, Pair *pair);

// Counts a radius into, with 1, or out of, with -1, the typical radius.
INTERNAL void neighbours_count_radius(World *world, double radius, int times);
// Sizes the grids' cells to suit the balls.
INTERNAL void neighbours_tune(World *world);

#endif
