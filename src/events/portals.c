#include "events/portals.h"

#include "broadphase/neighbours.h"
#include "crowd/depenetration.h"
#include "crowd/members.h"
#include "crowd/wake.h"
#include "state/visits.h"

// A ball that has been sent this often in one tick passes through portals for the rest of it. An
// exit a hair from an entrance would otherwise hold up the clock.
#define MOST_SENDS 1024

// Seconds. A ball whose path was in a zone this long before it is found there was put in it.
#define JUST_BEFORE 1e-6

static bool holds_an_exit(const World *world, const CaromZone *zone, Probe probe) {
    Scratch scratch = world->scratch;
    Indices found = scratch_take(&scratch, world->sensors.zones.count + 1);
    grid_search(&world->exit_grid, aabb_of(region_padded_box(zone, &probe)), &found);
    for (int32_t i = 0; i < found.count; i++) {
        probe.path.position = vec_of(zone_at(world, found.items[i])->definition.sends_to);
        if (region_contains(zone, &probe, false)) return true;
    }
    return false;
}

// Members of the crowd also jump a little at each substep, so only an edit can have put one there.
static bool was_put_in(const World *world, const CaromZone *zone, const Ball *ball, Probe probe) {
    probe.path.position = add_scaled(probe.path.position, probe.path.velocity, -JUST_BEFORE);
    return (ball->regime != CROWDED || world->sensors.is_behind) &&
           region_contains(zone, &probe, false);
}

// A ball that is put in a portal which holds an exit counts as having arrived there. So a scene
// that is saved while a ball leaves one of two facing portals goes on as its world does.
bool portal_takes(const World *world, const CaromZone *zone, const Ball *ball, const Probe *probe) {
    return zone->has_sends_to && ball->chatter.sends < MOST_SENDS &&
           !(was_put_in(world, zone, ball, *probe) && holds_an_exit(world, zone, *probe));
}

void portal_send(World *world, const CaromZone *portal, Ball *ball) {
    log_event(world, CAROM_SENT, ball, portal->id);
    wake(world, ball);
    motion_advance(world, ball);
    neighbours_forget(world, ball);
    ball->position = vec_of(portal->sends_to);
    ball->chatter = (Chatter){.sends = ball->chatter.sends + 1};
    bool overlaps = find_overlaps(world, ball);
    if (ball->regime == CROWDED) {
        member_anchor(world, body_of(world, ball), ball->position);
        restart_calm(ball);
    } else {
        set_regime(ball, FLYING);
        ball->acceleration = gravity_of(world);
        ball->unsettled = true;
        if (overlaps) crowd_join(world, ball);
    }
    replan_later(world, ball);
}
