#include "sleep.h"

#include "crowd.h"
#include "ledger.h"
#include "neighbours.h"
#include "pace.h"
#include "predict.h"

// Appends to `group` every ball of this regime that contacts join to those from `first` on, and
// marks them all.
static void spread(const World *world, Indices *group, int32_t first, Regime regime) {
    ball_at(world, group->items[first])->marked = true;
    for (int32_t i = first; i < group->count; i++) {
        FOR_EACH_LINK (link, world->links, ball_at(world, group->items[i])->neighbours) {
            if (link->contact == NONE) continue;
            Ball *other = ball_at(world, link->other);
            if (other->marked || other->regime != regime) continue;
            other->marked = true;
            PUSH(*group) = link->other;
        }
    }
}

// Metres that a ball may move between checks and still count as settled.
static double calm_distance(const World *world, const Ball *ball, double coarse) {
    double seconds = CALM_SECONDS + coarse * (COARSE_CALM_SECONDS - CALM_SECONDS);
    double speed = magnitude(world->settings.gravity) * seconds + LOAD_NOISE * ball->radius;
    return speed * world->since_sleep_check;
}

// Counts the checks for which each ball has been calm. A group that is gathering speed, however
// slowly, is beginning to topple.
static bool has_settled(const World *world, const int32_t *group, int32_t count) {
    double coarse = coarseness(count);
    bool calm = true;
    double gathered = 0;
    for (int32_t i = 0; i < count; i++) {
        Ball *ball = ball_at(world, group[i]);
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
        int32_t first = seen->count;
        PUSH(*seen) = roll->items[i];
        spread(world, seen, first, CROWDED);
        if (!has_settled(world, seen->items + first, seen->count - first)) continue;
        for (int32_t k = first; k < seen->count; k++)
            fall_asleep(world, ball_at(world, seen->items[k]));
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
    PUSH(*awake) = index_of(world, ball);
    if (ball->regime == ASLEEP) spread(world, awake, first, ASLEEP);

    for (int32_t i = first; i < awake->count; i++) {
        Ball *woken = ball_at(world, awake->items[i]);
        woken->marked = false;
        motion_advance(world, woken);
        woken->stall = 0;
        world->reaches.items[awake->items[i]] = NOWHERE;
        ledger_enter(world, woken, 1);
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
