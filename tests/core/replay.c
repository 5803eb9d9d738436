// Makes the calls listed on standard input, one a line, so that a native build can be compared with
// WebAssembly. A line is a word and then numbers; `print` writes numbers that read back exactly.
#include "carom.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_NUMBERS 256

// x y vx vy radius mass spin
static CaromBall ball_from(const double *n) {
    CaromBall ball = carom_default_ball((CaromVector){n[0], n[1]}, n[4]);
    ball.velocity = (CaromVector){n[2], n[3]};
    ball.mass = n[5];
    ball.spin = n[6];
    return ball;
}

// gx gy restitution friction rolling-resistance table-friction independent
static CaromStatus configure(CaromWorld *world, const double *n) {
    CaromSettings settings = {.gravity = {n[0], n[1]},
                              .restitution = n[2],
                              .friction = n[3],
                              .rolling_resistance = n[4],
                              .table_friction = n[5],
                              .independent = n[6] != 0};
    return carom_configure(world, &settings);
}

// closed smooth x y x y …
static CaromId add_chain(CaromWorld *world, const double *n, int count) {
    CaromVector points[MOST_NUMBERS / 2];
    CaromWall wall = {.closed = n[0] != 0, .smooth = n[1] != 0, .points = points};
    for (int i = 2; i + 1 < count; i += 2)
        points[wall.point_count++] = (CaromVector){n[i], n[i + 1]};
    return carom_add_wall(world, &wall);
}

// x y radius from to
static CaromId add_arc(CaromWorld *world, const double *n) {
    CaromWall wall = {
        .is_arc = true, .center = {n[0], n[1]}, .radius = n[2], .from = n[3], .to = n[4]};
    return carom_add_wall(world, &wall);
}

// rate count spread seed burst width, then a ball
static CaromId add_emitter(CaromWorld *world, const double *n) {
    CaromEmitter emitter = {.rate = n[0],
                            .count = (int32_t)n[1],
                            .spread = n[2],
                            .seed = (uint32_t)n[3],
                            .burst = (int32_t)n[4],
                            .width = n[5],
                            .ball = ball_from(n + 6)};
    return carom_add_emitter(world, &emitter);
}

// id vx vy spin reverse-every belt kick solid-side breaks-after
static CaromStatus activate(CaromWorld *world, const double *n) {
    CaromWall wall;
    CaromStatus status = carom_get_wall(world, (CaromId)n[0], &wall);
    if (status != CAROM_OK) return status;
    wall.velocity = (CaromVector){n[1], n[2]};
    wall.spin = n[3];
    wall.reverse_every = n[4];
    wall.reverse_in = 0;
    wall.has_reverse_every = wall.has_reverse_in = false;
    wall.belt = n[5];
    wall.kick = n[6];
    wall.solid_side = (CaromSide)n[7];
    wall.breaks_after = (int32_t)n[8];
    return carom_set_wall(world, wall.id, &wall);
}

// id dx dy turn seconds
static CaromStatus move(CaromWorld *world, const double *n) {
    return carom_move(world, (CaromId)n[0],
                      &(CaromMove){.by = {n[1], n[2]}, .turn = n[3], .seconds = n[4]});
}

// x y radius
static CaromId add_drain(CaromWorld *world, const double *n) {
    CaromZone zone = {.is_circle = true, .center = {n[0], n[1]}, .radius = n[2], .removes = true};
    return carom_add_zone(world, &zone);
}

// x y radius exit-x exit-y
static CaromId add_portal(CaromWorld *world, const double *n) {
    CaromZone zone = {
        .is_circle = true, .center = {n[0], n[1]}, .radius = n[2], .sends_to = {n[3], n[4]}};
    return carom_add_zone(world, &zone);
}

// id vx vy
static CaromStatus throw_ball(CaromWorld *world, const double *n) {
    CaromBall ball;
    CaromStatus status = carom_get_ball(world, (CaromId)n[0], &ball);
    if (status != CAROM_OK) return status;
    ball.velocity = (CaromVector){n[1], n[2]};
    return carom_set_ball(world, ball.id, &ball);
}

static CaromStatus print(const CaromWorld *world) {
    int32_t count = carom_read_balls(world, NULL, 0);
    CaromBall *balls = calloc((size_t)count + 1, sizeof *balls);
    if (!balls) return CAROM_OUT_OF_MEMORY;
    carom_read_balls(world, balls, count);
    printf("%.17g %.17g", carom_time(world), carom_impact_count(world));
    for (const CaromBall *ball = balls; ball < balls + count; ball++) {
        printf(" %.17g %.17g %.17g %.17g %.17g %.17g", ball->position.x, ball->position.y,
               ball->velocity.x, ball->velocity.y, ball->angle, ball->spin);
    }
    printf("\n");
    free(balls);
    return CAROM_OK;
}

static bool call(CaromWorld *world, const char *word, const double *n, int count) {
    if (strcmp(word, "configure") == 0) return configure(world, n) == CAROM_OK;
    if (strcmp(word, "chain") == 0) return add_chain(world, n, count) > 0;
    if (strcmp(word, "arc") == 0) return add_arc(world, n) > 0;
    if (strcmp(word, "emitter") == 0) return add_emitter(world, n) > 0;
    if (strcmp(word, "activate") == 0) return activate(world, n) == CAROM_OK;
    if (strcmp(word, "move") == 0) return move(world, n) == CAROM_OK;
    if (strcmp(word, "drain") == 0) return add_drain(world, n) > 0;
    if (strcmp(word, "portal") == 0) return add_portal(world, n) > 0;
    if (strcmp(word, "throw") == 0) return throw_ball(world, n) == CAROM_OK;
    if (strcmp(word, "remove") == 0) return carom_remove(world, (CaromId)n[0]) == CAROM_OK;
    if (strcmp(word, "step") == 0) return carom_step(world, n[0]) >= 0;
    if (strcmp(word, "print") == 0) return print(world) == CAROM_OK;
    CaromBall ball = ball_from(n);
    return strcmp(word, "ball") == 0 && carom_add_ball(world, &ball) > 0;
}

int main(void) {
    CaromSettings settings = carom_default_settings();
    CaromWorld *world = NULL;
    bool ok = carom_create_world(&settings, &world) == CAROM_OK;
    char line[32 * MOST_NUMBERS];
    while (ok && fgets(line, sizeof line, stdin)) {
        const char *word = strtok(line, " \n");
        double numbers[MOST_NUMBERS] = {0};
        int count = 0;
        for (const char *text; count < MOST_NUMBERS && (text = strtok(NULL, " \n"));)
            numbers[count++] = strtod(text, NULL);
        ok = !word || call(world, word, numbers, count);
        if (!ok) fprintf(stderr, "replay: `%s` failed\n", word);
    }
    carom_destroy_world(world);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
