#include "sleep.h"

#include "crowd.h"
#include "groups.h"
#include "neighbours.h"
#include "pace.h"
#include "predict.h"

// Metres that a ball may move between checks and still count as settled.
static double calm_distance(const World *world, const Ball *ball, double coarse) {
    double seconds = CALM_SECONDS + coarse * (COARSE_CALM_SECONDS - CALM_SECONDS);
    double speed = magnitude(world->settings.gravity) * seconds + LOAD_NOISE * ball->radius;
    return speed * world->since_sleep_check;
}

// Counts the checks for which each ball has been calm. A group that is gathering speed, however
// slowly, is beginning to topple.
static bool has_settled(const World *world, Group group) {
    double coarse = coarseness(group.count);
    bool calm = true;
    double gathered = 0;
    for (int32_t i = 0; i < group.count; i++) {
        Ball *ball = ball_at(world, group.balls[i]);
        if (ball->unrest > calm_distance(world, ball, coarse)) ball->calm_checks = 0;
        calm &= ball->calm_checks >= CALM_CHECKS;
        gathered += ball->unrest - ball->last_unrest - LOAD_NOISE * ball->radius * SLEEP_CHECK;
    }
    return calm && gathered <= 0;
}

static void fall_asleep(World *world, Ball *ball) {
    ball->regime = ASLEEP;
    ball->velocity = (Vec){0, 0};
    if (ball->gripped) ball->spin = 0;
    neighbours_reach(world, ball, extent_around(ball->position, ball->radius));
}

void sleep_settled_groups(World *world) {
    if (world->since_sleep_check < SLEEP_CHECK) return;
    const Indices *roll = &world->crowd.roll;
    for (int32_t i = 0; i < roll->count; i++) {
        Ball *ball = ball_at(world, roll->items[i]);
        if (ball->unrest > calm_distance(world, ball, 1)) {
            ball->calm_checks = 0;
        } else if (ball->calm_checks < CALM_CHECKS) {
            ball->calm_checks++;
        }
    }

    Indices *seen = &world->crowd.strays;
    seen->count = 0;
    for (int32_t i = 0; i < roll->count; i++) {
        Ball *seed = ball_at(world, roll->items[i]);
        if (seed->regime != CROWDED || seed->marked || seed->calm_checks == 0) continue;
        Group group = group_gather(world, seen, roll->items[i]);
        if (!has_settled(world, group)) continue;
        for (int32_t k = 0; k < group.count; k++)
            fall_asleep(world, ball_at(world, group.balls[k]));
    }

    for (int32_t i = 0; i < roll->count; i++) {
        Ball *ball = ball_at(world, roll->items[i]);
        if (ball->regime == CROWDED) neighbours_tighten(world, ball);
        ball->marked = false;
        ball->last_unrest = ball->unrest;
        ball->unrest = 0;
    }
    world->since_sleep_check = 0;
}

void wake(World *world, Ball *ball) {
    if (is_awake(ball)) return;
    // Between ticks the list of awake balls is free for use as scratch.
    Indices *awake = &world->awake;
    if (!world->tick_open) awake->count = 0;
    int32_t first = awake->count;
    group_gather(world, awake, index_of(world, ball));

    for (int32_t i = first; i < awake->count; i++) {
        Ball *woken = ball_at(world, awake->items[i]);
        woken->marked = false;
        motion_advance(world, woken);
        woken->stall = 0;
        world->reaches.items[awake->items[i]] = NOWHERE;
        world->needs_easing |= woken->overlapped;
        if (woken->regime == ASLEEP) {
            crowd_join(world, woken);
        } else {
            woken->regime = FLYING;
            woken->unsettled = true;
        }
    }
    if (!world->tick_open) return;
    for (int32_t i = first; i < awake->count; i++)
        replan(world, ball_at(world, awake->items[i]));
    for (int32_t i = first; i < awake->count; i++)
        predict(world, ball_at(world, awake->items[i]));
}
