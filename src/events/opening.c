#include "events/opening.h"

#include "broadphase/balls.h"
#include "broadphase/neighbours.h"
#include "crowd/depenetration.h"
#include "crowd/members.h"
#include "events/predict.h"
#include "events/sensors.h"

static Aabb free_flight_aabb(const CaromSettings *settings) {
    if (settings->table_friction > 0) return NOWHERE;
    if (!settings->has_bounds) return -NOWHERE;
    Box bounds = settings->bounds;
    double far = 1e30; // Beyond any ball, and within a float.
    Aabb outer = aabb_of((Box){clamp(bounds.left, -far, far), clamp(bounds.bottom, -far, far),
                               clamp(bounds.right, -far, far), clamp(bounds.top, -far, far)});
    return -rounded_out(-outer, 2 * outer);
}

void opening_begin(World *world) {
    world->free_flight_aabb = free_flight_aabb(&world->settings);
    world->awake.count = 0;
    world->spinners_sleep = world->has_new_members = false;
    world->next_to_start = 0;
}

// Starts the tick of any awake ball that does not simply fly on.
static void start_awake_ball(World *world, Ball *ball) {
    bool has_body = body_of(world, ball) != NO_BODY;
    if (!has_body && is_out_of_bounds(world, ball)) {
        balls_lose(world, ball, CAROM_REMOVED_BY_BOUNDS, 0);
        return;
    }
    PUSH(world->awake) = index_of(world, ball);
    if (has_body) return;
    if ((ball->near.stale || ball->near.partial) && find_overlaps(world, ball) &&
        ball->regime != CROWDED) {
        set_regime(ball, CROWDED);
    }
    if (ball->regime != CROWDED && !motion_plan(world, ball)) set_regime(ball, CROWDED);
    if (ball->regime == CROWDED) {
        neighbours_tighten(world, ball);
        world->has_new_members = true;
    } else {
        predict(world, ball);
        world->work += 2;
    }
}

// Members get their bodies in order of age, which unlike the order of the slots owes nothing to far
// bodies.
static void add_new_members(World *world) {
    Crowd *crowd = &world->crowd;
    int32_t first = crowd->states.count;
    for (int32_t age = 0; age < world->by_age.count; age++) {
        const Ball *ball = ball_by_age(world, age);
        if (ball->regime == CROWDED && body_of(world, ball) == NO_BODY) crowd_add_body(world, ball);
    }
    for (int32_t body = crowd->states.count - 1; body >= first; body--)
        replan_later(world, ball_at(world, solver_state_at(crowd, body)->ball));
    world->work += crowd->states.count;
}

void opening_continue(World *world, int64_t limit) {
    int32_t i = world->next_to_start;
    for (; i < world->balls.count && world->work < limit; i++) {
        Ball *ball = ball_at(world, i);
        if (motion_flies_on(world, ball, i)) {
            PUSH(world->awake) = i;
            predict(world, ball);
            world->work++;
        } else if (is_awake(ball)) {
            start_awake_ball(world, ball);
        } else {
            world->spinners_sleep |= ball->regime != GONE && ball->spin != 0;
            world->work += i % 16 == 0;
        }
    }
    world->next_to_start = i < world->balls.count ? i : NONE;
    if (opening_goes_on(world)) return;
    if (world->has_new_members) add_new_members(world);
    sensors_open(world);
}
