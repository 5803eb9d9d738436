#include "sleep.h"

#include "crowd.h"
#include "ledger.h"
#include "predict.h"

// Ticks between searches for settled groups.
#define CHECK_PERIOD 8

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

// A group that is gathering speed, however slowly, is beginning to topple.
static bool has_settled(const World *world, const int32_t *group, int32_t count) {
    bool calm = true;
    double before = 0;
    double now = 0;
    double noise = 0;
    for (int32_t i = 0; i < count; i++) {
        Ball *ball = ball_at(world, group[i]);
        calm &= ball->calm_ticks >= CALM_TICKS;
        before += ball->last_speed;
        ball->last_speed = (float)magnitude(ball->velocity);
        now += ball->last_speed;
        noise += LOAD_NOISE * ball->radius;
    }
    return calm && now <= before + noise;
}

void sleep_settled_groups(World *world) {
    if (++world->ticks_since_sleep < CHECK_PERIOD) return;
    world->ticks_since_sleep = 0;
    Indices *seen = &world->found;
    seen->count = 0;
    for (int32_t i = 0; i < world->awake.count; i++) {
        Ball *seed = ball_at(world, world->awake.items[i]);
        if (seed->regime != CROWDED || seed->marked || seed->calm_ticks < CALM_TICKS / 2) continue;
        int32_t first = seen->count;
        PUSH(*seen) = world->awake.items[i];
        spread(world, seen, first, CROWDED);
        if (!has_settled(world, seen->items + first, seen->count - first)) continue;
        for (int32_t k = first; k < seen->count; k++) {
            Ball *ball = ball_at(world, seen->items[k]);
            ball->regime = ASLEEP;
            ball->velocity = (Vec){0, 0};
            if (ball->gripped) ball->spin = 0;
        }
    }
    for (int32_t i = 0; i < seen->count; i++)
        ball_at(world, seen->items[i])->marked = false;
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
