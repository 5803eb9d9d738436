// Keeps each ball linked to whatever it could meet. A ball stays inside a box, its fence, and is
// linked to the pieces and the other fences that meet it. Before it leaves, it looks again.
#ifndef CAROM_NEIGHBOURS_H
#define CAROM_NEIGHBOURS_H

#include "world.h"

// Radii that a ball travels on one look, unless it keeps finding open space.
#define FIRST_STRIDE 6

// Builds a fence around `needed`, with room for the ball to go on as it is going, and links it.
void neighbours_look(World *world, Ball *ball, Extent needed);

static inline Extent fence_of(const World *world, const Ball *ball) {
    return world->ball_grid.nodes.items[index_of(world, ball)].extent;
}

// Makes sure that the ball's links are complete while it stays within `needed`.
static inline void neighbours_cover(World *world, Ball *ball, Extent needed) {
    if (ball->must_look || !extent_holds(fence_of(world, ball), needed)) {
        neighbours_look(world, ball, needed);
    }
}

// Declares all that the ball covers on its new path, and makes sure that its fence holds that.
static inline void neighbours_reach(World *world, Ball *ball, Extent reach) {
    world->reaches.items[index_of(world, ball)] = reach;
    neighbours_cover(world, ball, reach);
}

// Has the ball look again if it has slowed so much that its fence takes in needless neighbours.
void neighbours_tighten(World *world, Ball *ball);

// Cuts all the ball's links and takes it out of the grid.
void neighbours_forget(World *world, Ball *ball);
void neighbours_drop_piece(World *world, Ball *ball, Link *link);

// Counts a radius into, with 1, or out of, with -1, the typical radius.
void neighbours_count_radius(World *world, double radius, int times);
// About the geometric mean of the balls' radii.
double typical_radius(const World *world);
// Sizes the grids' cells to suit the balls.
void neighbours_tune(World *world);

#endif
