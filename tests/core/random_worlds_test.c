// Seeded worlds under constant editing, so that the sanitizers see every regime and hand-over.
#include "support.h"

#include <stdlib.h>

#define HALF 2.0
#define MOST_WALLS 12

typedef struct {
    CaromWorld *world;
    uint64_t dice;
} Game;

static double between(Game *game, double low, double high) {
    game->dice = game->dice * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(game->dice >> 11) * 0x1p-53;
}

static int32_t below(Game *game, int32_t count) {
    return (int32_t)between(game, 0, count);
}

#define PICK(game, ...) ((double[]){__VA_ARGS__})[below(game, COUNT_OF(((double[]){__VA_ARGS__})))]

static CaromVector vector(Game *game, double limit) {
    double x = between(game, -limit, limit);
    return (CaromVector){x, between(game, -limit, limit)};
}

static CaromSettings random_settings(Game *game) {
    CaromSettings settings = carom_default_settings();
    settings.restitution = PICK(game, 0, 0.3, 0.6, 0.95, 1);
    settings.friction = PICK(game, 0, 0.3, 2);
    settings.rolling_resistance = PICK(game, 0, 0.1);
    if (below(game, 2)) settings.gravity = vector(game, PICK(game, 0, 20));
    if (settings.gravity.y == 0) settings.table_friction = PICK(game, 0, 0.3);
    // Wider than the box on three sides, so that they hide no escape there.
    if (below(game, 4) == 0) settings.bounds = (CaromBox){-1e6, -1e6, 1.5, 1e6};
    return settings;
}

static CaromBall random_ball(Game *game) {
    CaromVector position = vector(game, 0.99 * HALF);
    CaromBall ball = carom_default_ball(position, between(game, 0.05, 0.3));
    ball.velocity = vector(game, PICK(game, 0, 3, 50));
    ball.mass *= PICK(game, 1, 1, 0.01, 100);
    ball.spin = PICK(game, 0, 40);
    ball.surface = (CaromSurface){.restitution = below(game, 4) == 0 ? 0.2 : 0};
    return ball;
}

static CaromWall random_wall(Game *game, CaromVector points[16]) {
    CaromWall wall = {.center = vector(game, HALF)};
    if (below(game, 3) == 0) {
        wall.is_arc = true;
        wall.radius = between(game, 0.02, 1.5);
        wall.from = between(game, 0, 360);
        wall.to = wall.from + between(game, 10, 400);
        return wall;
    }
    CaromVector drift = vector(game, 0.2);
    points[0] = wall.center;
    for (int i = 1; i < 16; i++) {
        CaromVector shake = vector(game, 0.1);
        points[i] =
            (CaromVector){points[i - 1].x + drift.x + shake.x, points[i - 1].y + drift.y + shake.y};
    }
    wall.points = points;
    wall.point_count = 2 + below(game, 15);
    wall.smooth = below(game, 2);
    wall.closed = below(game, 5) == 0;
    return wall;
}

static void edit_balls(Game *game) {
    Balls balls;
    read_balls(game->world, &balls);
    CaromBall ball = random_ball(game);
    if (balls.count < 5 || (balls.count < 50 && below(game, 2))) {
        assert_true(carom_add_ball(game->world, &ball) > 0);
    } else if (below(game, 3)) {
        CaromId id = balls.items[below(game, balls.count)].id;
        assert_int_equal(carom_set_ball(game->world, id, &ball), CAROM_OK);
    } else {
        int32_t stride = (int32_t)PICK(game, 2, 50, 50);
        for (int32_t i = below(game, 5); i < balls.count; i += stride)
            assert_int_equal(carom_remove(game->world, balls.items[i].id), CAROM_OK);
    }
}

// The oldest wall is the box, which stays.
static void edit_walls(Game *game) {
    CaromWall walls[MOST_WALLS];
    int32_t count = carom_read_walls(game->world, walls, MOST_WALLS);
    CaromVector points[16];
    CaromWall wall = random_wall(game, points);
    if (count == 1 || (count < MOST_WALLS && below(game, 2))) {
        assert_true(carom_add_wall(game->world, &wall) > 0);
        return;
    }
    CaromWall *old = &walls[1 + below(game, count - 1)];
    if (below(game, 2)) {
        assert_int_equal(carom_remove(game->world, old->id), CAROM_OK);
    } else {
        // A wall that was read points into the world's own storage.
        assert_int_equal(carom_set_wall(game->world, old->id, below(game, 2) ? old : &wall),
                         CAROM_OK);
    }
}

static void edit_emitters(Game *game) {
    CaromEmitter emitter = {.ball = random_ball(game), .rate = 30, .spread = 120, .count = 10};
    CaromEmitter old;
    if (carom_read_emitters(game->world, &old, 1) < 2) {
        assert_true(carom_add_emitter(game->world, &emitter) > 0);
    } else if (below(game, 2)) {
        assert_int_equal(carom_set_emitter(game->world, old.id, &emitter), CAROM_OK);
    } else {
        assert_int_equal(carom_remove(game->world, old.id), CAROM_OK);
    }
}

static void play_a_turn(Game *game) {
    int32_t choice = below(game, 12);
    if (choice < 6) {
        edit_balls(game);
    } else if (choice < 10) {
        edit_walls(game);
    } else if (choice < 11) {
        edit_emitters(game);
    } else {
        CaromSettings settings = random_settings(game);
        assert_int_equal(carom_configure(game->world, &settings), CAROM_OK);
    }
    step_fully(game->world, PICK(game, 0, 0.003, FRAME, 0.07, 0.2));
    assert_boxed(game->world, HALF);
}

static Game new_game(uint64_t seed) {
    Game game = {.dice = seed * 0x9E3779B97F4A7C15U};
    game.world = new_world(random_settings(&game));
    add_box(game.world, HALF);
    for (int i = 0; i < 25; i++) {
        CaromBall ball = random_ball(&game);
        assert_true(carom_add_ball(game.world, &ball) > 0);
    }
    return game;
}

TEST(nothing_escapes_and_every_step_finishes) {
    for (uint64_t seed = 1; seed <= 16; seed++) {
        Game game = new_game(seed);
        for (int turn = 0; turn < 100; turn++)
            play_a_turn(&game);
        carom_destroy_world(game.world);
    }
}

TEST(a_restored_copy_answers_edits_as_the_original_does) {
    for (uint64_t seed = 101; seed <= 106; seed++) {
        Game game = new_game(seed);
        for (int turn = 0; turn < 30; turn++)
            play_a_turn(&game);
        Game copy = {new_world(carom_default_settings()), game.dice};
        Snapshot saved = take_snapshot(game.world);
        assert_int_equal(carom_restore(copy.world, saved.bytes, saved.size), CAROM_OK);
        free(saved.bytes);
        for (int turn = 0; turn < 30; turn++) {
            play_a_turn(&game);
            play_a_turn(&copy);
            assert_int_equal(fingerprint(copy.world), fingerprint(game.world));
        }
        carom_destroy_world(game.world);
        carom_destroy_world(copy.world);
    }
}

TEST(a_sleeping_pile_can_be_taken_apart_from_below) {
    Game game = {new_busy_world(), 1};
    step_fully(game.world, 15);
    CaromEnergy energy;
    assert_int_equal(carom_energy(game.world, &energy), CAROM_OK);
    assert_near(energy.kinetic, 0, 0);
    Balls balls;
    read_balls(game.world, &balls);
    for (int32_t i = 0; i < balls.count; i++) {
        assert_int_equal(carom_remove(game.world, balls.items[i].id), CAROM_OK);
        step_fully(game.world, PICK(&game, 0, 0.01, 2));
        assert_int_equal(carom_read_balls(game.world, NULL, 0), balls.count - 1 - i);
        assert_boxed(game.world, HALF);
    }
    carom_destroy_world(game.world);
}

TEST(a_wall_that_was_read_can_be_added_again_while_storage_grows) {
    CaromWorld *world = new_world(carom_default_settings());
    CaromId id = add_box(world, HALF);
    CaromWall wall;
    for (int i = 0; i < 50; i++) {
        assert_int_equal(carom_get_wall(world, id, &wall), CAROM_OK);
        assert_near(wall.points[3].y, HALF, 0);
        id = carom_add_wall(world, &wall);
    }
    carom_destroy_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_escapes_and_every_step_finishes),
        cmocka_unit_test(a_restored_copy_answers_edits_as_the_original_does),
        cmocka_unit_test(a_sleeping_pile_can_be_taken_apart_from_below),
        cmocka_unit_test(a_wall_that_was_read_can_be_added_again_while_storage_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
