#include "events/sensors.h"

#include "broadphase/balls.h"
#include "crowd/wake.h"
#include "events/portals.h"
#include "geometry/region.h"
#include "motion/motion.h"
#include "state/visits.h"

// ---- Foreseeing --------------------------------------------------------------------------------

// The centre's path from now. A ride strays from the parabola of its present position and velocity
// by little more than 3 × drift × its whole duration × t².
static Probe probe_of(const World *world, const Ball *ball) {
    Path path = pose_of(world, ball);
    double until = ball->regime == CROWDED ? world->crowd.until : ball->until;
    double size = magnitude(path.position) + ball->radius + magnitude(path.velocity) * LONGEST_TICK;
    return (Probe){path, until - world->now, SKIN * size, 4 * ball->drift * (until - ball->since)};
}

// The part of a zone that a ball outside it can enter. An edge that two boxes share belongs only to
// the one on the right, or above, so that a ball which runs along it is counted once.
static CaromZone entrance_of(const World *world, const CaromZone *zone, const Probe *probe) {
    CaromZone entrance = *zone;
    if (!region_is_on_edge(zone, probe)) return entrance;
    Scratch scratch = world->scratch;
    Indices found = scratch_take(&scratch, world->sensors.zones.count + 1);
    grid_search(&world->zone_grid, aabb_of(region_padded_box(zone, probe)), &found);
    for (int32_t i = 0; i < found.count; i++)
        region_yield(&entrance, zone, &zone_at(world, found.items[i])->definition, probe);
    return entrance;
}

static bool has_entered(const World *world, const CaromZone *zone, const Probe *probe) {
    CaromZone entrance = entrance_of(world, zone, probe);
    return region_contains(&entrance, probe, false);
}

static double wait_for_edge(const CaromZone *zone, const Probe *probe, bool is_inside) {
    bool is_due =
        region_contains(zone, probe, is_inside) != is_inside || (is_inside && zone->removes);
    return is_due ? 0 : region_wait(zone, probe, is_inside);
}

// What lies ahead of one ball.
typedef struct {
    const Ball *ball;
    Box reach;
    bool near_edge;
    double wait;
    Probe probe; // Set once it is near an edge.
} Outlook;

static void consider(World *world, Outlook *outlook, const CaromZone *zone, bool is_inside) {
    if (is_inside && !zone->removes && region_holds(zone, outlook->reach)) return;
    if (!outlook->near_edge) outlook->probe = probe_of(world, outlook->ball);
    outlook->near_edge = true;
    CaromZone region = is_inside ? *zone : entrance_of(world, zone, &outlook->probe);
    outlook->wait = smaller(outlook->wait, wait_for_edge(&region, &outlook->probe, is_inside));
    world->work++;
}

void sensors_watch(World *world, const Ball *ball) {
    Aabb swept = world->swept_aabbs.items[index_of(world, ball)];
    Outlook outlook = {.ball = ball, .reach = aabb_box(swept), .wait = INFINITY};
    Indices found = scratch_take(&world->scratch, world->sensors.zones.count + 1);
    grid_search(&world->zone_grid, swept, &found);
    for (int32_t i = 0; i < found.count; i++) {
        if (!is_inside_zone(world, ball, found.items[i]))
            consider(world, &outlook, &zone_at(world, found.items[i])->definition, false);
    }
    world->work += found.count / 4;
    scratch_return(&world->scratch, found);
    FOR_EACH_STAY(visit, world, ball)
    consider(world, &outlook, &zone_at(world, visit->zone)->definition, true);

    if (ball->regime == CROWDED) {
        if (world->settings.has_bounds && !box_holds(world->settings.bounds, outlook.reach))
            consider(world, &outlook, &(CaromZone){.box = world->settings.bounds}, true);
        solver_state_at(&world->crowd, body_of(world, ball))->near_edge = outlook.near_edge;
        world->crowd.near_edge |= outlook.near_edge;
    }
    double time = world->now + outlook.wait;
    if (time < world->tick && ROOM_IN_STEP(world, world->sensors.crossings))
        timers_push(&world->sensors.crossings,
                    (Timer){time, ball->id, index_of(world, ball), ball->version});
}

void sensors_open(World *world) {
    Sensors *sensors = &world->sensors;
    for (int32_t i = 0; sensors->zones.count > 0 && i < world->balls.count; i++) {
        const Ball *ball = ball_at(world, i);
        if (ball->regime == GONE || ball->regime == CROWDED) continue;
        if (is_awake(ball) || sensors->is_behind) sensors_watch(world, ball);
    }
}

void sensors_watch_members(World *world) {
    const Crowd *crowd = &world->crowd;
    // All that an edit has changed was due at once, and so has been seen by the first substep.
    world->sensors.is_behind = false;
    for (int32_t i = NO_BODY + 1; crowd->near_edge && i < crowd->states.count; i++) {
        const SolverState *state = solver_state_at(crowd, i);
        if (!state->near_edge || state->ball == NONE) continue;
        const Ball *ball = ball_at(world, state->ball);
        if (!ball->event.unplanned) sensors_watch(world, ball);
    }
}

// ---- Crossing ----------------------------------------------------------------------------------

static void take_away(World *world, Ball *ball, CaromEventType cause, CaromId zone) {
    wake(world, ball);
    motion_advance(world, ball);
    balls_lose(world, ball, cause, zone);
}

// The oldest zone that removes a ball and the oldest that sends it on, or null.
typedef struct {
    const CaromZone *remover, *portal;
} Takers;

static void record_departures(World *world, Ball *ball, const Probe *probe) {
    Indices left = scratch_take(&world->scratch, world->sensors.zones.count);
    FOR_EACH_STAY(visit, world, ball) {
        if (!region_contains(&zone_at(world, visit->zone)->definition, probe, true))
            PUSH(left) = visit->zone;
    }
    for (int32_t i = 0; i < left.count; i++) {
        visit_end(world, ball, left.items[i]);
        log_event(world, CAROM_LEFT, ball, zone_at(world, left.items[i])->definition.id);
    }
    scratch_return(&world->scratch, left);
}

static Takers record_crossings(World *world, Ball *ball, const Probe *probe) {
    record_departures(world, ball, probe);
    Takers takers = {NULL, NULL};
    Indices found = scratch_take(&world->scratch, world->sensors.zones.count + 1);
    grid_search(&world->zone_grid, aabb_around(probe->path.position, ball->radius), &found);
    indices_sort(found, NULL);
    for (int32_t k = 0; k < found.count; k++) {
        int32_t i = found.items[k];
        const CaromZone *zone = &zone_at(world, i)->definition;
        if (!is_inside_zone(world, ball, i)) {
            if (!has_entered(world, zone, probe) || !visit_begin(world, ball, i)) continue;
            log_event(world, CAROM_ENTERED, ball, zone->id);
            if (!takers.portal && portal_takes(world, zone, ball, probe)) takers.portal = zone;
        }
        if (zone->removes && !takers.remover) takers.remover = zone;
    }
    scratch_return(&world->scratch, found);
    return takers;
}

void sensors_look(World *world) {
    Timer crossing = timers_pop(&world->sensors.crossings);
    Ball *ball = ball_at(world, crossing.index);
    if (ball->version != crossing.version) return;
    Probe probe = probe_of(world, ball);
    Takers takers = record_crossings(world, ball, &probe);
    if (takers.portal && !takers.remover) {
        portal_send(world, takers.portal, ball);
        probe = probe_of(world, ball);
        // Arriving in a portal sends no ball on.
        takers.remover = record_crossings(world, ball, &probe).remover;
    }
    CaromZone bounds = {.box = world->settings.bounds};
    if (takers.remover) {
        take_away(world, ball, CAROM_REMOVED_BY_ZONE, takers.remover->id);
    } else if (world->settings.has_bounds && !region_contains(&bounds, &probe, true)) {
        take_away(world, ball, CAROM_REMOVED_BY_BOUNDS, 0);
    } else if (!takers.portal) {
        sensors_watch(world, ball);
    }
}

int32_t sensors_count(const World *world, int32_t zone) {
    if (!world->sensors.is_behind) return zone_at(world, zone)->inside;
    int32_t count = 0;
    for (int32_t i = 0; i < world->balls.count; i++) {
        const Ball *ball = ball_at(world, i);
        if (ball->regime == GONE) continue;
        Probe probe = probe_of(world, ball);
        const CaromZone *definition = &zone_at(world, zone)->definition;
        count += is_inside_zone(world, ball, zone) ? region_contains(definition, &probe, true)
                                                   : has_entered(world, definition, &probe);
    }
    return count;
}
