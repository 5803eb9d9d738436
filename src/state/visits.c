#include "state/visits.h"

bool is_inside_zone(const World *world, const Ball *ball, int32_t zone) {
    FOR_EACH_STAY(visit, world, ball) {
        if (visit->zone == zone) return true;
    }
    return false;
}

// Takes the ball's visit to the zone out of its list. Returns its index, or NONE.
static int32_t detach_visit(World *world, Ball *ball, int32_t zone) {
    int32_t *link = &ball->first_visit;
    while (*link != NONE && visit_at(world, *link)->zone != zone)
        link = &visit_at(world, *link)->next;
    int32_t index = *link;
    if (index != NONE) *link = visit_at(world, index)->next;
    return index;
}

// Returns the index of an unused visit, or NONE if memory has run out.
static int32_t allocate_visit(World *world) {
    Sensors *sensors = &world->sensors;
    int32_t index = sensors->free_visit;
    if (index == NONE) return ROOM_IN_STEP(world, sensors->visits) ? sensors->visits.count++ : NONE;
    sensors->free_visit = sensors->visits.items[index].next;
    return index;
}

bool visit_begin(World *world, Ball *ball, int32_t zone) {
    int32_t index = detach_visit(world, ball, zone);
    bool is_first = index == NONE;
    if (is_first) index = allocate_visit(world);
    if (index == NONE) return false;
    world->sensors.visits.items[index] = (Visit){zone, ball->first_visit, true};
    ball->first_visit = index;
    zone_at(world, zone)->visitors += is_first;
    zone_at(world, zone)->entered++;
    zone_at(world, zone)->inside++;
    return true;
}

void visit_end(World *world, Ball *ball, int32_t zone) {
    int32_t index = detach_visit(world, ball, zone);
    int32_t *link = &ball->first_visit;
    while (*link != NONE && visit_at(world, *link)->is_inside)
        link = &visit_at(world, *link)->next;
    world->sensors.visits.items[index] = (Visit){zone, *link, false};
    *link = index;
    zone_at(world, zone)->inside--;
}

// Frees the visit that `link` leads to, and makes it lead to the next.
static void unlink_visit(Sensors *sensors, int32_t *link) {
    int32_t index = *link;
    Visit *visit = &sensors->visits.items[index];
    sensors->zones.items[visit->zone].inside -= visit->is_inside;
    *link = visit->next;
    visit->next = sensors->free_visit;
    sensors->free_visit = index;
}

void visits_forget_ball(World *world, Ball *ball) {
    while (ball->first_visit != NONE)
        unlink_visit(&world->sensors, &ball->first_visit);
}

void visits_forget_zone(World *world, int32_t zone) {
    for (int32_t i = 0; i < world->balls.count; i++) {
        int32_t *link = &ball_at(world, i)->first_visit;
        while (*link != NONE) {
            Visit *visit = &world->sensors.visits.items[*link];
            if (visit->zone == zone) {
                unlink_visit(&world->sensors, link);
                continue;
            }
            visit->zone -= visit->zone > zone;
            link = &visit->next;
        }
    }
}
