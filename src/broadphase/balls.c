#include "broadphase/balls.h"

#include "broadphase/neighbours.h"
#include "broadphase/spatial_sort.h"
#include "state/queue.h"
#include "state/visits.h"

// Room kept for each ball, so that a world that can take no more balls can still step.
#define PAIRS_PER_BALL 4
#define CONTACTS_PER_BALL 2

bool balls_reserve_members(Crowd *crowd, int64_t members) {
    return RESERVE(crowd->bodies, members + 1) && RESERVE(crowd->states, members + 1) &&
           RESERVE(crowd->nodes, members + 1) && RESERVE(crowd->islands, members + 1);
}

bool balls_reserve_crowd(World *world, int64_t balls) {
    Crowd *crowd = &world->crowd;
    int64_t contacts = CONTACTS_PER_BALL * balls + 8;
    return balls_reserve_members(crowd, balls) && RESERVE(crowd->contacts, contacts) &&
           RESERVE(crowd->waiting, contacts) && RESERVE(crowd->batches, contacts / LANE_COUNT) &&
           RESERVE(crowd->wall_contacts, balls / 8 + 4) &&
           RESERVE(crowd->candidates, balls / 8 + 4) &&
           RESERVE(world->pairs.pool, PAIRS_PER_BALL * balls + 64);
}

bool balls_reserve(World *world, int32_t more) {
    int64_t count = (int64_t)world->balls.count + more;
    return RESERVE(world->balls, count) && RESERVE(world->by_age, count) &&
           RESERVE(world->ball_ids, count) && grid_reserve(&world->ball_grid, more) &&
           RESERVE(world->swept_aabbs, count) &&
           reserve_scratch(world, count, world->wall_grid.nodes.count,
                           world->sensors.zones.count) &&
           RESERVE(world->awake, count) && RESERVE(world->unplanned, count) &&
           RESERVE(world->queue, count) && RESERVE(world->queue_slots, count) &&
           RESERVE(world->crowd.body_of, count) &&
           balls_reserve_crowd(world, world->settings.independent ? 0 : count);
}

void balls_define(World *world, Ball *ball, const CaromBall *definition) {
    if (ball->radius > 0) neighbours_count_radius(world, ball->radius, -1);
    neighbours_count_radius(world, definition->radius, 1);
    ball->position = vec_of(definition->position);
    ball->velocity = vec_of(definition->velocity);
    ball->angle = definition->angle;
    ball->spin = definition->spin;
    ball->radius = definition->radius;
    ball->mass = definition->mass;
    ball->inertia_factor = definition->inertia_factor;
    ball->surface = surface_from(definition->surface);
    ball->tag = definition->tag;
    ball->unsettled = true;
}

Ball *balls_append(World *world, const CaromBall *definition, CaromId id) {
    grid_append(&world->ball_grid, world->balls.count);
    PUSH(world->by_age) = world->balls.count;
    PUSH(world->ball_ids) = id;
    world->searches_since_sort += SEARCHES_PER_SORT;
    PUSH(world->swept_aabbs) = NOWHERE;
    PUSH(world->crowd.body_of) = NO_BODY;
    world->queue_slots.count++;
    Ball *ball = &PUSH(world->balls);
    *ball = (Ball){
        .since = world->now,
        .until = LONGEST_TICK,
        .stride = FIRST_STRIDE,
        .regime = FLYING,
        .event = {.time = LONGEST_TICK, .in_wave = NONE},
        .near = {.stale = true, .pieces = pairs_empty(OWN_PIECES), .balls = pairs_empty(OWN_BALLS)},
        .id = id,
        .first_visit = NONE,
        .island_size = 1,
    };
    balls_define(world, ball, definition);
    return ball;
}

void balls_remove(World *world, Ball *ball) {
    neighbours_forget(world, ball);
    visits_forget_ball(world, ball);
    neighbours_count_radius(world, ball->radius, -1);
    if (body_of(world, ball) != NO_BODY)
        solver_state_at(&world->crowd, body_of(world, ball))->ball = NONE;
    world->crowd.body_of.items[index_of(world, ball)] = NO_BODY;
    set_regime(ball, GONE);
    ball->version++;
    ball->event.time = LONGEST_TICK;
    queue_update(world, ball);
    world->removed_balls++;
}

void balls_lose(World *world, Ball *ball, CaromEventType cause, CaromId zone) {
    log_event(world, cause, ball, zone);
    balls_remove(world, ball);
}
