// Cuts the caller's time into ticks, and stops at the work limit or the caller's budget.
#include "events/tick.h"
#include "motion/mover.h"

#include <string.h>

// What opening and closing a tick cost, even with nothing in it.
#define WORK_OF_A_TICK 8

// One call of step. Its work is counted, never timed, so that every machine stops at the same
// place.
typedef struct {
    int64_t budget;
    bool stops_at_impact;
    double ticks, rest; // It ends `rest` seconds after the world's `ticks` reach this.
} Run;

// When the run ends, in the tick's time.
static double end_of(const World *world, const Run *run) {
    return (run->ticks - world->ticks) * LONGEST_TICK + run->rest;
}

static bool has_impact_to_show(const World *world, const Run *run) {
    return run->stops_at_impact && world->impacts.count > 0;
}

static bool has_full_list(const World *world) {
    return world->lists_all &&
           (world->impacts.count >= MAX_LOGGED / 2 || world->events.count >= MAX_LOGGED / 2);
}

// Does the open tick's work up to its end or the run's, and returns whether it got there.
static bool run_tick(World *world, const Run *run) {
    int64_t limit =
        world->work + WORK_PER_TICK + WORK_PER_TICK_AND_BALL * (int64_t)world->balls.count;
    if (limit > run->budget) limit = run->budget;
    for (;; world->work++) {
        if (world->out_of_memory || has_impact_to_show(world, run)) return false;
        double next = tick_next_time(world);
        if (next > end_of(world, run) || next >= world->tick) break;
        if (world->work >= limit || has_full_list(world)) return false;
        tick_handle_next(world, limit);
    }
    world->now = clamp(end_of(world, run), world->now, world->tick);
    return true;
}

static bool is_idle(const World *world) {
    if (world->awake.count > 0 || world->spinners_sleep) return false;
    for (int32_t i = 0; i < world->movers.count; i++) {
        const Mover *mover = &world->movers.items[i];
        if (is_moving(&mover->frame) || mover_changes_at(mover) < INFINITY) return false;
    }
    for (int32_t i = 0; i < world->emitters.count; i++) {
        const CaromEmitter *emitter = &world->emitters.items[i].definition;
        if (emitter->endless || emitter->count > 0) return false;
    }
    return true;
}

// Returns whether the run reached its end.
static bool run_ticks(World *world, const Run *run) {
    for (int idle_ticks = 0; end_of(world, run) > world->now;) {
        if (world->work >= WORK_PER_STEP) return false;
        if (!world->tick_open) tick_open(world);
        if (!run_tick(world, run)) return false;
        if (world->now < world->tick) break;
        world->work += WORK_OF_A_TICK + world->awake.count / 4 + world->emitters.count;
        idle_ticks = is_idle(world) ? idle_ticks + 1 : 0;
        tick_close(world);
        // The first idle tick may leave tidying for the second; after that, all are alike.
        if (idle_ticks == 2) world->ticks = larger(world->ticks, run->ticks);
    }
    return true;
}

// A step's list starts with the impacts of this moment that the last one did not show.
static void start_impact_list(World *world) {
    int32_t kept = world->withheld_impacts;
    CaromImpact *impacts = world->impacts.items;
    if (kept > 0)
        memmove(impacts, impacts + world->impacts.count - kept, (size_t)kept * sizeof *impacts);
    world->impacts.count = kept;
}

static double run_step(World *world, double seconds, double budget, bool stops_at_impact) {
    if (!world) return CAROM_DISPOSED;
    if (!isfinite(seconds)) return CAROM_NOT_FINITE;
    if (seconds < 0) return CAROM_BAD_TIME;
    if (!(budget >= 1)) return CAROM_BAD_BUDGET;
    start_impact_list(world);
    world->events.count = 0;
    world->stopped_early = false;
    if (seconds == 0) return 0;

    double first = floor(world->ticks);
    double start = (world->ticks - first) * LONGEST_TICK + world->now;
    double target = start + smaller(seconds, LONGEST_STEP);
    double snap = TICK_SNAP + 4e-16 * target;
    double planned = floor((target + snap) * TICKS_PER_SECOND);
    double rest = target - planned / TICKS_PER_SECOND;
    if (planned > 0 && rest < snap) rest = 0;

    Run run = {(int64_t)smaller(budget, 1e18), stops_at_impact, first + planned, rest};
    world->work = 0;
    world->lists_all = budget < INFINITY;
    bool finished = !has_impact_to_show(world, &run) && run_ticks(world, &run);
    movers_show(world);
    bool shows_impact = has_impact_to_show(world, &run);
    world->withheld_impacts = shows_impact ? world->impacts.count - 1 : 0;
    world->stopped_early = finished ? seconds > LONGEST_STEP : !shows_impact;
    if (finished) return smaller(seconds, LONGEST_STEP);

    double simulated = (world->ticks - first) * LONGEST_TICK + world->now - start;
    if (world->out_of_memory) {
        // Whatever could not be stored is worked out again when the next tick opens.
        tick_interrupt(world);
        world->out_of_memory = false;
        if (simulated == 0) return CAROM_OUT_OF_MEMORY;
    }
    return clamp(simulated, 0, seconds);
}

double carom_step(CaromWorld *world, double seconds) {
    return run_step(world, seconds, INFINITY, false);
}

double carom_step_within(CaromWorld *world, double seconds, double budget) {
    return run_step(world, seconds, budget, false);
}

double carom_step_to_impact(CaromWorld *world, double max_seconds) {
    return run_step(world, max_seconds, INFINITY, true);
}

double carom_step_to_impact_within(CaromWorld *world, double max_seconds, double budget) {
    return run_step(world, max_seconds, budget, true);
}

int32_t carom_stopped_early(const CaromWorld *world) {
    return world ? world->stopped_early : CAROM_DISPOSED;
}
