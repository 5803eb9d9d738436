// Which meetings in a crowd are impacts, and which the solver absorbs.
//
// Nothing here looks beyond the two balls and the size of their island.
#ifndef CAROM_IMPACTS_HARDNESS_H
#define CAROM_IMPACTS_HARDNESS_H

#include "state/world.h"

// Radii a tick, on top of what gravity adds in two substeps. A crowd absorbs slower rebounds.
#define SOFT_REBOUND 1e-3

// A large island absorbs this many times more, since its solver's own tremor must not ring in it,
// and this many times 1 - e² more again, which would soon be lost anyway.
#define LARGE_SOFTNESS 5
#define LOSSY_SOFTNESS 13

// Each impact adds 1 - e² to a ball's loss for the tick. Past the floor, plus its share of its
// island's pool, the bounces that it has left are not worth following.
#define LOSS_FLOOR 3.0
#define LOSS_POOL 30.0

static inline bool is_stalled(const Ball *ball) {
    return ball->chatter.stall >= STALL_JAMMED;
}

static inline bool has_collapsed(const Ball *ball) {
    return is_stalled(ball) || ball->chatter.loss >= LOSS_FLOOR + LOSS_POOL / ball->island_size;
}

// m/s: the slowest rebound that is followed in the smallest island.
static inline double least_rebound(const World *world, double radius) {
    return SOFT_REBOUND * radius / world->tick + 2 * world->substep * magnitude(gravity_of(world));
}

static inline bool rebounds(const World *world, double speed, double restitution, double radius,
                            int32_t island_size) {
    double most = LARGE_SOFTNESS + LOSSY_SOFTNESS * (1 - square(restitution));
    double softness = 1 + most * sqrt(coarseness_of(island_size));
    return speed * restitution > softness * least_rebound(world, radius);
}

// Whether a meeting at this speed is followed as an impact. `b` is `a` again for a wall.
static inline bool is_hard(const World *world, const Ball *a, const Ball *b, double speed,
                           double restitution) {
    int32_t size = a->island_size;
    if (size < b->island_size) size = b->island_size;
    return rebounds(world, speed, restitution, smaller(a->radius, b->radius), size) &&
           !(has_collapsed(a) && has_collapsed(b));
}

#endif
