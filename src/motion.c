#include "motion.h"

#include "angle.h"
#include "crowd.h"
#include "neighbours.h"
#include "ride.h"
#include "support.h"

INLINE State exact_state(const World *world, const Ball *ball) {
    double elapsed = world->now - ball->since;
    if (ball->regime == RIDING && ball->ride.curved && elapsed > 0) {
        return ride_state(world, ball, elapsed);
    }
    Path path = ball_path(ball, world->now);
    double gained = ball->spin_rate * elapsed;
    return (State){path.position, path.velocity,
                   ball->angle + (ball->spin + gained / 2) * elapsed * DEGREES_PER_RADIAN,
                   ball->spin + gained};
}

State motion_state(const World *world, const Ball *ball) {
    if (ball->regime == CROWDED && world->tick_open) return crowd_state(world, ball);
    return exact_state(world, ball);
}

void motion_advance(World *world, Ball *ball) {
    ball->version++;
    if (ball->regime == CROWDED) {
        crowd_advance(world, ball);
        return;
    }
    State state = exact_state(world, ball);
    bool moved = magnitude(subtract(state.position, ball->position)) > PINCH_ROOM * ball->radius;
    ball->stall = moved ? 0 : ball->stall + 1;
    motion_set(ball, state);
    ball->since = world->now;
}

// The table slows the ball along its path, and its rim at the same rate, until each stops.
static void slide_on_table(const World *world, Ball *ball, double drag) {
    double speed = length(ball->velocity);
    double rim = fabs(ball->spin) * ball->radius;
    double noise = SPEED_NOISE * ball->radius + SKIN * drag;
    if (speed > noise) {
        ball->acceleration = scale(ball->velocity, -drag / speed);
        ball->until = smaller(ball->until, world->now + speed / drag);
    } else {
        ball->velocity = (Vec){0, 0};
    }
    if (rim > noise) {
        ball->spin_rate = -ball->spin * drag / rim;
        ball->until = smaller(ball->until, world->now + rim / drag);
    } else {
        ball->spin = 0;
    }
}

static void fly(const World *world, Ball *ball) {
    ball->regime = FLYING;
    ball->acceleration = world->settings.gravity;
    ball->spin_rate = 0;
    if (world->settings.table_friction > 0) slide_on_table(world, ball, table_drag(world));
}

// A very fast ball would need a fence around half the world, so it goes in strides instead. Each
// is twice the last until it hits something.
static void limit_to_stride(const World *world, Ball *ball) {
    double duration = ball->until - world->now;
    double speed = magnitude(ball->velocity) + magnitude(ball->acceleration) * duration / 2;
    double stride = ball->stride * ball->radius;
    if (speed * duration <= stride) return;
    ball->until = world->now + stride / speed;
    ball->stride *= 2;
}

static void limit_to_bounds(const World *world, Ball *ball) {
    Box bounds = world->settings.bounds;
    Sweep sweep = ball_sweep(ball, world->now, ball->until);
    if (box_holds(bounds, path_box(&sweep.path, sweep.horizon))) return;
    Vec inward = {1, 0};
    for (int side = 0; side < 4; side++, inward = perp(inward)) {
        Vec corner = side < 2 ? (Vec){bounds.left, bounds.bottom} : (Vec){bounds.right, bounds.top};
        double leaves = sweep_exit(&sweep, corner, inward, sweep.skin);
        ball->until = smaller(ball->until, world->now + leaves);
    }
}

void motion_plan(World *world, Ball *ball) {
    ball->until = TICK;
    ball->drift = 0;
    bool may_rest = ball->regime == RIDING || ball->unsettled;
    ball->unsettled = false;
    if (!may_rest || !support_settle(world, ball)) fly(world, ball);

    limit_to_stride(world, ball);
    if (world->settings.has_bounds) limit_to_bounds(world, ball);
    Sweep sweep = {.path = {ball->position, ball->velocity, ball->acceleration},
                   .radius = ball->radius,
                   .horizon = ball->until - world->now,
                   .drift = ball->drift};
    neighbours_reach(world, ball, sweep_extent(&sweep));
}
