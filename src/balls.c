#include "balls.h"

#include "check.h"
#include "contacts.h"
#include "crowd.h"
#include "ids.h"
#include "motion.h"
#include "neighbours.h"
#include "queue.h"
#include "sleep.h"
#include "tick.h"

// Room kept for each ball, so that a world that can take no more balls can still step. Lists that
// never outgrow their first blocks also stay in the balls' order, which the cache rewards.
#define FIRST_NEIGHBOURS 16
#define LANES_PER_BALL 2.5

bool balls_reserve(World *world) {
    Crowd *crowd = &world->crowd;
    int64_t count = (int64_t)world->balls.count + 1;
    int64_t batches = (int64_t)(LANES_PER_BALL / LANE_COUNT * (double)count) + 4;
    return RESERVE(world->balls, count) && grid_reserve(&world->ball_grid, 1) &&
           RESERVE(world->found, count + 1) && RESERVE(world->awake, count) &&
           RESERVE(world->queue, count) && RESERVE(crowd->bodies, count + 1) &&
           RESERVE(crowd->members, count) && RESERVE(crowd->roll, count) &&
           RESERVE(world->reaches, count) && RESERVE(crowd->strays, count) &&
           RESERVE_MORE(world->links.pool, SMALLEST_BLOCK + FIRST_NEIGHBOURS) &&
           RESERVE(crowd->contacts, CONTACTS_PER_BALL * count) &&
           RESERVE(crowd->batches, batches) && RESERVE(crowd->props, count / 8 + 4) &&
           RESERVE(crowd->watches, count / 8 + 4);
}

static void define(Ball *ball, const CaromBall *definition) {
    motion_set(ball, (State){definition->position, definition->velocity, definition->angle,
                             definition->spin});
    ball->radius = definition->radius;
    ball->mass = definition->mass;
    ball->inertia_factor = definition->inertia_factor;
    ball->surface = surface_from(definition->surface);
    ball->tag = definition->tag;
}

Ball *balls_append(World *world, const CaromBall *definition, CaromId id) {
    grid_append(&world->ball_grid, world->balls.count);
    PUSH(world->reaches) = NOWHERE;
    PUSH(world->crowd.members) = (Member){0};
    world->crowd.bodies.count++;
    Ball *ball = &PUSH(world->balls);
    *ball = (Ball){.since = world->now,
                   .until = TICK,
                   .event = {.time = TICK, .slot = NONE},
                   .regime = FLYING,
                   .unsettled = true,
                   .must_look = true,
                   .stride = FIRST_STRIDE,
                   .id = id};
    define(ball, definition);
    links_grow(&world->links, &ball->pieces, SMALLEST_BLOCK);
    links_grow(&world->links, &ball->neighbours, FIRST_NEIGHBOURS);
    neighbours_count_radius(world, ball->radius, 1);
    return ball;
}

void balls_remove(World *world, Ball *ball) {
    neighbours_forget(world, ball);
    links_release(&world->links, &ball->neighbours);
    links_release(&world->links, &ball->pieces);
    neighbours_count_radius(world, ball->radius, -1);
    ball->regime = GONE;
    ball->version++;
    ball->event.time = TICK;
    queue_update(world, ball);
    world->removed_balls++;
}

Ball *balls_find(const World *world, CaromId id) {
    int32_t index = FIND_ID(world->balls, Ball, id, id);
    return index != NONE && ball_at(world, index)->regime != GONE ? ball_at(world, index) : NULL;
}

void balls_compact(World *world) {
    if (world->removed_balls <= world->balls.count / 4) return;
    int32_t *moved_to = world->found.items;
    int32_t kept = 0;
    for (int32_t i = 0; i < world->balls.count; i++) {
        if (ball_at(world, i)->regime == GONE) continue;
        moved_to[i] = kept;
        *ball_at(world, kept) = *ball_at(world, i);
        world->ball_grid.nodes.items[kept] = world->ball_grid.nodes.items[i];
        world->ball_grid.nodes.items[kept].item = kept;
        world->reaches.items[kept] = world->reaches.items[i];
        kept++;
    }
    world->balls.count = world->ball_grid.nodes.count = world->reaches.count = kept;
    world->crowd.members.count = kept;
    world->crowd.bodies.count = kept + 1;
    world->removed_balls = 0;
    grid_refile(&world->ball_grid);

    for (int32_t i = 0; i < kept; i++) {
        FOR_EACH_LINK (link, world->links, ball_at(world, i)->neighbours) {
            link->other = moved_to[link->other];
        }
    }
}

CaromBall carom_default_ball(CaromVector position, double radius) {
    return (CaromBall){
        .position = position, .radius = radius, .mass = PI * square(radius), .inertia_factor = 0.4};
}

CaromId carom_add_ball(CaromWorld *world, const CaromBall *definition) {
    CaromStatus status = world ? check_ball(definition) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    if (!has_ids_left(world)) return CAROM_OUT_OF_IDS;
    if (!balls_reserve(world)) return CAROM_OUT_OF_MEMORY;
    tick_close(world);
    Ball *ball = balls_append(world, definition, fresh_id(world));
    ball->unchecked = world->needs_easing = true;
    return ball->id;
}

CaromStatus carom_set_ball(CaromWorld *world, CaromId id, const CaromBall *definition) {
    CaromStatus status = world ? check_ball(definition) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    Ball *ball = balls_find(world, id);
    if (!ball) return CAROM_STALE_ID;
    tick_close(world);
    wake(world, ball);
    if (!same_point(ball->position, definition->position) || ball->radius != definition->radius) {
        neighbours_forget(world, ball);
        ball->regime = FLYING;
        ball->overlapped = false;
        ball->unchecked = world->needs_easing = true;
    }
    // A ball that is thrown flies exactly, until it presses on another again.
    if (!same_point(ball->velocity, definition->velocity) && !ball->overlapped) {
        crowd_leave(world, ball);
    }
    neighbours_count_radius(world, ball->radius, -1);
    neighbours_count_radius(world, definition->radius, 1);
    define(ball, definition);
    ball->unsettled = true;
    ball->calm_checks = 0;
    return CAROM_OK;
}
