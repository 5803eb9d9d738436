#include "impacts/wave.h"

#include "broadphase/neighbours.h"
#include "impacts/impact.h"
#include "motion/motion.h"

#include <stdlib.h>

// Balls. A larger island is too rough to be symmetric, and is not searched for other blows.
#define LARGEST_SEARCHED 16

static void add_to_front(World *world, int32_t index) {
    if (!ROOM_IN_STEP(world, world->wave.front)) return;
    PUSH(world->wave.front) = (WaveSource){ball_at(world, index)->id, index};
}

static int by_age(const void *a, const void *b) {
    return ((const WaveSource *)a)->id - ((const WaveSource *)b)->id;
}

static bool add_to_round(World *world, Ball *ball) {
    if (ball->event.in_wave != NONE) return true;
    if (!ROOM_IN_STEP(world, world->wave.balls)) return false;
    ball->event.in_wave = world->wave.balls.count;
    PUSH(world->wave.balls) = (WaveBall){.ball = index_of(world, ball)};
    return true;
}

static void clear_round(World *world) {
    Wave *wave = &world->wave;
    for (int32_t i = 0; i < wave->balls.count; i++)
        ball_at(world, wave->balls.items[i].ball)->event.in_wave = NONE;
    wave->impacts.count = wave->balls.count = wave->groups.count = 0;
}

// The ball's pairs with the balls that touch it at `position`, but for `ignored`. Each test in turn
// keeps fewer, so that a Ball is read only if it is near.
static PairSpan pairs_touching(const World *world, const Ball *ball, Vec position,
                               const Ball *ignored) {
    Aabb around = aabb_around(position, (1 + 2 * WIDEST_TOUCH) * ball->radius);
    int32_t skipped = ignored ? index_of(world, ignored) : NONE;
    Pair *pairs = pair_at(&world->pairs, &ball->near.balls, 0);
    int32_t near = 0;
    for (int32_t i = 0, count = ball->near.balls.count; i < count; i++) {
        // Balls that touch now have swept AABBs that meet, unless one has yet to be planned.
        Aabb swept = world->swept_aabbs.items[pairs[i].other];
        bool may_touch = (swept[0] == INFINITY) | aabbs_overlap(swept, around);
        pairs_choose(pairs, &near, i, may_touch & (pairs[i].other != skipped));
    }
    int32_t touching = 0;
    for (int32_t i = 0; i < near; i++) {
        const Ball *other = ball_at(world, pairs[i].other);
        Vec offset = subtract(position, pose_of(world, other).position);
        pairs_choose(pairs, &touching, i, balls_touch(ball, other, offset));
    }
    return neighbours_sort(world, pairs, touching);
}

static bool touches_nothing_else(const World *world, const Ball *ball, const Impact *impact) {
    const Ball *partner = ball == impact->a ? impact->b : impact->a;
    PairSpan others = pairs_touching(world, ball, ball->position, partner);
    if (others.end > others.first) return false;
    int own_walls = impact->b ? 0 : 1;
    if (ball->near.pieces.count <= own_walls) return true;
    Supports supports;
    supports_find(world, ball, ball->position, 0, &supports);
    return supports.count <= own_walls;
}

bool wave_is_needless(const World *world, const Impact *impact) {
    return touches_nothing_else(world, impact->a, impact) &&
           (!impact->b || touches_nothing_else(world, impact->b, impact));
}

static void add_touching(World *world, Ball *ball) {
    if (ball->island_size > LARGEST_SEARCHED) return;
    PairSpan others = pairs_touching(world, ball, pose_of(world, ball).position, NULL);
    FOR_EACH_PAIR_IN (pair, others)
        add_to_round(world, ball_at(world, pair->other));
    world->work += 1 + ball->near.balls.count / 2;
}

void wave_begin(World *world, const Impact *first) {
    Wave *wave = &world->wave;
    add_to_round(world, first->a);
    if (first->b) add_to_round(world, first->b);
    for (int32_t i = 0; i < wave->balls.count; i++) {
        add_touching(world, ball_at(world, wave->balls.items[i].ball));
        add_to_front(world, wave->balls.items[i].ball);
    }
    clear_round(world);
    if (wave->front.count > 2) {
        qsort(wave->front.items, (size_t)wave->front.count, sizeof(WaveSource), by_age);
    }
}

static void list_if_due(World *world, const Impact *impact) {
    if (!impact_is_due(world, impact) || !ROOM_IN_STEP(world, world->wave.impacts)) return;
    if (add_to_round(world, impact->a) && (!impact->b || add_to_round(world, impact->b))) {
        PUSH(world->wave.impacts) = *impact;
    }
}

static void list_impacts_on_walls(World *world, Ball *ball) {
    Path path = pose_of(world, ball);
    Supports supports;
    supports_find(world, ball, path.position, touch_room(ball), &supports);
    for (int i = 0; i < supports.count; i++) {
        Impact impact;
        // Two pieces that meet in line under the ball are one wall.
        if (supports_repeat(&supports, i, supports.items[i].touch.normal)) continue;
        impact_on_wall(world, ball, path, supports.items[i], &impact);
        list_if_due(world, &impact);
    }
}

// Lists the ball's impacts, but for those with the balls before `searched` in the round's list,
// which have listed their own.
static void list_impacts(World *world, Ball *ball, int32_t searched) {
    if (ball->near.pieces.count > 0) list_impacts_on_walls(world, ball);
    PairSpan others = pairs_touching(world, ball, pose_of(world, ball).position, NULL);
    FOR_EACH_PAIR_IN (pair, others) {
        Ball *other = ball_at(world, pair->other);
        if (other->event.in_wave != NONE && other->event.in_wave < searched) continue;
        Impact impact;
        if (impact_between(world, ball, other, &impact)) list_if_due(world, &impact);
    }
    world->work += 1 + ball->near.balls.count / 2;
}

// Lists every impact that is due and is joined to this ball through others.
static void gather_group(World *world, Ball *seed) {
    Wave *wave = &world->wave;
    int32_t first_impact = wave->impacts.count;
    int32_t first_ball = wave->balls.count;
    if (seed->event.in_wave != NONE || !add_to_round(world, seed)) return;
    for (int32_t i = first_ball; i < wave->balls.count; i++)
        list_impacts(world, ball_at(world, wave->balls.items[i].ball), i);
    if (wave->impacts.count > first_impact && ROOM_IN_STEP(world, wave->groups)) {
        PUSH(wave->groups) = (WaveGroup){first_impact, wave->impacts.count - first_impact,
                                         first_ball, wave->balls.count - first_ball};
    }
}

static void resolve_group(World *world, WaveGroup group) {
    Wave *wave = &world->wave;
    for (int32_t i = 0; i < group.impact_count; i++)
        impact_wake(world, &wave->impacts.items[group.first_impact + i]);
    for (int32_t i = 0; i < group.ball_count; i++) {
        int32_t index = wave->balls.items[group.first_ball + i].ball;
        motion_advance(world, ball_at(world, index));
        add_to_front(world, index);
    }
    impacts_resolve(world, wave->impacts.items + group.first_impact, group.impact_count);
}

int32_t wave_round(World *world) {
    Wave *wave = &world->wave;
    for (int32_t i = 0; i < wave->front.count; i++)
        gather_group(world, ball_at(world, wave->front.items[i].ball));
    wave->front.count = 0;
    for (int32_t i = 0; i < wave->groups.count && !world->out_of_memory; i++)
        resolve_group(world, wave->groups.items[i]);
    int32_t count = wave->impacts.count;
    clear_round(world);
    return count;
}
