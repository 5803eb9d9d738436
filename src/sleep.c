#include "sleep.h"

#include "contacts.h"
#include "crowd.h"
#include "groups.h"
#include "neighbours.h"
#include "pace.h"
#include "predict.h"

static double calm_speed(const World *world, const Ball *ball, double coarse) {
    double seconds = CALM_SECONDS + coarse * (COARSE_CALM_SECONDS - CALM_SECONDS);
    return magnitude(gravity_of(world)) * seconds + LOAD_NOISE * ball->radius;
}

// Metres that a ball may move between checks and still count as settled.
static double calm_distance(const World *world, const Ball *ball, double coarse) {
    return calm_speed(world, ball, coarse) * world->since_sleep_check;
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

// A rattler rides a wall in a gap of the pile, where nothing presses on it. It would creep on
// exactly, and wake the whole pile at each touch. Its contacts make it wake with the pile instead.
static bool catches_rattler(World *world, Ball *sleeper, Link *link, double coarse) {
    Ball *ball = ball_at(world, link->other);
    if (ball->regime != RIDING) return false;
    double apart = length(subtract(ball->position, sleeper->position));
    double gaining = magnitude(ball->acceleration) + fabs(ball->spin_rate) * ball->radius;
    double speed = magnitude(ball->velocity) + gaining * CALM_CHECKS * SLEEP_CHECK;
    if (apart > sleeper->radius + (1 + RATTLE_ROOM) * ball->radius ||
        speed > calm_speed(world, ball, coarse))
        return false;
    Link *underfoot = links_find(&world->links, &ball->pieces, ball->ride.piece);
    if (!contact_with_ball(world, sleeper, link) || !contact_with_piece(world, ball, underfoot))
        return false;
    ball->gripped = !ball->ride.mode.slip;
    crowd_join(world, ball);
    return true;
}

static void fall_asleep(World *world, Ball *ball) {
    ball->regime = ASLEEP;
    ball->velocity = (Vec){0, 0};
    if (ball->gripped) ball->spin = 0;
    neighbours_reach(world, ball, extent_around(ball->position, ball->radius));
}

static void put_to_sleep(World *world, Group group) {
    for (int32_t i = 0; i < group.count; i++) {
        Ball *ball = ball_at(world, group.balls[i]);
        fall_asleep(world, ball);
        for (int32_t k = 0; k < ball->neighbours.count; k++) {
            Link *link = link_at(&world->links, &ball->neighbours, k);
            if (catches_rattler(world, ball, link, coarseness(group.count)))
                fall_asleep(world, ball_at(world, link->other));
        }
    }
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
        if (has_settled(world, group)) put_to_sleep(world, group);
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
