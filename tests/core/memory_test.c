// Memory runs out at each allocation in turn. The sanitizer reports any leak or stray access.
#include "support.h"

#include <stdlib.h>

// Returns a negative status if refused.
typedef int32_t Edit(CaromWorld *world);

static int32_t add_a_ball(CaromWorld *world) {
    CaromVector place = {0.025 * carom_read_balls(world, NULL, 0) - 1, 1.5};
    CaromBall ball = carom_default_ball(place, 0.02);
    return carom_add_ball(world, &ball);
}

static CaromWall zigzag(CaromVector points[40]) {
    for (int i = 0; i < 40; i++)
        points[i] = (CaromVector){0.09 * i - 1.8, i % 2 ? -1.5 : -1.52};
    return (CaromWall){.points = points, .point_count = 40, .smooth = true};
}

static int32_t add_a_wall(CaromWorld *world) {
    CaromVector points[40];
    CaromWall wall = zigzag(points);
    return carom_add_wall(world, &wall);
}

static int32_t reshape_a_wall(CaromWorld *world) {
    CaromWall walls[2];
    carom_read_walls(world, walls, 2);
    CaromVector points[40];
    CaromWall wall = zigzag(points);
    return carom_set_wall(world, walls[1].id, &wall);
}

static int32_t add_an_emitter(CaromWorld *world) {
    CaromEmitter emitter = {
        .ball = carom_default_ball((CaromVector){0, 1}, 0.1), .rate = 5, .count = 1};
    return carom_add_emitter(world, &emitter);
}

static int32_t grow_a_ball(CaromWorld *world) {
    CaromBall balls[5];
    carom_read_balls(world, balls, 5);
    balls[4].radius *= 1.5;
    return carom_set_ball(world, balls[4].id, &balls[4]);
}

// Independent balls have no room kept in the crowd, which those in a wall must join.
static int32_t put_independent_balls_in_a_wall(CaromWorld *world) {
    CaromSettings settings;
    carom_get_settings(world, &settings);
    settings.independent = true;
    CaromEmitter emitter = {.ball = carom_default_ball((CaromVector){0, -1.95}, 0.1),
                            .rate = 5,
                            .count = 120,
                            .burst = 60,
                            .width = 3};
    assert_int_equal(carom_configure(world, &settings), CAROM_OK);
    return carom_add_emitter(world, &emitter);
}

static int32_t remove_a_ball(CaromWorld *world) {
    CaromBall ball;
    carom_read_balls(world, &ball, 1);
    return carom_remove(world, ball.id);
}

static void finish_stepping_on(CaromWorld *world) {
    step_fully(world, 0.2);
    assert_boxed(world, 2);
    carom_destroy_world(world);
}

// Repeats the edit to use up spare room. Returns how many rations ran out.
static int starve_edit(Edit *edit, int repeats) {
    for (int ration = 0;; ration++) {
        CaromWorld *world = new_busy_world();
        step_fully(world, 0.31);
        ration_memory(ration);
        for (int i = 0; i < repeats; i++) {
            uint64_t before = fingerprint(world);
            int32_t result = edit(world);
            if (result >= 0) continue;
            assert_int_equal(result, CAROM_OUT_OF_MEMORY);
            assert_int_equal(fingerprint(world), before);
        }
        bool ran_out = restore_memory();
        assert_true(edit(world) >= 0);
        finish_stepping_on(world);
        if (!ran_out) return ration;
    }
}

TEST(adds_are_whole_or_refused) {
    assert_true(starve_edit(add_a_ball, 40) > 0);
    assert_true(starve_edit(add_a_wall, 3) > 0);
    assert_true(starve_edit(add_an_emitter, 12) > 0);
}

TEST(changes_are_whole_or_refused) {
    assert_true(starve_edit(reshape_a_wall, 3) > 0);
    starve_edit(grow_a_ball, 2);
    starve_edit(remove_a_ball, 20);
}

TEST(a_restore_is_whole_or_refused) {
    CaromWorld *source = new_busy_world();
    step_fully(source, 0.61);
    Snapshot saved = take_snapshot(source);
    step_fully(source, 0.2);
    int ration = 0;
    for (bool ran_out = true; ran_out; ration++) {
        CaromWorld *world = new_world(carom_default_settings());
        add_ball(world, (CaromVector){0, 0}, (CaromVector){1, 0}, 0.1);
        uint64_t before = fingerprint(world);
        ration_memory(ration);
        CaromStatus status = carom_restore(world, saved.bytes, saved.size);
        ran_out = restore_memory();
        assert_int_equal(status, ran_out ? CAROM_OUT_OF_MEMORY : CAROM_OK);
        if (ran_out) {
            assert_int_equal(fingerprint(world), before);
            step_fully(world, 0.1);
            assert_int_equal(carom_restore(world, saved.bytes, saved.size), CAROM_OK);
        }
        step_fully(world, 0.2);
        assert_int_equal(fingerprint(world), fingerprint(source));
        carom_destroy_world(world);
    }
    assert_true(ration > 1);
    free(saved.bytes);
    carom_destroy_world(source);
}

// Runs a second of frames on each ration in turn, after an edit if there is one.
static void starve_steps(Edit *edit) {
    int ration = 0;
    for (bool ran_out = true; ran_out; ration++) {
        CaromWorld *world = new_busy_world();
        if (edit) assert_true(edit(world) >= 0);
        ration_memory(ration);
        for (int frame = 0; frame < 60; frame++) {
            double start = carom_time(world);
            double simulated = carom_step(world, FRAME);
            if (simulated < 0) assert_near(simulated, CAROM_OUT_OF_MEMORY, 0);
            assert_near(carom_time(world) - start, simulated < 0 ? 0 : simulated, 1e-12);
            assert_boxed(world, 2);
        }
        ran_out = restore_memory();
        finish_stepping_on(world);
    }
    assert_true(ration > 1);
}

TEST(a_starved_step_says_how_far_it_got_and_loses_no_ball) {
    starve_steps(NULL);
}

TEST(so_does_one_that_must_ease_overlaps_apart) {
    starve_steps(add_a_wall);
    starve_steps(grow_a_ball);
    starve_steps(put_independent_balls_in_a_wall);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(adds_are_whole_or_refused),
        cmocka_unit_test(changes_are_whole_or_refused),
        cmocka_unit_test(a_restore_is_whole_or_refused),
        cmocka_unit_test(a_starved_step_says_how_far_it_got_and_loses_no_ball),
        cmocka_unit_test(so_does_one_that_must_ease_overlaps_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
