#include "solver/sleep.h"

#include "broadphase/neighbours.h"
#include "crowd/islands.h"
#include "crowd/members.h"
#include "crowd/wake.h"
#include "solver/ball_contacts.h"
#include "solver/wall_contacts.h"

// An island sleeps once all of it has been calm for this many ticks.
#define SLEEP_AFTER 24

// Radii a tick. Overlap that is being undone more slowly than this is there to stay.
#define CALM_CORRECTION 2e-3

// An island whose mean speed is over this share of the calm speed sleeps only while it is slowing.
// Otherwise it is gliding, or beginning to topple.
#define STEADY_SHARE 0.05

// Contacts. In a large island, balls this near an unsettled one stay awake.
#define RESTLESS_REACH 4

// Ticks with no load from another ball, after which a ball leaves the crowd.
#define LEAVE_AFTER 1.5

static bool feels_friction(const World *world, const SolverState *state) {
    return (state->contact_flags & HAS_FRICTION) || world->settings.table_friction > 0;
}

// What its members have shown of an island.
typedef struct {
    int32_t size;                // As far as its calm speed goes.
    double speed, earlier_speed; // Summed over its members, as is the next.
    double noise;
    int32_t settled; // Members that have been calm for long enough.
} SleepStats;

static bool has_settled(const Ball *ball) {
    return ball->history.calm_ticks >= SLEEP_AFTER && !ball->near.partial;
}

static void commit_member(World *world, int32_t index, SleepStats *stats) {
    const SolverState *state = solver_state_at(&world->crowd, index);
    const SolverBody *body = body_at(&world->crowd, index);
    Ball *ball = ball_at(world, state->ball);
    State now = motion_state(world, ball);
    motion_set(ball, now);
    world->swept_aabbs.items[state->ball] = NOWHERE;
    double ticks = (state->age - substep_left(world)) / SUBSTEPS;
    if (ticks <= 0) return;

    float grip = feels_friction(world, state);
    double speed = magnitude(now.velocity) + grip * fabs(now.spin) * ball->radius;
    double calm = calm_speed(world, stats->size, ball->radius);
    double tremor = calm_speed(world, LARGE_ISLAND, ball->radius);
    CrowdHistory *history = &ball->history;
    // Travel is remembered for about SLEEP_AFTER, so that a tremor cancels out and a creep does
    // not.
    Lanes moved = body->shift - body->motion * (float)(world->crowd.until - world->now);
    history->travel =
        history->travel * (float)(1 - ticks / SLEEP_AFTER) + moved * (Lanes){1, 1, grip, 0};
    double calm_travel =
        (calm * world->tick + state->overlaps * CALM_CORRECTION * ball->radius) * SLEEP_AFTER / 2;
    bool is_carried = state->contact_flags & ON_DRIVEN_WALL;
    if (speed <= tremor && !is_carried && lanes_sum(lanes_abs(history->travel)) <= calm_travel) {
        history->calm_ticks += (float)ticks;
    } else {
        history->calm_ticks = 0;
        history->travel = lanes_of(0);
    }
    bool is_needed = (state->contact_flags & ON_BALL) || state->overlaps;
    history->idle_ticks = is_needed ? 0 : history->idle_ticks + (float)ticks;
    stats->settled += has_settled(ball);
    stats->earlier_speed += history->speed;
    stats->speed += speed;
    stats->noise += STEADY_SHARE * calm + CALM_NOISE * ball->radius / world->tick;
    history->speed = (float)speed;
}

static void fall_asleep(World *world, Ball *ball, const SolverState *state) {
    set_regime(ball, ASLEEP);
    ball->rest_began = world_time(world);
    world->crowd.has_unweighed = true;
    if (feels_friction(world, state)) ball->spin = 0;
    world->spinners_sleep |= ball->spin != 0;
    world->swept_aabbs.items[state->ball] = aabb_around(ball->position, ball->radius);
}

// Gives each member an alertness above 0 if it is unsettled, or near one that is.
static void mark_near_restless(World *world, const Island *island) {
    Crowd *crowd = &world->crowd;
    Indices alert = scratch_take(&world->scratch, island->size);
    FOR_EACH_IN (index, island->bodies, crowd->nodes) {
        SolverState *state = solver_state_at(crowd, index);
        if (state->ball == NONE) continue;
        const Ball *ball = ball_at(world, state->ball);
        if (has_settled(ball)) continue;
        state->restless_reach = RESTLESS_REACH + 1;
        PUSH(alert) = index;
    }
    for (int32_t i = 0;
         i < alert.count && solver_state_at(crowd, alert.items[i])->restless_reach > 1; i++) {
        const SolverState *state = solver_state_at(crowd, alert.items[i]);
        FOR_EACH_PAIR (pair, world->pairs, ball_at(world, state->ball)->near.balls) {
            int32_t other = crowd->body_of.items[pair->other];
            if (pair->contact == NONE || other == NO_BODY ||
                solver_state_at(crowd, other)->restless_reach > 0)
                continue;
            solver_state_at(crowd, other)->restless_reach = state->restless_reach - 1;
            PUSH(alert) = other;
        }
    }
    scratch_return(&world->scratch, alert);
}

// `is_whole` says that every contact is known, so that nothing outside rests on the island.
static void close_island(World *world, const Island *island, bool is_whole) {
    Crowd *crowd = &world->crowd;
    int32_t size = island->leans ? LARGE_ISLAND : island->size;
    SleepStats stats = {.size = size};
    FOR_EACH_IN (index, island->bodies, crowd->nodes) {
        if (solver_state_at(crowd, index)->ball != NONE) commit_member(world, index, &stats);
    }
    bool is_slowing = stats.speed <= larger(stats.noise, 0.999 * stats.earlier_speed);
    bool may_sleep = is_whole && is_slowing &&
                     (stats.settled == island->size || (stats.settled > 0 && size >= LARGE_ISLAND));
    if (may_sleep && stats.settled < island->size) mark_near_restless(world, island);

    FOR_EACH_IN (index, island->bodies, crowd->nodes) {
        const SolverState *state = solver_state_at(crowd, index);
        if (state->ball == NONE) continue;
        Ball *ball = ball_at(world, state->ball);
        crowd->body_of.items[state->ball] = NO_BODY;
        if (is_whole) ball->island_size = size;
        // A calm ball that lies loose in a gap of its island stays, and sleeps with it.
        bool lies_loose = size > 1 && ball->history.calm_ticks > 0;
        if (may_sleep && state->restless_reach == 0) {
            fall_asleep(world, ball, state);
        } else if (ball->history.idle_ticks >= LEAVE_AFTER && !lies_loose && !ball->near.partial) {
            crowd_leave(world, ball);
        }
    }
}

void crowd_dissolve(World *world) {
    Crowd *crowd = &world->crowd;
    bool is_whole =
        world->unplanned.count == 0 && !world->out_of_memory && !is_tick_too_long(world);
    ball_contacts_finish(world);
    wall_contacts_finish(world);
    crowd->candidates.count = 0;
    crowd->near_edge = false;
    for (int32_t i = NO_BODY + 1; i < crowd->bodies.count; i++) {
        if (is_root(crowd, i)) close_island(world, &crowd->islands.items[i], is_whole);
    }
    crowd->bodies.count = crowd->states.count = crowd->nodes.count = crowd->islands.count = 0;
}
