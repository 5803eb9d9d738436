#include "events/emission.h"

#include "broadphase/balls.h"
#include "crowd/depenetration.h"
#include "crowd/members.h"
#include "state/ids.h"

// Ticks, of the length that suits its ball, after which a blocked emitter tries again.
#define RETRY 0.25

static bool is_spent_emitter(const Emitter *emitter) {
    return !emitter->definition.endless && emitter->definition.count == 0;
}

// In the tick's time. A ball due at the very end of the tick belongs to the next.
static double due(const World *world, const Emitter *emitter) {
    if (is_spent_emitter(emitter)) return INFINITY;
    double time = emission_time(emitter) - tick_start(world);
    return time < world->tick - TICK_SNAP - SKIN * tick_start(world) ? time : INFINITY;
}

void emission_schedule(World *world) {
    world->next_emission = INFINITY;
    for (int32_t i = 0; i < world->emitters.count; i++) {
        world->next_emission = smaller(world->next_emission, due(world, &world->emitters.items[i]));
    }
}

static bool covers_mouth(const World *world, const Ball *ball, const CaromBall *wanted) {
    Vec offset = subtract(pose_of(world, ball).position, vec_of(wanted->position));
    return length(offset) < (ball->radius + wanted->radius) * (1 - 1e-9);
}

static bool is_mouth_covered(World *world, const CaromBall *wanted) {
    Indices found = scratch_take(&world->scratch, world->balls.count + 1);
    grid_search(&world->ball_grid, aabb_around(vec_of(wanted->position), wanted->radius), &found);
    bool covered = false;
    for (int32_t i = 0; i < found.count && !covered; i++)
        covered = covers_mouth(world, ball_at(world, found.items[i]), wanted);
    scratch_return(&world->scratch, found);
    return covered;
}

// A search of the grid writes to the scratch memory, which a reader may not do.
bool emission_is_stopped(const World *world, const Emitter *emitter) {
    bool is_stopped = is_spent_emitter(emitter);
    for (int32_t i = 0; i < world->balls.count && !is_stopped; i++) {
        const Ball *ball = ball_at(world, i);
        is_stopped = ball->regime != GONE && covers_mouth(world, ball, &emitter->definition.ball);
    }
    return is_stopped;
}

// From -1/2 to 1/2. The seed steps by the golden ratio, and multiplying and shifting scramble it.
static double next_random(uint32_t *seed) {
    uint32_t bits = *seed += 0x9E3779B9U;
    for (int round = 0; round < 2; round++)
        bits = (bits ^ (bits >> 16)) * 0x7FEB352DU;
    return (bits ^ (bits >> 15)) * 0x1p-32 - 0.5;
}

static void launch(World *world, CaromEmitter *emitter) {
    CaromBall definition = emitter->ball;
    Vec turn = direction_of(emitter->spread * next_random(&emitter->seed));
    definition.velocity = to_public(rotate(vec_of(definition.velocity), turn));
    if (!emitter->endless) emitter->count--;

    Ball *ball = balls_append(world, &definition, next_id(world));
    PUSH(world->awake) = index_of(world, ball);
    if (is_out_of_bounds(world, ball)) {
        balls_lose(world, ball, CAROM_REMOVED_BY_BOUNDS, 0);
        return;
    }
    if (find_overlaps(world, ball)) crowd_join(world, ball);
    replan_later(world, ball);
}

void emission_run(World *world) {
    for (int32_t i = 0; i < world->emitters.count; i++) {
        Emitter *emitter = &world->emitters.items[i];
        if (due(world, emitter) > world->now) continue;
        if (has_ids_left(world) && !is_mouth_covered(world, &emitter->definition.ball) &&
            balls_reserve(world, 1)) {
            launch(world, &emitter->definition);
            emitter->sent++;
            emitter->made++;
        } else {
            emitter->start = tick_start(world) + world->now +
                             RETRY * tick_for(world, emitter->definition.ball.radius);
            emitter->sent = 0;
        }
    }
    world->work += world->emitters.count;
    emission_schedule(world);
}
