#include "tick.h"

#include "balls.h"
#include "crowd.h"
#include "ease.h"
#include "emitters.h"
#include "impact.h"
#include "ledger.h"
#include "neighbours.h"
#include "predict.h"
#include "queue.h"
#include "sleep.h"

static bool is_motionless(const Ball *ball) {
    return is_zero(ball->velocity) && is_zero(ball->acceleration) && ball->spin_rate == 0;
}

static void list_awake(World *world) {
    world->awake.count = 0;
    world->spinners_sleep = false;
    world->energy_allowed = 0;
    for (int32_t i = 0; i < world->balls.count; i++) {
        Ball *ball = ball_at(world, i);
        if (is_awake(ball) && is_out_of_bounds(world, ball)) balls_remove(world, ball);
        if (!is_awake(ball)) {
            world->spinners_sleep |= ball->regime != GONE && ball->spin != 0;
            continue;
        }
        if (ball->idle_ticks >= IDLE_TICKS) crowd_leave(world, ball);
        if (ball->regime == CROWDED) crowd_seat(world, ball);
        replan(world, ball);
        if (ball->regime != CROWDED && is_motionless(ball)) {
            ball->regime = STILL;
            world->spinners_sleep |= ball->spin != 0;
        } else {
            PUSH(world->awake) = i;
            ledger_enter(world, ball, 1);
        }
    }
}

void tick_open(World *world) {
    balls_compact(world);
    neighbours_tune(world);
    if (world->needs_easing) ease_overlaps(world);
    world->tick_open = true;
    crowd_open(world);
    list_awake(world);
    predict_all(world);
    emitters_schedule(world);
}

double tick_next_time(const World *world) {
    return smaller(smaller(world->crowd.until, world->next_emission), queue_first_time(world));
}

static void end_path(World *world, Ball *ball) {
    motion_advance(world, ball);
    if (is_out_of_bounds(world, ball)) {
        ledger_enter(world, ball, -1);
        balls_remove(world, ball);
        return;
    }
    replan(world, ball);
    predict(world, ball);
}

static void handle_ball_event(World *world, Ball *ball) {
    Event event = ball->event;
    if (ball->stall >= STALL_HOPELESS && ball->regime != CROWDED) {
        motion_advance(world, ball);
        crowd_join(world, ball);
        replan(world, ball);
        predict(world, ball);
    } else if (event.kind == PATH_ENDS) {
        end_path(world, ball);
    } else if (event.kind != HITS_BALL) {
        impact_on_wall(world, ball, event.partner, event.kind == HITS_TIP);
    } else if (ball_at(world, event.partner)->version == event.version) {
        impact_between_balls(world, ball, ball_at(world, event.partner));
    } else {
        predict(world, ball);
    }
}

// An event foreseen within a substep is handled before the next substep changes its paths.
void tick_handle_next(World *world) {
    world->now = larger(world->now, tick_next_time(world));
    if (queue_first_time(world) <= world->now) {
        handle_ball_event(world, queue_first(world));
    } else if (world->next_emission <= world->now) {
        emitters_emit(world);
    } else {
        crowd_substep(world);
    }
}

static void commit(World *world, Ball *ball) {
    if (ball->regime != CROWDED) motion_set(ball, motion_state(world, ball));
    ball->since = 0;
    ball->until = TICK;
    ball->event.slot = NONE;
    ball->member = 0;
    ball->loss = 0;
    ball->stall = 0;
}

void tick_close(World *world) {
    if (!world->tick_open) return;
    bool had_crowd = world->crowd.members.count > 1;
    crowd_close(world);
    for (int32_t i = 0; i < world->awake.count; i++) {
        commit(world, ball_at(world, world->awake.items[i]));
    }
    for (int32_t i = 0; world->spinners_sleep && i < world->balls.count; i++) {
        if (!is_awake(ball_at(world, i))) commit(world, ball_at(world, i));
    }
    world->queue.count = 0;
    world->tick_open = false;

    if (world->now == TICK) {
        if (had_crowd) ledger_settle(world);
        world->ticks++;
    } else {
        world->origin = tick_start(world) + world->now;
        world->ticks = 0;
    }
    world->now = 0;
    sleep_settled_groups(world);
}
