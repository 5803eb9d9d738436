#include "events/tick.h"

#include "broadphase/neighbours.h"
#include "broadphase/spatial_sort.h"
#include "crowd/members.h"
#include "crowd/wall_loads.h"
#include "events/dispatch.h"
#include "events/emission.h"
#include "events/opening.h"
#include "events/predict.h"
#include "events/sensors.h"
#include "events/wall_motion.h"
#include "events/wall_removal.h"
#include "impacts/wave.h"
#include "motion/mover.h"
#include "solver/sleep.h"
#include "solver/substep.h"
#include "state/invariants.h"
#include "state/queue.h"

// Ticks. While anything moves, sleeping piles are weighed only this often, since that visits each
// of their balls.
#define WEIGH_TICKS 16

// A tick starts on a multiple of its own length, so short ticks stay in step with long ones.
static void choose_tick(World *world) {
    world->tick = world->wanted_tick;
    double number = world->ticks * (LONGEST_TICK / world->tick);
    while (number != floor(number)) {
        number *= 2;
        world->tick /= 2;
    }
    world->tick_number = (int64_t)number;
    world->substep = world->tick / SUBSTEPS;
    world->wanted_tick = LONGEST_TICK;
}

void tick_open(World *world) {
    neighbours_tune(world);
    if (!is_built(&world->crowd)) {
        choose_tick(world);
        spatial_sort(world);
        crowd_build(world);
    }
    crowd_set_substep(world, (int32_t)ceil(world->now / world->substep));
    wall_motion_plan(world);
    world->tick_open = true;
    opening_begin(world);
    emission_schedule(world);
}

double tick_next_time(const World *world) {
    if (opening_goes_on(world) || wave_goes_on(world) || world->unplanned.count > 0) {
        return world->now;
    }
    double scheduled =
        smaller(timers_first_time(&world->emissions), timers_first_time(&world->wall_changes));
    double foreseen =
        smaller(queue_first_time(world), timers_first_time(&world->sensors.crossings));
    return smaller(smaller(world->crowd.until, scheduled), foreseen);
}

// An event foreseen within a substep is handled before the next substep changes its paths.
static void handle_next_event(World *world) {
    world->now = larger(world->now, tick_next_time(world));
    if (timers_first_time(&world->sensors.crossings) <= world->now) {
        sensors_look(world);
    } else if (timers_first_time(&world->wall_changes) <= world->now) {
        wall_motion_change(world);
    } else if (queue_first_time(world) <= world->now) {
        dispatch_event(world, queue_first(world));
    } else if (timers_first_time(&world->emissions) <= world->now) {
        emission_run(world);
    } else {
        crowd_substep(world);
        predict_candidates(world);
        sensors_watch_members(world);
    }
}

INLINE void commit(World *world, int32_t index, double start) {
    Ball *ball = ball_at(world, index);
    if (ball->regime == FLYING && !is_zero(ball->velocity)) {
        // The commonest case, which the next would also cover.
        motion_set(ball, motion_exact_state(world, ball));
        world->swept_aabbs.items[index] = NOWHERE;
    } else if (ball->regime != CROWDED) {
        bool rests =
            is_awake(ball) && is_motionless(ball) && !ball->event.unplanned && start == world->now;
        motion_follow_path(world, ball);
        if (rests) {
            set_regime(ball, STILL);
            ball->rest_began = world_time(world);
        }
        if (is_awake(ball)) world->swept_aabbs.items[index] = NOWHERE;
    }
    ball->since = world->now - start;
    ball->until = LONGEST_TICK;
    ball->event.queued = ball->event.unplanned = false;
    ball->chatter = (Chatter){0};
}

// Commits the state as it is now. Times then count from `start`, which is now or before.
static void commit_all(World *world, bool dissolves, double start) {
    for (int32_t i = 0; world->spinners_sleep && i < world->balls.count; i++) {
        if (!is_awake(ball_at(world, i))) commit(world, i, start);
    }
    // Backwards, so that the balls that the next tick starts with are still in the cache.
    for (int32_t i = world->awake.count - 1; i >= 0; i--)
        commit(world, world->awake.items[i], start);
    if (dissolves) {
        crowd_dissolve(world);
    } else {
        candidates_carry_over(world);
    }
    movers_commit(world, start);
    world->queue.count = world->unplanned.count = world->sensors.crossings.count = 0;
    wave_end(world);
    crowd_set_substep(world, 0);
    world->now -= start;
    world->tick_open = false;
}

// Goes on in the shorter tick that holds this moment, from part of the way through it.
static void shorten_tick(World *world) {
    double whole = floor(world->now / world->wanted_tick);
    commit_all(world, true, smaller(whole * world->wanted_tick, world->now));
    world->ticks += whole * (world->wanted_tick / LONGEST_TICK);
    tick_open(world);
}

void tick_handle_next(World *world, int64_t limit) {
    if (opening_goes_on(world)) {
        opening_continue(world, limit);
    } else if (wave_goes_on(world)) {
        wave_round(world);
    } else if (world->unplanned.count == 0) {
        handle_next_event(world);
    }
    while (world->broken_walls.count > 0)
        wall_remove(world,
                    &world->walls.items[world->broken_walls.items[--world->broken_walls.count]]);
    if (opening_goes_on(world) || wave_goes_on(world)) return;
    replan_balls(world, limit);
    if (is_tick_too_long(world)) shorten_tick(world);
}

void tick_close(World *world) {
    bool dissolves = ticks_to_rebuild(world) == 0 || world->crowd.bodies.count == NO_BODY + 1;
    commit_all(world, dissolves, world->now);
    world->ticks += world->tick / LONGEST_TICK;
    world->tick_number++;
    if (dissolves && (world->awake.count == 0 || world->tick_number % WEIGH_TICKS == 0))
        loads_weigh_piles(world);
    validate_world(world);
}

void tick_interrupt(World *world) {
    world->sensors.is_behind = true;
    double time = world_time(world);
    bool is_within_tick = world->now > 0;
    if (world->tick_open) {
        commit_all(world, true, world->now);
    } else if (is_built(&world->crowd)) {
        crowd_dissolve(world);
    }
    if (is_within_tick) {
        world->origin = time;
        world->ticks = 0;
    }
}
