// Resolves impacts: chooses the law of each, and the regime that its balls go on in, and reports
// it.
#ifndef CAROM_IMPACTS_IMPACT_H
#define CAROM_IMPACTS_IMPACT_H

#include "motion/support.h"

// Metres of gap, beyond rounding, within which this ball touches what it strikes.
static inline double touch_room(const Ball *ball) {
    return is_in_crowd(ball) ? CROWD_TOUCH * ball->radius : 0;
}

// Radii. With the thickest skins and a crowd's room, bodies further apart than this do not touch.
#define WIDEST_TOUCH (TOUCH_SKINS * THICKEST_SKIN + CROWD_TOUCH)

// Metres of rounding error in the gap between two balls.
static inline double touch_tolerance(const Ball *a, const Ball *b) {
    return TOUCH_SKINS * (ball_skin(a) + ball_skin(b));
}

// Whether two balls touch when their centres are `offset` apart.
INLINE bool balls_touch(const Ball *a, const Ball *b, Vec offset) {
    double reach = a->radius + b->radius;
    if (dot(offset, offset) > square((1 + WIDEST_TOUCH) * reach)) return false;
    double room =
        is_in_crowd(a) || is_in_crowd(b) ? CROWD_TOUCH * smaller(a->radius, b->radius) : 0;
    return dot(offset, offset) <= square(reach + touch_tolerance(a, b) + room);
}

// Each describes two bodies as they are now. False if they do not touch.
INTERNAL bool impact_between(const World *world, Ball *first, Ball *second, Impact *impact);
INTERNAL bool impact_on_wall(const World *world, Ball *ball, Path path, Support support,
                             Impact *impact);

// Whether the two approach in a way that cannot be left to the solver.
INTERNAL bool impact_is_due(const World *world, const Impact *impact);

// Wakes whichever of its balls is at rest.
INTERNAL void impact_wake(World *world, const Impact *impact);

// Takes one impact, or several that share balls, whose balls are awake and have been advanced.
// The balls are left to be planned again.
INTERNAL void impacts_resolve(World *world, Impact *impacts, int32_t count);

#endif
