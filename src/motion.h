// A ball's path between events: reading it, moving along it, and planning the next.
#ifndef CAROM_MOTION_H
#define CAROM_MOTION_H

#include "world.h"

typedef struct {
    Vec position, velocity;
    double angle, spin;
} State;

// The ball as it is now. Reading changes nothing, so looking between ticks is harmless.
State motion_state(const World *world, const Ball *ball);

static inline void motion_set(Ball *ball, State state) {
    ball->position = state.position;
    ball->velocity = state.velocity;
    ball->angle = state.angle;
    ball->spin = state.spin;
}

// Makes now the start of the ball's path. Whatever was foreseen of the old path goes stale.
void motion_advance(World *world, Ball *ball);

// Works out the path of a flying or riding ball that has been advanced, and fences it.
void motion_plan(World *world, Ball *ball);

static inline bool is_out_of_bounds(const World *world, const Ball *ball) {
    return world->settings.has_bounds &&
           !box_holds(world->settings.bounds, box_between(ball->position, ball->position));
}

#endif
