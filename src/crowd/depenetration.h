// Overlap, whether an edit or the solver left it, is undone by moving the balls a little at each
// substep. That gives them no speed.
#ifndef CAROM_CROWD_DEPENETRATION_H
#define CAROM_CROWD_DEPENETRATION_H

#include "state/world.h"

// Metres by which the ball can be moved out of the wall. Inside a curve, the way out ends at its
// centre.
static inline double depth_in_wall(const Piece *piece, Touch touch, double radius) {
    if (touch.bend == 0 && piece->curvature != 0) return 0;
    double depth = radius - touch.distance;
    return touch.bend < 0 ? smaller(depth, -1 / touch.bend) : depth;
}

// Whether two balls at this offset overlap by more than the slop.
static inline bool balls_overlap(const Ball *a, const Ball *b, Vec offset) {
    double least = a->radius + b->radius - BALL_SLOP * smaller(a->radius, b->radius);
    return dot(offset, offset) < square(least);
}

// Finds the neighbours of a ball that is new or has been edited. True if it overlaps any.
INTERNAL bool find_overlaps(World *world, Ball *ball);

// Adds the batch's overlaps, given in radii, to its members' corrections.
INTERNAL void add_corrections(Crowd *crowd, const Batch *batch, Lanes depth, bool is_jammed);

// Each moves a member by its correction, at the start of a substep. The first takes only the
// commonest case, a short move far from walls, which needs no sweep, and returns whether it did.
INTERNAL bool depenetrate_in_the_open(SolverState *state, SolverBody *body);
INTERNAL void depenetrate(World *world, int32_t body);

#endif
