// Flight and contact against closed forms. tests/engine/physics has many more.
#include "support.h"

#include <math.h>

// Seconds to fall one metre: √(2 / G).
#define DROP 0.4515236409857309

typedef struct {
    double x, y, vx, vy;
} State;

// One ball of radius 0.1 and one wall: the chain through `points`, or else `arc`.
typedef struct {
    const char *name;
    CaromSettings settings;
    CaromVector points[4];
    int32_t point_count;
    CaromWall arc;
    State start;
    double seconds;
    State end;
    double tolerance;
} Case;

#define FALLING(e) .gravity = {0, -G}, .restitution = (e)
#define FLOOR .points = {{-100, 0}, {100, 0}}, .point_count = 2
#define RING .arc = {.is_arc = true, .radius = 1.1, .to = 360}

// m/s² when rolling down a 3-4-5 slope.
#define ROLLING (5.0 / 7 * G * 0.6)

// clang-format off
static const Case CASES[] = {
    {"a fast ball meets a wall", {FALLING(1)}, {{1, -1}, {1, 1}}, 2,
     .start = {8.5, 1, -20, 0}, 0.5, {3.7, 1 - G / 8, 20, -G / 2}, 1e-9},
    {"5,000 bounces a second", {.restitution = 1}, RING,
     .start = {0, 0, 0, 1e4}, 1.00005, {0, 0.5, 0, 1e4}, 1e-6},
    {"a drop on a repeated point", {FALLING(0.8)}, {{-1, 0}, {0, 0}, {0, 0}, {1, 0}}, 4,
     .start = {0, 1.1, 0, 0}, 1.8 * DROP, {0, 0.74, 0, 0}, 1e-9},
    {"a shallow bounce", {.restitution = 1}, FLOOR,
     .start = {0, 0.101, 10, -0.001}, 2, {20, 0.101, 10, 0.001}, 1e-9},
    {"dead into a corner", {.restitution = 1}, {{0, 4.5}, {4.5, 4.5}, {4.5, 0}}, 3,
     .start = {1, 1, 2, 2}, 3.4, {1, 1, -2, -2}, 1e-9},
    {"shot at a wall that it touches", {.restitution = 1}, FLOOR,
     .start = {0, 0.1, 0, -2}, 1, {0, 2.1, 0, 2}, 1e-9},
    {"off a tip", {.restitution = 1}, {{0, 0}, {0, -5}}, 2,
     .start = {-1, 0.06, 1, 0}, 1.92, {-0.36, 1.02, -0.28, 0.96}, 1e-9},
    {"endless bounces end", {FALLING(0.8)}, FLOOR,
     .start = {0, 1.1, 0, 0}, 9 * DROP + 0.1, {0, 0.1, 0, 0}, 1e-6},
    {"at rest in a wedge", {FALLING(0)}, {{-1.4, 4.8}, {0, 0}, {1.4, 4.8}}, 3,
     .start = {0.05, 4, 0, 0}, 3, {0, 0.1 / 0.28, 0, 0}, 1e-6},
    {"pinched in a channel", {.restitution = 1}, {{9, 0.1}, {-9, 0.1}, {-9, -0.1}, {9, -0.1}}, 4,
     .start = {0, 0, 1, 1}, 2, {2, 0, 1, 0}, 1e-6},
    {"a table stops it", {.restitution = 1, .table_friction = 0.2}, {{2, 0}, {2, 2}}, 2,
     .start = {0.5, 1, 3, 0}, 3, {3.3 - 9 / (0.4 * G), 1, 0, 0}, 1e-9},
    {"slides, then rolls", {FALLING(0), .friction = 0.2}, FLOOR,
     .start = {0, 0.1, 7, 0}, 2, {10 + 10 / G, 0.1, 5, 0}, 1e-6},
    {"rolls down a slope", {FALLING(0), .friction = 0.8}, {{-4, 3}, {40, -30}}, 2,
     .start = {0.06, 0.08, 0, 0}, 2,
     {0.06 + 1.6 * ROLLING, 0.08 - 1.2 * ROLLING, 1.6 * ROLLING, -1.2 * ROLLING}, 1e-6},
    {"half a lap of a ring", {.restitution = 0}, RING,
     .start = {0, -1, 1, 0}, 3.141592653589793, {0, 1, -1, 0}, 1e-6},
};
// clang-format on

static double error_of(const CaromWorld *world, CaromId id, State expected) {
    CaromBall ball;
    assert_int_equal(carom_get_ball(world, id, &ball), CAROM_OK);
    return hypot(hypot(ball.position.x - expected.x, ball.position.y - expected.y),
                 hypot(ball.velocity.x - expected.vx, ball.velocity.y - expected.vy));
}

TEST(one_ball_and_one_wall) {
    for (const Case *each = CASES; each < CASES + COUNT_OF(CASES); each++) {
        CaromWorld *world = new_world(each->settings);
        CaromWall chain = {.points = each->points, .point_count = each->point_count};
        assert_true(carom_add_wall(world, each->arc.is_arc ? &each->arc : &chain) > 0);
        State start = each->start;
        CaromId id = add_ball(world, (CaromVector){start.x, start.y},
                              (CaromVector){start.vx, start.vy}, 0.1);
        step_fully(world, each->seconds);
        double error = error_of(world, id, each->end);
        carom_destroy_world(world);
        if (!(error <= each->tolerance)) fail_msg("%s: off by %g", each->name, error);
    }
}

TEST(a_cradle_on_a_floor_passes_the_blow_on) {
    CaromWorld *world = new_world((CaromSettings){FALLING(1)});
    add_segment(world, (CaromVector){-9, 0}, (CaromVector){9, 0});
    CaromId first = add_ball(world, (CaromVector){-1.2, 0.1}, (CaromVector){1, 0}, 0.1);
    CaromId last = 0;
    for (int i = 0; i < 4; i++)
        last = add_ball(world, (CaromVector){0.2 * i, 0.1}, (CaromVector){0, 0}, 0.1);
    step_fully(world, 2);
    assert_near(error_of(world, first, (State){-0.2, 0.1, 0, 0}), 0, 1e-9);
    assert_near(error_of(world, last, (State){1.6, 0.1, 1, 0}), 0, 1e-9);
    carom_destroy_world(world);
}

TEST(galperins_balls_count_the_digits_of_pi) {
    CaromWorld *world = new_world((CaromSettings){.restitution = 1});
    add_segment(world, (CaromVector){0, -5}, (CaromVector){0, 5});
    add_ball(world, (CaromVector){1, 0}, (CaromVector){0, 0}, 0.25);
    CaromBall heavy = carom_default_ball((CaromVector){3, 0}, 0.25);
    heavy.mass *= 1e8;
    heavy.velocity.x = -1;
    assert_true(carom_add_ball(world, &heavy) > 0);
    step_fully(world, 10);
    assert_near(carom_impact_count(world), 31415, 0);
    assert_int_equal(carom_read_impacts(world, NULL, 0), 4096);
    carom_destroy_world(world);
}

TEST(step_to_impact_stops_at_the_impact_and_reports_it) {
    CaromWorld *world = new_world((CaromSettings){FALLING(0.5)});
    CaromId wall = add_segment(world, (CaromVector){-9, 0}, (CaromVector){9, 0});
    CaromId ball = add_ball(world, (CaromVector){0, 1.1}, (CaromVector){1, 0}, 0.1);
    assert_near(carom_step_to_impact(world, 5), DROP, 1e-12);
    CaromImpact impact;
    assert_int_equal(carom_read_impacts(world, &impact, 1), 1);
    assert_int_equal(impact.ids[0], ball);
    assert_int_equal(impact.ids[1], wall);
    assert_near(impact.point.x, DROP, 1e-12);
    assert_near(impact.after[0].y, 0.5 * G * DROP, 1e-12);
    carom_destroy_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_ball_and_one_wall),
        cmocka_unit_test(a_cradle_on_a_floor_passes_the_blow_on),
        cmocka_unit_test(galperins_balls_count_the_digits_of_pi),
        cmocka_unit_test(step_to_impact_stops_at_the_impact_and_reports_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
