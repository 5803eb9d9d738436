#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// ---- Memory ------------------------------------------------------------------------------------

static int calls_left = -1;
static bool has_refused;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap fixes these names.
void *__real_realloc(void *block, size_t size);

void *__wrap_realloc(void *block, size_t size) {
    if (calls_left == 0) {
        has_refused = true;
        return NULL;
    }
    if (calls_left > 0) calls_left--;
    return __real_realloc(block, size);
}
// NOLINTEND(bugprone-reserved-identifier)

void ration_memory(int calls) {
    calls_left = calls;
    has_refused = false;
}

bool restore_memory(void) {
    calls_left = -1;
    return has_refused;
}

// ---- Scenes ------------------------------------------------------------------------------------

static CaromId accepted(CaromId id) {
    if (id <= 0) fail_msg("refused: %s", carom_status_message(id));
    return id;
}

CaromWorld *new_world(CaromSettings settings) {
    CaromWorld *world = NULL;
    assert_int_equal(carom_create_world(&settings, &world), CAROM_OK);
    return world;
}

CaromId add_ball(CaromWorld *world, CaromVector position, CaromVector velocity, double radius) {
    CaromBall ball = carom_default_ball(position, radius);
    ball.velocity = velocity;
    return accepted(carom_add_ball(world, &ball));
}

CaromId add_segment(CaromWorld *world, CaromVector from, CaromVector to) {
    CaromVector points[] = {from, to};
    return accepted(carom_add_wall(world, &(CaromWall){.points = points, .point_count = 2}));
}

CaromId add_box(CaromWorld *world, double half) {
    CaromVector corners[] = {{-half, -half}, {half, -half}, {half, half}, {-half, half}};
    CaromWall wall = {.points = corners, .point_count = 4, .closed = true};
    return accepted(carom_add_wall(world, &wall));
}

CaromWorld *new_busy_world(void) {
    CaromWorld *world = new_world((CaromSettings){
        .gravity = {0, -G}, .restitution = 0.4, .friction = 0.3, .rolling_resistance = 0.05});
    add_box(world, 2);
    CaromWall bowl = {.is_arc = true, .center = {-1, 1}, .radius = 0.7, .from = 180, .to = 360};
    accepted(carom_add_wall(world, &bowl));
    CaromVector bend[] = {{1.9, 0.8}, {1.4, 0.3}, {0.8, 0.1}, {0.2, 0}};
    accepted(carom_add_wall(world, &(CaromWall){.points = bend, .point_count = 4, .smooth = true}));

    add_ball(world, (CaromVector){-1.6, 1}, (CaromVector){0, 0}, 0.1);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 8; column++) {
            CaromVector place = {0.45 * column + 0.1 * row - 1.7, 0.45 * row - 1.7};
            add_ball(world, place, (CaromVector){column - 3, -5 * row}, 0.21);
        }
    }
    CaromEmitter emitter = {.ball = carom_default_ball((CaromVector){1.4, 1.5}, 0.1),
                            .rate = 20,
                            .spread = 90,
                            .count = 20};
    emitter.ball.velocity.y = -8;
    accepted(carom_add_emitter(world, &emitter));
    return world;
}

void step_fully(CaromWorld *world, double seconds) {
    assert_near(carom_step(world, seconds), seconds, 0);
}

// ---- Reading -----------------------------------------------------------------------------------

void read_balls(const CaromWorld *world, Balls *balls) {
    balls->count = carom_read_balls(world, balls->items, MOST_BALLS);
    assert_in_range(balls->count, 0, MOST_BALLS);
}

Snapshot take_snapshot(const CaromWorld *world) {
    int32_t size = carom_snapshot(world, NULL, 0);
    assert_true(size > 0);
    Snapshot snapshot = {malloc((size_t)size), size};
    assert_int_equal(carom_snapshot(world, snapshot.bytes, size), size);
    return snapshot;
}

// FNV-1a, a number at a time. The shift brings the sign and exponent down to the low bits.
static void mix(uint64_t *hash, const double *numbers, size_t size) {
    for (size_t i = 0; i < size / sizeof *numbers; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &numbers[i], sizeof bits);
        *hash = (*hash ^ (*hash >> 32) ^ bits) * 0x100000001B3U;
    }
}

#define MIX(hash, ...) mix(hash, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}))

static void mix_ball(uint64_t *hash, const CaromBall *ball) {
    MIX(hash, ball->position.x, ball->position.y, ball->velocity.x, ball->velocity.y, ball->radius,
        ball->mass, ball->angle, ball->spin, ball->inertia_factor, ball->surface.has_restitution,
        ball->surface.has_friction);
}

uint64_t fingerprint(const CaromWorld *world) {
    uint64_t hash = 0xCBF29CE484222325U;
    CaromSettings settings;
    assert_int_equal(carom_get_settings(world, &settings), CAROM_OK);
    MIX(&hash, carom_time(world), carom_impact_count(world), settings.gravity.x, settings.gravity.y,
        settings.restitution, settings.friction, settings.rolling_resistance,
        settings.table_friction, settings.has_bounds);

    Balls balls;
    read_balls(world, &balls);
    for (int32_t i = 0; i < balls.count; i++)
        mix_ball(&hash, &balls.items[i]);

    CaromWall walls[64];
    int32_t wall_count = carom_read_walls(world, walls, COUNT_OF(walls));
    assert_in_range(wall_count, 0, COUNT_OF(walls));
    for (const CaromWall *wall = walls; wall < walls + wall_count; wall++) {
        MIX(&hash, wall->radius, wall->from, wall->to, carom_read_pieces(world, wall->id, NULL, 0));
        for (int32_t i = 0; i < wall->point_count; i++)
            MIX(&hash, wall->points[i].x, wall->points[i].y);
    }

    CaromEmitter emitters[64];
    int32_t emitter_count = carom_read_emitters(world, emitters, COUNT_OF(emitters));
    assert_in_range(emitter_count, 0, COUNT_OF(emitters));
    for (int32_t i = 0; i < emitter_count; i++) {
        MIX(&hash, emitters[i].rate, emitters[i].spread, emitters[i].count, emitters[i].seed);
        mix_ball(&hash, &emitters[i].ball);
    }
    return hash;
}

// ---- Assertions --------------------------------------------------------------------------------

void assert_near(double got, double expected, double tolerance) {
    if (!(fabs(got - expected) <= tolerance)) fail_msg("got %.17g, expected %.17g", got, expected);
}

void assert_boxed(const CaromWorld *world, double half) {
    Balls balls;
    read_balls(world, &balls);
    for (const CaromBall *ball = balls.items; ball < balls.items + balls.count; ball++) {
        assert_near(ball->position.x, 0, half);
        assert_near(ball->position.y, 0, half);
        assert_true(isfinite(ball->velocity.x + ball->velocity.y + ball->spin + ball->angle));
    }
}
