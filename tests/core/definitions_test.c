// What is given for a body is what is read back, and none of it is dropped in silence.
#include "support.h"

static const CaromVector FLOOR[] = {{-4, 0}, {4, 0}};

static CaromWall wall_now(const CaromWorld *world, CaromId id) {
    CaromWall wall;
    assert_int_equal(carom_get_wall(world, id, &wall), CAROM_OK);
    return wall;
}

TEST(a_wall_that_is_read_and_written_back_loses_nothing) {
    CaromWall given = {.points = FLOOR,
                       .point_count = 2,
                       .surface = {.restitution = 0.5, .has_friction = true},
                       .velocity = {1, 0},
                       .spin = 0.5,
                       .pivot = {1, 1},
                       .reverse_every = 1,
                       .reverse_in = 0.25,
                       .belt = 2,
                       .kick = 3,
                       .solid_side = CAROM_LEFT_SIDE};
    CaromWorld *world = new_world(carom_default_settings());
    CaromId twin = carom_add_wall(world, &given);
    CaromId id = carom_add_wall(world, &given);
    step_fully(world, 0.4);
    CaromWall wall = wall_now(world, id);
    wall.tag = 7;
    assert_int_equal(carom_set_wall(world, id, &wall), CAROM_OK);
    step_fully(world, 1);

    wall = wall_now(world, id);
    assert_int_equal(wall.tag, 7);
    assert_int_equal(wall.solid_side, CAROM_LEFT_SIDE);
    assert_true(wall.belt == 2 && wall.kick == 3 && wall.spin == 0.5 && wall.velocity.x == 1);
    assert_true(wall.surface.restitution == 0.5 && wall.surface.has_friction);
    assert_near(wall.reverse_in, 0.85, 1e-12);
    // It went on for 0.25 s, back for 1 s, and on again for 0.15 s.
    assert_near(wall.pivot.x, 0.4, 1e-12);
    assert_near(wall.points[0].x, wall_now(world, twin).points[0].x, 1e-12);
    assert_near(wall.points[0].y, wall_now(world, twin).points[0].y, 1e-12);
    carom_destroy_world(world);
}

// The share of its speed that a ball keeps on a floor, where the world's restitution is 0.8.
static double rebound(CaromSurface of_ball, CaromSurface of_floor) {
    CaromWorld *world = new_world(carom_default_settings());
    carom_add_wall(world, &(CaromWall){.points = FLOOR, .point_count = 2, .surface = of_floor});
    CaromBall ball = carom_default_ball((CaromVector){0, 1}, 0.1);
    ball.surface = of_ball;
    carom_add_emitter(world, &(CaromEmitter){.ball = ball, .rate = 1, .count = 1});
    CaromImpact impact;
    carom_step_to_impact(world, 1);
    assert_int_equal(carom_read_impacts(world, &impact, 1), 1);
    carom_destroy_world(world);
    return -impact.after[0].y / impact.before[0].y;
}

TEST(a_restitution_needs_its_flag_only_to_be_zero) {
    CaromSurface none = {0};
    assert_near(rebound(none, none), 0.8, 1e-12);
    assert_near(rebound(none, (CaromSurface){.restitution = 0.25}), 0.25, 1e-12);
    assert_near(rebound((CaromSurface){.restitution = 0.5}, none), 0.5, 1e-12);
    assert_near(rebound(none, (CaromSurface){.has_restitution = true}), 0, 1e-12);
}

TEST(other_values_without_their_flags_count_and_are_checked) {
    CaromWorld *world = new_world((CaromSettings){.bounds = {-1, -1, 1, 1}});
    CaromBall ball = carom_default_ball((CaromVector){0, 0}, 0.1);
    CaromId id = carom_add_ball(world, &ball);
    ball.velocity.x = 2;
    ball.surface.friction = -1;
    assert_int_equal(carom_set_ball(world, id, &ball), CAROM_BAD_FRICTION);
    ball.surface.friction = 0.3;
    assert_int_equal(carom_set_ball(world, id, &ball), CAROM_OK);
    assert_int_equal(carom_get_ball(world, id, &ball), CAROM_OK);
    assert_true(ball.surface.has_friction && ball.surface.friction == 0.3);
    step_fully(world, 1);
    assert_int_equal(carom_get_ball(world, id, &ball), CAROM_STALE_ID);
    carom_destroy_world(world);
}

TEST(an_arc_with_no_angles_is_a_circle) {
    CaromWorld *world = new_world(carom_default_settings());
    CaromId id = carom_add_wall(world, &(CaromWall){.is_arc = true, .radius = 2});
    CaromPiece piece;
    assert_int_equal(carom_read_pieces(world, id, &piece, 1), 1);
    assert_true(piece.start.x == piece.end.x && piece.start.y == piece.end.y);
    assert_near(wall_now(world, id).to, 360, 0);
    carom_destroy_world(world);
}

TEST(an_emitter_that_is_set_afresh_in_every_frame_keeps_its_beat) {
    CaromWorld *world = new_world(carom_default_settings());
    CaromEmitter emitter = {
        .ball = carom_default_ball((CaromVector){0, 0}, 0.01), .rate = 4, .endless = true};
    CaromId id = carom_add_emitter(world, &emitter);
    for (int frame = 0; frame < 55; frame++) {
        step_fully(world, FRAME);
        emitter.ball.position.x = frame;
        assert_int_equal(carom_set_emitter(world, id, &emitter), CAROM_OK);
    }
    assert_int_equal(carom_read_balls(world, NULL, 0), 4);
    carom_destroy_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_that_is_read_and_written_back_loses_nothing),
        cmocka_unit_test(a_restitution_needs_its_flag_only_to_be_zero),
        cmocka_unit_test(other_values_without_their_flags_count_and_are_checked),
        cmocka_unit_test(an_arc_with_no_angles_is_a_circle),
        cmocka_unit_test(an_emitter_that_is_set_afresh_in_every_frame_keeps_its_beat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
