#include "motion/motion.h"

#include "broadphase/neighbours.h"
#include "motion/support.h"

// A substep changes the velocity all at once; a reader sees that change spread over it.
static State member_state(const World *world, const Ball *ball, int32_t index) {
    const Crowd *crowd = &world->crowd;
    const SolverBody *body = body_at(crowd, index);
    float left = (float)(crowd->until - world->now);
    Lanes motion =
        body->motion - solver_state_at(crowd, index)->change * (left / (float)world->substep);
    double rolled = body->shift[RIM] - body->motion[RIM] * left;
    double per_radius = 1 / ball->radius;
    return (State){member_position(crowd, index, world->now), vec_in(motion),
                   ball->angle + rolled * per_radius * DEGREES_PER_RADIAN, motion[RIM] * per_radius,
                   0};
}

State motion_state(const World *world, const Ball *ball) {
    int32_t body = body_of(world, ball);
    return body == NO_BODY ? motion_exact_state(world, ball) : member_state(world, ball, body);
}

void motion_advance(const World *world, Ball *ball) {
    int32_t body = ball->regime == CROWDED ? body_of(world, ball) : NO_BODY;
    if (body == NO_BODY) {
        Vec start = ball->position;
        motion_follow_path(world, ball);
        if (magnitude(subtract(ball->position, start)) > PINCH_ROOM * ball->radius)
            ball->chatter.stall = 0;
    } else {
        Lanes motion = body_at(&world->crowd, body)->motion;
        ball->position = member_position(&world->crowd, body, world->now);
        ball->velocity = vec_in(motion);
        ball->spin = motion[RIM] / ball->radius;
    }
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
    set_regime(ball, FLYING);
    ball->acceleration = gravity_of(world);
    ball->spin_rate = 0;
    if (world->settings.table_friction > 0) slide_on_table(world, ball, table_drag(world));
}

// A very fast ball would need a fat AABB around half the world, so it goes in strides instead. Each
// is twice the last until it hits something.
static void limit_to_stride(const World *world, Ball *ball) {
    double duration = ball->until - world->now;
    double speed = magnitude(ball->velocity) + magnitude(ball->acceleration) * duration / 2;
    double stride = ball->stride * ball->radius;
    if (speed * duration <= stride) return;
    ball->until = world->now + stride / speed;
    ball->stride *= 2;
}

static __attribute__((noinline)) void limit_to_bounds(const World *world, Ball *ball) {
    Box bounds = world->settings.bounds;
    Sweep sweep = ball_sweep(ball, world->now, ball->until);
    if (box_holds(bounds, aabb_box(path_aabb(&sweep.path, sweep.horizon, 0)))) return;
    Vec inward = {1, 0};
    for (int side = 0; side < 4; side++, inward = perp(inward)) {
        Vec corner = side < 2 ? (Vec){bounds.left, bounds.bottom} : (Vec){bounds.right, bounds.top};
        double leaves = sweep_exit(&sweep, corner, inward, sweep.skin);
        ball->until = smaller(ball->until, world->now + leaves);
    }
}

bool motion_plan(World *world, Ball *ball) {
    ball->until = world->tick;
    ball->drift = 0;
    bool may_rest = ball->regime == RIDING || ball->unsettled;
    ball->unsettled = false;
    SupportResult support = may_rest ? support_settle(world, ball) : UNSUPPORTED;
    if (support == NEEDS_SOLVER) return false;
    if (support == UNSUPPORTED) fly(world, ball);

    limit_to_stride(world, ball);
    if (world->settings.has_bounds) limit_to_bounds(world, ball);
    Path path = {ball->position, ball->velocity, ball->acceleration};
    double duration = ball->until - world->now;
    double radius = ball->radius + ball->drift * duration * duration * duration;
    neighbours_sweep(world, ball, path_aabb(&path, duration, radius));
    return true;
}
