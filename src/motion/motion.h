// A ball's path between events: reading it, moving along it, and planning the next.
#ifndef CAROM_MOTION_MOTION_H
#define CAROM_MOTION_MOTION_H

#include "base/angle.h"
#include "motion/ride.h"

// The ball as it is now. Reading changes nothing, so looking between ticks is harmless.
INTERNAL State motion_state(const World *world, const Ball *ball);

// The state now of a ball that is not in the crowd.
INLINE State motion_exact_state(const World *world, const Ball *ball) {
    double elapsed = world->now - ball->since;
    if (ball->regime == RIDING && ball->ride.curved && elapsed > 0) {
        return ride_state(world, ball, elapsed);
    }
    Path path = ball_path(ball, world->now);
    double gained = ball->spin_rate * elapsed;
    return (State){path.position, path.velocity,
                   ball->angle + (ball->spin + gained / 2) * elapsed * DEGREES_PER_RADIAN,
                   ball->spin + gained, 0};
}

// The ball's true position and velocity now.
INLINE Path pose_of(const World *world, const Ball *ball) {
    if (ball->regime != RIDING) return path_of(world, ball, world->now);
    State state = motion_exact_state(world, ball);
    return (Path){state.position, state.velocity, ball->acceleration};
}

static inline void motion_set(Ball *ball, State state) {
    ball->position = state.position;
    ball->velocity = state.velocity;
    ball->angle = state.angle;
    ball->spin = state.spin;
}

// Moves a ball that is not in the crowd to where it is now, and tallies its load on walls so far.
INLINE void motion_follow_path(const World *world, Ball *ball) {
    State state = motion_exact_state(world, ball);
    if (ball->regime == RIDING) ride_tally(world, ball, state.impulse, world->now - ball->since);
    motion_set(ball, state);
}

// Makes now the start of the ball's path.
INTERNAL void motion_advance(const World *world, Ball *ball);

// Works out the path of a flying or riding ball that has been advanced, and finds its neighbours.
// False if the walls hold it in a way that only the crowd's solver can follow.
INTERNAL bool motion_plan(World *world, Ball *ball);

// The commonest plan of all: a flying ball goes on falling, within its fat AABB, to the end of the
// tick. Returns whether that is so.
INLINE bool motion_flies_on(World *world, Ball *ball, int32_t index) {
    if (ball->regime != FLYING || ball->unsettled || ball->near.stale) return false;
    Path path = {ball->position, ball->velocity, ball->acceleration};
    Aabb swept = path_aabb(&path, world->tick - world->now, ball->radius);
    Aabb room = lanes_max(world->ball_grid.nodes.items[index].aabb, world->free_flight_aabb);
    if (!aabb_contains(room, swept)) return false;
    world->swept_aabbs.items[index] = swept;
    ball->until = world->tick;
    return true;
}

static inline bool is_out_of_bounds(const World *world, const Ball *ball) {
    return world->settings.has_bounds &&
           !box_holds(world->settings.bounds, box_between(ball->position, ball->position));
}

#endif
