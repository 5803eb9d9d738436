// A world's life, its settings, and the removal of any kind of body.
#include "state/world.h"

#include "api/balls.h"
#include "api/check.h"
#include "api/emitters.h"
#include "api/fields.h"
#include "api/walls.h"
#include "api/zones.h"
#include "broadphase/balls.h"
#include "broadphase/neighbours.h"
#include "crowd/members.h"
#include "crowd/wake.h"
#include "events/tick.h"
#include "motion/motion.h"

#include <stdlib.h>

// Metres, until there are balls to size the grids by.
#define FIRST_CELL 1.0

CaromSettings carom_default_settings(void) {
    return (CaromSettings){DEFAULTS(SETTINGS_FIELDS)};
}

CaromStatus carom_create_world(const CaromSettings *settings, CaromWorld **created) {
    CaromSettings checked;
    CaromStatus status = created ? check_settings(settings, &checked) : CAROM_NULL_POINTER;
    if (status != CAROM_OK) return status;
    World *world = malloc(sizeof *world);
    if (!world) return CAROM_OUT_OF_MEMORY;
    *world = (World){.settings = checked,
                     .tick = LONGEST_TICK,
                     .wanted_tick = LONGEST_TICK,
                     .crowd.free_contact = NONE,
                     .sensors.free_visit = NONE,
                     .ball_grid.cell = FIRST_CELL,
                     .wall_grid.cell = FIRST_CELL,
                     .zone_grid.cell = FIRST_CELL,
                     .exit_grid.cell = FIRST_CELL};
    if (!balls_reserve(world, 1)) {
        carom_destroy_world(world);
        return CAROM_OUT_OF_MEMORY;
    }
    *created = world;
    return CAROM_OK;
}

void carom_destroy_world(CaromWorld *world) {
    if (!world) return;
#define FREE_ITEMS(array) free(world->array.items);
    EACH_ARRAY(FREE_ITEMS)
    free(world);
}

// Makes the ball as if it had just been placed.
static void start_afresh(World *world, Ball *ball) {
    crowd_leave(world, ball);
    neighbours_forget(world, ball);
    ball->near.partial = false;
}

CaromStatus carom_configure(CaromWorld *world, const CaromSettings *settings) {
    CaromSettings checked;
    CaromStatus status = world ? check_settings(settings, &checked) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    if (!checked.independent && !balls_reserve_crowd(world, world->balls.count))
        return CAROM_OUT_OF_MEMORY;
    tick_interrupt(world);
    const CaromSettings *old = &world->settings;
    bool same_pairs = old->independent == settings->independent;
    bool same_forces = same_pairs && same_point(gravity_of(world), vec_of(settings->gravity)) &&
                       old->restitution == settings->restitution &&
                       old->friction == settings->friction &&
                       old->rolling_resistance == settings->rolling_resistance &&
                       old->table_friction == settings->table_friction;
    world->settings = checked;
    for (int32_t i = 0; i < world->balls.count; i++) {
        Ball *ball = ball_at(world, i);
        if (ball->regime == GONE || (same_forces && !is_out_of_bounds(world, ball))) continue;
        wake(world, ball);
        ball->unsettled = true;
        restart_calm(ball);
        if (!same_pairs) start_afresh(world, ball);
    }
    return CAROM_OK;
}

CaromStatus carom_remove(CaromWorld *world, CaromId id) {
    if (!world) return CAROM_DISPOSED;
    Ball *ball = balls_find(world, id);
    Wall *wall = walls_find(world, id);
    Emitter *emitter = emitters_find(world, id);
    int32_t zone = zones_find(world, id);
    if (!ball && !wall && !emitter && zone == NONE) return CAROM_STALE_ID;
    tick_interrupt(world);
    if (ball) {
        wake(world, ball);
        balls_remove(world, ball);
    }
    if (wall) walls_remove(world, wall);
    if (emitter) emitters_remove(world, emitter);
    if (zone != NONE) zones_remove(world, zone);
    return CAROM_OK;
}
