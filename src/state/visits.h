// Which zones each ball is in, and has been in.
#ifndef CAROM_STATE_VISITS_H
#define CAROM_STATE_VISITS_H

#include "state/world.h"

// The visits to the zones that the ball is in now.
#define FOR_EACH_STAY(visit, world, ball)                                                          \
    for (const Visit *(visit) = visit_at(world, (ball)->first_visit);                              \
         (visit) && (visit)->is_inside; (visit) = visit_at(world, (visit)->next))

static inline Visit *visit_at(const World *world, int32_t index) {
    return index == NONE ? NULL : &world->sensors.visits.items[index];
}

static inline Zone *zone_at(const World *world, int32_t index) {
    return &world->sensors.zones.items[index];
}

INTERNAL bool is_inside_zone(const World *world, const Ball *ball, int32_t zone);

// Each keeps the zone's tally too. Entering fails if memory has run out.
INTERNAL bool visit_begin(World *world, Ball *ball, int32_t zone);
INTERNAL void visit_end(World *world, Ball *ball, int32_t zone);

// Each drops the visits of a body that is being removed. Later zones then move down one place.
INTERNAL void visits_forget_ball(World *world, Ball *ball);
INTERNAL void visits_forget_zone(World *world, int32_t zone);

#endif
