// Everything that only looks at a world.
#include "api/balls.h"
#include "api/emitters.h"
#include "api/walls.h"
#include "api/zones.h"
#include "crowd/wall_loads.h"
#include "events/emission.h"
#include "events/sensors.h"
#include "motion/motion.h"
#include "motion/mover.h"
#include "state/visits.h"

static CaromStatus check_read(const World *world, const void *into) {
    if (!world) return CAROM_DISPOSED;
    return into ? CAROM_OK : CAROM_NULL_POINTER;
}

static CaromStatus check_list(const World *world, const void *into, int32_t capacity) {
    if (!world) return CAROM_DISPOSED;
    if (capacity < 0) return CAROM_BAD_COUNT;
    return into || capacity == 0 ? CAROM_OK : CAROM_NULL_POINTER;
}

// Adding zero turns -0 into 0, which survives JSON.
static CaromVector without_minus_zero(Vec v) {
    return to_public(add(v, (Vec){0, 0}));
}

static CaromBall ball_now(const World *world, const Ball *ball) {
    State state = motion_state(world, ball);
    bool has_restitution = ball->surface.restitution != INFINITY;
    bool has_friction = ball->surface.friction != INFINITY;
    return (CaromBall){
        .position = without_minus_zero(state.position),
        .velocity = without_minus_zero(state.velocity),
        .radius = ball->radius,
        .mass = ball->mass,
        .angle = state.angle + 0.0,
        .spin = state.spin + 0.0,
        .inertia_factor = ball->inertia_factor,
        .surface = {has_restitution ? ball->surface.restitution : 0,
                    has_friction ? ball->surface.friction : 0, has_restitution, has_friction},
        .tag = ball->tag,
        .id = ball->id,
    };
}

double carom_time(const CaromWorld *world) {
    return world ? world_time(world) : CAROM_DISPOSED;
}

double carom_impact_count(const CaromWorld *world) {
    return world ? world->impact_count - world->withheld_impacts : CAROM_DISPOSED;
}

int32_t carom_is_at_rest(const CaromWorld *world) {
    if (!world) return CAROM_DISPOSED;
    for (int32_t i = 0; i < world->balls.count; i++) {
        const Ball *ball = ball_at(world, i);
        if (ball->regime != GONE && (is_awake(ball) || ball->spin != 0)) return false;
    }
    if (is_any_wall_moving(world)) return false;
    for (int32_t i = 0; i < world->emitters.count; i++) {
        if (!emission_is_stopped(world, &world->emitters.items[i])) return false;
    }
    // A zone that has just been put over a sleeper takes it at the next step, and others may fall.
    for (int32_t i = 0; i < world->sensors.zones.count; i++) {
        const Zone *zone = zone_at(world, i);
        if (zone->definition.removes && sensors_count(world, i) > 0) return false;
        if (zone->definition.has_sends_to && sensors_count(world, i) > zone->inside) return false;
    }
    return true;
}

CaromStatus carom_energy(const CaromWorld *world, CaromEnergy *energy) {
    CaromStatus status = check_read(world, energy);
    if (status != CAROM_OK) return status;
    *energy = (CaromEnergy){0, 0, 0};
    for (int32_t i = 0; i < world->balls.count; i++) {
        const Ball *ball = ball_at(world, i);
        if (ball->regime == GONE) continue;
        State state = motion_state(world, ball);
        energy->kinetic += ball->mass * dot(state.velocity, state.velocity) / 2;
        energy->rotational +=
            ball->mass * ball->inertia_factor * square(state.spin * ball->radius) / 2;
        energy->potential -= ball->mass * dot(gravity_of(world), state.position);
    }
    return CAROM_OK;
}

CaromStatus carom_momentum(const CaromWorld *world, CaromVector *momentum) {
    CaromStatus status = check_read(world, momentum);
    if (status != CAROM_OK) return status;
    Vec total = {0, 0};
    for (int32_t age = 0; age < world->by_age.count; age++) {
        const Ball *ball = ball_by_age(world, age);
        if (ball->regime == GONE) continue;
        total = add_scaled(total, motion_state(world, ball).velocity, ball->mass);
    }
    *momentum = without_minus_zero(total);
    return CAROM_OK;
}

CaromStatus carom_get_settings(const CaromWorld *world, CaromSettings *settings) {
    CaromStatus status = check_read(world, settings);
    if (status == CAROM_OK) *settings = world->settings;
    return status;
}

CaromStatus carom_get_ball(const CaromWorld *world, CaromId id, CaromBall *ball) {
    CaromStatus status = check_read(world, ball);
    if (status != CAROM_OK) return status;
    const Ball *found = balls_find(world, id);
    if (!found) return CAROM_STALE_ID;
    *ball = ball_now(world, found);
    return CAROM_OK;
}

CaromStatus carom_get_wall(const CaromWorld *world, CaromId id, CaromWall *wall) {
    CaromStatus status = check_read(world, wall);
    if (status != CAROM_OK) return status;
    const Wall *found = walls_find(world, id);
    if (!found) return CAROM_STALE_ID;
    *wall = walls_describe(world, found);
    return CAROM_OK;
}

CaromStatus carom_get_zone(const CaromWorld *world, CaromId id, CaromZone *zone) {
    CaromStatus status = check_read(world, zone);
    if (status != CAROM_OK) return status;
    int32_t index = zones_find(world, id);
    if (index == NONE) return CAROM_STALE_ID;
    *zone = zone_at(world, index)->definition;
    return CAROM_OK;
}

CaromStatus carom_tally(const CaromWorld *world, CaromId id, CaromTally *tally) {
    CaromStatus status = check_read(world, tally);
    if (status != CAROM_OK) return status;
    const Wall *wall = walls_find(world, id);
    int32_t zone = zones_find(world, id);
    const Emitter *emitter = emitters_find(world, id);
    const Ball *ball = balls_find(world, id);
    if (ball) {
        *tally = (CaromTally){.impacts = ball->impacts};
    } else if (wall) {
        *tally = (CaromTally){.impacts = wall->impacts, .impulse = wall_impulse(world, wall)};
    } else if (zone != NONE) {
        *tally = (CaromTally){.entered = zone_at(world, zone)->entered,
                              .visitors = zone_at(world, zone)->visitors,
                              .inside = sensors_count(world, zone)};
    } else if (emitter) {
        *tally = (CaromTally){.made = emitter->made};
    } else {
        return CAROM_STALE_ID;
    }
    return CAROM_OK;
}

CaromStatus carom_get_emitter(const CaromWorld *world, CaromId id, CaromEmitter *emitter) {
    CaromStatus status = check_read(world, emitter);
    if (status != CAROM_OK) return status;
    const Emitter *found = emitters_find(world, id);
    if (!found) return CAROM_STALE_ID;
    *emitter = emitters_describe(world, found);
    return CAROM_OK;
}

int32_t carom_read_balls(const CaromWorld *world, CaromBall *balls, int32_t capacity) {
    CaromStatus status = check_list(world, balls, capacity);
    if (status != CAROM_OK) return status;
    for (int32_t i = 0, count = 0; i < world->balls.count && count < capacity; i++) {
        const Ball *ball = ball_by_age(world, i);
        if (ball->regime != GONE) balls[count++] = ball_now(world, ball);
    }
    return world->balls.count - world->removed_balls;
}

int32_t carom_read_walls(const CaromWorld *world, CaromWall *walls, int32_t capacity) {
    CaromStatus status = check_list(world, walls, capacity);
    if (status != CAROM_OK) return status;
    int32_t count = 0;
    for (int32_t i = 0; i < world->walls.count; i++) {
        const Wall *wall = &world->walls.items[i];
        if (wall->removed) continue;
        if (count < capacity) walls[count] = walls_describe(world, wall);
        count++;
    }
    return count;
}

int32_t carom_read_zones(const CaromWorld *world, CaromZone *zones, int32_t capacity) {
    CaromStatus status = check_list(world, zones, capacity);
    if (status != CAROM_OK) return status;
    for (int32_t i = 0; i < world->sensors.zones.count && i < capacity; i++)
        zones[i] = zone_at(world, i)->definition;
    return world->sensors.zones.count;
}

int32_t carom_read_emitters(const CaromWorld *world, CaromEmitter *emitters, int32_t capacity) {
    CaromStatus status = check_list(world, emitters, capacity);
    if (status != CAROM_OK) return status;
    for (int32_t i = 0; i < world->emitters.count && i < capacity; i++) {
        emitters[i] = emitters_describe(world, &world->emitters.items[i]);
    }
    return world->emitters.count;
}

int32_t carom_read_pieces(const CaromWorld *world, CaromId wall, CaromPiece *pieces,
                          int32_t capacity) {
    CaromStatus status = check_list(world, pieces, capacity);
    if (status != CAROM_OK) return status;
    const Wall *found = walls_find(world, wall);
    if (!found) return CAROM_STALE_ID;
    const Piece *first = piece_at(world, found->first_piece);
    // The dot that ends an open wall is worth drawing only if it is the whole wall.
    int32_t count = found->piece_count;
    if (count > 1 && first[count - 1].shape == PIECE_DOT) count--;
    Transform placing = {{0, 0}, {0, 0}, {1, 0}};
    if (first->moves) placing = pose_transform(mover_pose(world, mover_of(world, found)));
    const Piece *shapes = first->moves ? first + found->piece_count : first;
    for (int32_t i = 0; i < count && i < capacity; i++) {
        Piece piece;
        piece_transform(&piece, &shapes[i], &placing);
        pieces[i] = (CaromPiece){without_minus_zero(piece.start), without_minus_zero(piece.end),
                                 without_minus_zero(piece.direction), shapes[i].curvature};
    }
    return count;
}

int32_t carom_read_impacts(const CaromWorld *world, CaromImpact *impacts, int32_t capacity) {
    CaromStatus status = check_list(world, impacts, capacity);
    if (status != CAROM_OK) return status;
    int32_t count = world->impacts.count - world->withheld_impacts;
    for (int32_t i = 0; i < count && i < capacity; i++) {
        impacts[i] = world->impacts.items[i];
        impacts[i].normal = without_minus_zero(vec_of(impacts[i].normal));
        impacts[i].before[1] = without_minus_zero(vec_of(impacts[i].before[1]));
        impacts[i].after[1] = without_minus_zero(vec_of(impacts[i].after[1]));
    }
    return count;
}

int32_t carom_read_events(const CaromWorld *world, CaromEvent *events, int32_t capacity) {
    CaromStatus status = check_list(world, events, capacity);
    if (status != CAROM_OK) return status;
    for (int32_t i = 0; i < world->events.count && i < capacity; i++)
        events[i] = world->events.items[i];
    return world->events.count;
}
