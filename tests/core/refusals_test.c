// A refused call names its fault and leaves no trace: the world goes on just as its twin does.
#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Between ticks, where even an edit that changed nothing would alter the rounding.
static CaromWorld *new_running_world(void) {
    CaromWorld *world = new_busy_world();
    step_fully(world, 0.41);
    return world;
}

static void finish_unchanged(CaromWorld *world) {
    CaromWorld *twin = new_running_world();
    assert_int_equal(fingerprint(world), fingerprint(twin));
    step_fully(world, 0.5);
    step_fully(twin, 0.5);
    assert_int_equal(fingerprint(world), fingerprint(twin));
    carom_destroy_world(world);
    carom_destroy_world(twin);
}

// Copies `good` into `bad`, sets one field of it, and runs `check` on it.
#define SPOIL(check, field, value, status)                                                         \
    (bad = good, bad.field = (value), check(world, &bad, status))

static void refuse_settings(CaromWorld *world, const CaromSettings *settings, CaromStatus status) {
    CaromWorld *other = NULL;
    assert_int_equal(carom_create_world(settings, &other), status);
    assert_null(other);
    assert_int_equal(carom_configure(world, settings), status);
}

TEST(bad_settings) {
    CaromWorld *world = new_running_world();
    CaromSettings good = carom_default_settings();
    CaromSettings bad;
    refuse_settings(world, NULL, CAROM_NULL_POINTER);
    SPOIL(refuse_settings, gravity.x, NAN, CAROM_NOT_FINITE);
    SPOIL(refuse_settings, gravity.y, -1e7, CAROM_BAD_GRAVITY);
    SPOIL(refuse_settings, restitution, 1.01, CAROM_BAD_RESTITUTION);
    SPOIL(refuse_settings, friction, -1, CAROM_BAD_FRICTION);
    SPOIL(refuse_settings, rolling_resistance, -1, CAROM_BAD_ROLLING_RESISTANCE);
    SPOIL(refuse_settings, table_friction, -1, CAROM_BAD_TABLE_FRICTION);
    SPOIL(refuse_settings, table_friction, 0.2, CAROM_GRAVITY_ON_TABLE);
    SPOIL(refuse_settings, has_bounds, true, CAROM_BAD_BOUNDS);
    finish_unchanged(world);
}

static void refuse_ball(CaromWorld *world, const CaromBall *ball, CaromStatus status) {
    CaromBall oldest;
    assert_true(carom_read_balls(world, &oldest, 1) > 0);
    assert_int_equal(carom_add_ball(world, ball), status);
    assert_int_equal(carom_set_ball(world, oldest.id, ball), status);
}

TEST(bad_balls) {
    CaromWorld *world = new_running_world();
    CaromBall good = carom_default_ball((CaromVector){0, 1}, 0.1);
    good.surface = (CaromSurface){0.5, 0.5, true, true};
    CaromBall bad;
    refuse_ball(world, NULL, CAROM_NULL_POINTER);
    SPOIL(refuse_ball, angle, INFINITY, CAROM_NOT_FINITE);
    SPOIL(refuse_ball, position.x, 2e9, CAROM_BAD_POSITION);
    SPOIL(refuse_ball, velocity.y, -2e9, CAROM_BAD_VELOCITY);
    SPOIL(refuse_ball, radius, -1, CAROM_BAD_RADIUS);
    SPOIL(refuse_ball, mass, 0, CAROM_BAD_MASS);
    SPOIL(refuse_ball, spin, 2e9, CAROM_BAD_SPIN);
    SPOIL(refuse_ball, inertia_factor, 0, CAROM_BAD_INERTIA_FACTOR);
    SPOIL(refuse_ball, surface.restitution, 2, CAROM_BAD_RESTITUTION);
    SPOIL(refuse_ball, surface.friction, -1, CAROM_BAD_FRICTION);
    finish_unchanged(world);
}

static void refuse_wall(CaromWorld *world, const CaromWall *wall, CaromStatus status) {
    CaromWall oldest;
    assert_true(carom_read_walls(world, &oldest, 1) > 0);
    assert_int_equal(carom_add_wall(world, wall), status);
    assert_int_equal(carom_set_wall(world, oldest.id, wall), status);
}

TEST(bad_walls) {
    CaromWorld *world = new_running_world();
    CaromVector points[] = {{0, 0}, {1, 0}, {NAN, 0}};
    CaromWall good = {.points = points, .point_count = 2};
    CaromWall bad;
    refuse_wall(world, NULL, CAROM_NULL_POINTER);
    SPOIL(refuse_wall, points, NULL, CAROM_NULL_POINTER);
    SPOIL(refuse_wall, point_count, 1, CAROM_BAD_POINTS);
    SPOIL(refuse_wall, point_count, 3, CAROM_NOT_FINITE);
    good = (CaromWall){.is_arc = true, .radius = 1, .to = 90};
    SPOIL(refuse_wall, radius, 0, CAROM_BAD_RADIUS);
    SPOIL(refuse_wall, from, 90, CAROM_BAD_ARC);
    finish_unchanged(world);
}

static void refuse_emitter(CaromWorld *world, const CaromEmitter *emitter, CaromStatus status) {
    CaromEmitter oldest;
    assert_true(carom_read_emitters(world, &oldest, 1) > 0);
    assert_int_equal(carom_add_emitter(world, emitter), status);
    assert_int_equal(carom_set_emitter(world, oldest.id, emitter), status);
}

TEST(bad_emitters) {
    CaromWorld *world = new_running_world();
    CaromEmitter good = {.ball = carom_default_ball((CaromVector){0, 1}, 0.1), .rate = 2};
    CaromEmitter bad;
    refuse_emitter(world, NULL, CAROM_NULL_POINTER);
    SPOIL(refuse_emitter, rate, 0, CAROM_BAD_RATE);
    SPOIL(refuse_emitter, count, -1, CAROM_BAD_COUNT);
    SPOIL(refuse_emitter, spread, 361, CAROM_BAD_SPREAD);
    SPOIL(refuse_emitter, ball.radius, 0, CAROM_BAD_RADIUS);
    finish_unchanged(world);
}

TEST(bad_times) {
    CaromWorld *world = new_running_world();
    assert_near(carom_step(world, -1), CAROM_BAD_TIME, 0);
    assert_near(carom_step(world, NAN), CAROM_NOT_FINITE, 0);
    assert_near(carom_step_to_impact(world, INFINITY), CAROM_NOT_FINITE, 0);
    finish_unchanged(world);
}

TEST(ids_of_nothing_or_of_another_kind) {
    CaromWorld *world = new_running_world();
    CaromBall ball;
    CaromWall wall;
    CaromEmitter emitter;
    carom_read_balls(world, &ball, 1);
    carom_read_walls(world, &wall, 1);
    carom_read_emitters(world, &emitter, 1);
    const CaromId unused[] = {0, -1, INT32_MIN, INT32_MAX};
    for (int i = 0; i < COUNT_OF(unused); i++)
        assert_int_equal(carom_remove(world, unused[i]), CAROM_STALE_ID);
    assert_int_equal(carom_set_ball(world, wall.id, &ball), CAROM_STALE_ID);
    assert_int_equal(carom_set_wall(world, emitter.id, &wall), CAROM_STALE_ID);
    assert_int_equal(carom_set_emitter(world, ball.id, &emitter), CAROM_STALE_ID);
    assert_int_equal(carom_get_ball(world, emitter.id, &ball), CAROM_STALE_ID);
    assert_int_equal(carom_get_wall(world, ball.id, &wall), CAROM_STALE_ID);
    assert_int_equal(carom_get_emitter(world, wall.id, &emitter), CAROM_STALE_ID);
    assert_int_equal(carom_read_pieces(world, ball.id, NULL, 0), CAROM_STALE_ID);
    finish_unchanged(world);
}

TEST(a_removed_id_stays_stale) {
    CaromWorld *world = new_world(carom_default_settings());
    CaromId id = add_ball(world, (CaromVector){0, 0}, (CaromVector){0, 0}, 0.1);
    assert_int_equal(carom_remove(world, id), CAROM_OK);
    assert_true(add_ball(world, (CaromVector){0, 0}, (CaromVector){0, 0}, 0.1) > id);
    assert_int_equal(carom_remove(world, id), CAROM_STALE_ID);
    assert_int_equal(carom_read_balls(world, NULL, 0), 1);
    carom_destroy_world(world);
}

TEST(nowhere_to_write) {
    CaromWorld *world = new_running_world();
    CaromSettings settings = carom_default_settings();
    assert_int_equal(carom_create_world(&settings, NULL), CAROM_NULL_POINTER);
    assert_int_equal(carom_get_settings(world, NULL), CAROM_NULL_POINTER);
    assert_int_equal(carom_energy(world, NULL), CAROM_NULL_POINTER);
    assert_int_equal(carom_read_balls(world, NULL, 1), CAROM_NULL_POINTER);
    assert_int_equal(carom_read_walls(world, NULL, 1), CAROM_NULL_POINTER);
    assert_int_equal(carom_read_emitters(world, NULL, 1), CAROM_NULL_POINTER);
    assert_int_equal(carom_read_impacts(world, NULL, 1), CAROM_NULL_POINTER);
    assert_int_equal(carom_snapshot(world, NULL, INT32_MAX), CAROM_NULL_POINTER);
    finish_unchanged(world);
}

TEST(bad_snapshots) {
    CaromWorld *world = new_running_world();
    Snapshot saved = take_snapshot(world);
    assert_int_equal(carom_restore(world, NULL, saved.size), CAROM_NULL_POINTER);
    const int32_t sizes[] = {-1, 0, 4, saved.size - 1};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        assert_int_equal(carom_restore(world, saved.bytes, sizes[i]), CAROM_BAD_SNAPSHOT);
    memset(saved.bytes, 0x55, (size_t)saved.size);
    assert_int_equal(carom_restore(world, saved.bytes, saved.size), CAROM_BAD_SNAPSHOT);
    free(saved.bytes);
    finish_unchanged(world);
}

TEST(a_null_world_is_disposed) {
    CaromSettings settings = carom_default_settings();
    CaromBall ball = carom_default_ball((CaromVector){0, 0}, 0.1);
    CaromWall wall = {.is_arc = true, .radius = 1, .to = 360};
    CaromEmitter emitter = {.ball = ball, .rate = 1};
    CaromEnergy energy;
    const double results[] = {
        carom_configure(NULL, &settings),
        carom_get_settings(NULL, &settings),
        carom_step(NULL, 1),
        carom_step_to_impact(NULL, 1),
        carom_time(NULL),
        carom_impact_count(NULL),
        carom_is_at_rest(NULL),
        carom_energy(NULL, &energy),
        carom_add_ball(NULL, &ball),
        carom_add_wall(NULL, &wall),
        carom_add_emitter(NULL, &emitter),
        carom_set_ball(NULL, 1, &ball),
        carom_set_wall(NULL, 1, &wall),
        carom_set_emitter(NULL, 1, &emitter),
        carom_remove(NULL, 1),
        carom_get_ball(NULL, 1, &ball),
        carom_get_wall(NULL, 1, &wall),
        carom_get_emitter(NULL, 1, &emitter),
        carom_read_balls(NULL, NULL, 0),
        carom_read_walls(NULL, NULL, 0),
        carom_read_emitters(NULL, NULL, 0),
        carom_read_pieces(NULL, 1, NULL, 0),
        carom_read_impacts(NULL, NULL, 0),
        carom_snapshot(NULL, NULL, 0),
        carom_restore(NULL, &ball, 1),
    };
    for (int i = 0; i < COUNT_OF(results); i++)
        assert_near(results[i], CAROM_DISPOSED, 0);
    carom_destroy_world(NULL);
}

// CAROM_OUT_OF_IDS is met only here: provoking it takes 2³¹ adds.
TEST(each_status_has_its_own_name_and_message) {
    for (int status = CAROM_OK; status >= CAROM_BAD_NEXT_IN; status--) {
        for (int other = 1; other > status; other--) {
            assert_string_not_equal(carom_status_name(status), carom_status_name(other));
            assert_string_not_equal(carom_status_message(status), carom_status_message(other));
        }
    }
    assert_string_equal(carom_status_name(CAROM_OUT_OF_IDS), "out-of-ids");
    assert_string_equal(carom_status_name(INT32_MIN), "unknown");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_settings),
        cmocka_unit_test(bad_balls),
        cmocka_unit_test(bad_walls),
        cmocka_unit_test(bad_emitters),
        cmocka_unit_test(bad_times),
        cmocka_unit_test(ids_of_nothing_or_of_another_kind),
        cmocka_unit_test(a_removed_id_stays_stale),
        cmocka_unit_test(nowhere_to_write),
        cmocka_unit_test(bad_snapshots),
        cmocka_unit_test(a_null_world_is_disposed),
        cmocka_unit_test(each_status_has_its_own_name_and_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
