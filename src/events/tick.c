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
#include "impacts/wave.h"
#include "motion/mover.h"
#include "solver/sleep.h"
#include "solver/substep.h"
#include "state/invariants.h"
#include "state/queue.h"

// Ticks. While anything moves, sleeping piles are weighed only this often, since that visits each
// of their balls.
#define WEIGH_TICKS (4 * REBUILD_TICKS)

void tick_open(World *world) {
    neighbours_tune(world);
    if (!is_built(&world->crowd)) {
        spatial_sort(world);
        crowd_build(world);
    }
    wall_motion_plan(world);
    world->tick_open = true;
    opening_begin(world);
    emission_schedule(world);
}

double tick_next_time(const World *world) {
    if (opening_goes_on(world) || wave_goes_on(world) || world->unplanned.count > 0) {
        return world->now;
    }
    double scheduled = smaller(world->next_emission, world->next_wall_change);
    double foreseen = smaller(queue_first_time(world), sensors_first_time(world));
    return smaller(smaller(world->crowd.until, scheduled), foreseen);
}

// An event foreseen within a substep is handled before the next substep changes its paths.
static void handle_next_event(World *world) {
    world->now = larger(world->now, tick_next_time(world));
    if (sensors_first_time(world) <= world->now) {
        sensors_look(world);
    } else if (world->next_wall_change <= world->now) {
        wall_motion_change(world);
    } else if (queue_first_time(world) <= world->now) {
        dispatch_event(world, queue_first(world));
    } else if (world->next_emission <= world->now) {
        emission_run(world);
    } else {
        crowd_substep(world);
        predict_candidates(world);
        sensors_watch_members(world);
    }
}

void tick_handle_next(World *world, int64_t limit) {
    if (opening_goes_on(world)) {
        opening_continue(world, limit);
    } else if (wave_goes_on(world)) {
        wave_round(world);
    } else if (world->unplanned.count == 0) {
        handle_next_event(world);
    }
    if (!opening_goes_on(world) && !wave_goes_on(world)) replan_balls(world, limit);
}

INLINE void commit(World *world, int32_t index) {
    Ball *ball = ball_at(world, index);
    if (ball->regime != CROWDED) {
        bool rests = is_awake(ball) && is_motionless(ball) && !ball->event.unplanned;
        motion_follow_path(world, ball);
        if (rests) {
            set_regime(ball, STILL);
            ball->rest_began = world_time(world);
        }
        if (is_awake(ball)) world->swept_aabbs.items[index] = NOWHERE;
    }
    ball->since = 0;
    ball->until = TICK;
    ball->event.queued = ball->event.unplanned = false;
    ball->chatter = (Chatter){0};
}

static void commit_all(World *world, bool dissolves) {
    for (int32_t i = 0; world->spinners_sleep && i < world->balls.count; i++) {
        if (!is_awake(ball_at(world, i))) commit(world, i);
    }
    // Backwards, so that the balls that the next tick starts with are still in the cache.
    for (int32_t i = world->awake.count - 1; i >= 0; i--)
        commit(world, world->awake.items[i]);
    if (dissolves) {
        crowd_dissolve(world);
    } else {
        candidates_carry_over(world);
    }
    movers_commit(world);
    world->queue.count = world->unplanned.count = world->sensors.crossings.count = 0;
    wave_end(world);
    world->crowd.substeps_done = 0;
    world->crowd.until = 0;
    world->tick_open = false;
}

void tick_close(World *world) {
    commit_all(world, ticks_to_rebuild(world) == 0 || world->crowd.bodies.count == NO_BODY + 1);
    world->ticks++;
    world->now = 0;
    if (!is_built(&world->crowd) &&
        (world->awake.count == 0 || (int64_t)world->ticks % WEIGH_TICKS == 0))
        loads_weigh_piles(world);
    validate_world(world);
}

void tick_interrupt(World *world) {
    world->sensors.is_behind = true;
    if (world->tick_open) {
        commit_all(world, true);
    } else if (is_built(&world->crowd)) {
        crowd_dissolve(world);
    }
    if (world->now > 0) {
        world->origin = tick_start(world) + world->now;
        world->ticks = world->now = 0;
    }
}
