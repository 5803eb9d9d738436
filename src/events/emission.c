#include "events/emission.h"

#include "broadphase/balls.h"
#include "crowd/depenetration.h"
#include "crowd/members.h"
#include "events/burst.h"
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

// Emitters that are overdue go in order of age.
static void schedule_emitter(World *world, int32_t index) {
    const Emitter *emitter = &world->emitters.items[index];
    Timer timer = {.time = larger(due(world, emitter), world->now),
                   .id = emitter->definition.id,
                   .index = index};
    if (timer.time < INFINITY) timers_push(&world->emissions, timer);
}

void emission_schedule(World *world) {
    world->emissions.count = 0;
    for (int32_t i = 0; i < world->emitters.count; i++)
        schedule_emitter(world, i);
}

static bool covers_mouth(const World *world, const Ball *ball, const CaromBall *wanted) {
    Vec offset = subtract(pose_of(world, ball).position, vec_of(wanted->position));
    return length(offset) < (ball->radius + wanted->radius) * (1 - 1e-9);
}

// Whether a ball lies where one of the next burst would start. Adds to `work`.
static bool is_mouth_covered(const World *world, const CaromEmitter *emitter, int64_t *work) {
    if (world->settings.independent) return false;
    for (int32_t index = 0; index < burst_count(emitter); index++) {
        CaromBall wanted = burst_ball(world, emitter, index);
        Scratch scratch = world->scratch;
        Indices found = scratch_take(&scratch, world->balls.count + 1);
        grid_search(&world->ball_grid, aabb_around(vec_of(wanted.position), wanted.radius), &found);
        *work += 2 + found.count / 4;
        for (int32_t i = 0; i < found.count; i++) {
            if (covers_mouth(world, ball_at(world, found.items[i]), &wanted)) return true;
        }
    }
    return false;
}

bool emission_is_stopped(const World *world, const Emitter *emitter) {
    int64_t work = 0;
    return is_spent_emitter(emitter) || is_mouth_covered(world, &emitter->definition, &work);
}

// From -1/2 to 1/2. The seed steps by the golden ratio, and multiplying and shifting scramble it.
static double next_random(uint32_t *seed) {
    uint32_t bits = *seed += 0x9E3779B9U;
    for (int round = 0; round < 2; round++)
        bits = (bits ^ (bits >> 16)) * 0x7FEB352DU;
    return (bits ^ (bits >> 15)) * 0x1p-32 - 0.5;
}

static void launch(World *world, CaromEmitter *emitter, int32_t index) {
    CaromBall definition = burst_ball(world, emitter, index);
    if (emitter->burst <= 1) {
        Vec turn = direction_of(emitter->spread * next_random(&emitter->seed));
        definition.velocity = to_public(rotate(vec_of(definition.velocity), turn));
    }
    Ball *ball = balls_append(world, &definition, next_id(world));
    PUSH(world->awake) = index_of(world, ball);
    if (is_out_of_bounds(world, ball)) {
        balls_lose(world, ball, CAROM_REMOVED_BY_BOUNDS, 0);
        return;
    }
    if (find_overlaps(world, ball)) crowd_join(world, ball);
    replan_later(world, ball);
}

static void emit(World *world, Emitter *emitter) {
    CaromEmitter *definition = &emitter->definition;
    int32_t count = burst_count(definition);
    if (has_ids_for(world, count) && !is_mouth_covered(world, definition, &world->work) &&
        balls_reserve(world, count)) {
        for (int32_t index = 0; index < count; index++)
            launch(world, definition, index);
        if (!definition->endless) definition->count -= count;
        emitter->sent++;
        emitter->made += count;
        world->work += count;
    } else {
        emitter->start =
            tick_start(world) + world->now + RETRY * tick_for(world, definition->ball.radius);
        emitter->sent = 0;
    }
}

// Rounding can make an emitter due again at once, so the turns are counted.
void emission_run(World *world) {
    Timers *timers = &world->emissions;
    for (int32_t turns = timers->count; turns > 0 && timers_first_time(timers) <= world->now;
         turns--) {
        int32_t index = timers_pop(timers).index;
        emit(world, &world->emitters.items[index]);
        schedule_emitter(world, index);
        world->work++;
    }
}
