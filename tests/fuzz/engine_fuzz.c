// libFuzzer's entry. The bytes are a scene and then edits, in a box with a wall down its middle.
// No ball may leave its half, turn NaN or stop the clock, and a refusal must change nothing.
#include "carom.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_BALLS 48
#define MOST_POINTS 8
#define MOST_TURNS 96
#define FIXED_WALLS 2
#define CALLS_TO_GO_ON 3
#define MOST_IMPACTS 500000
#define LONGEST_CALL 0.1 // Seconds.

typedef struct {
    const uint8_t *bytes;
    size_t left;
    CaromWorld *world;
    double half;  // Of the box's side.
    double shift; // Of its centre from the origin, on both axes.
    bool is_round;
    CaromId ids[MOST_TURNS];
    int32_t id_count;
    int32_t balls_ordered;
} Game;

static void require(bool condition, const char *fault) {
    if (condition) return;
    fprintf(stderr, "Fault: %s\n", fault);
    abort();
}

static int next(Game *game) {
    if (game->left == 0) return 0;
    game->left--;
    return *game->bytes++;
}

#define PICK(game, ...)                                                                            \
    ((double[]){__VA_ARGS__})[next(game) % (sizeof((double[]){__VA_ARGS__}) / sizeof(double))]

// From -1 to 1 in coarse steps, so that exact ties are common. One value in 256 is bad input.
static double share(Game *game) {
    int byte = next(game);
    if (byte == 128) return PICK(game, NAN, INFINITY, -1e300, 1e-300);
    return (byte < 128 ? byte : byte - 256) / 128.0;
}

static CaromVector vector(Game *game, double size) {
    double x = size * share(game);
    return (CaromVector){x, size * share(game)};
}

// Inside the box, whether it is round or square.
static CaromVector place(Game *game) {
    CaromVector offset = vector(game, game->half * (game->is_round ? 0.7 : 1));
    return (CaromVector){game->shift + offset.x, game->shift + offset.y};
}

static CaromSurface surface(Game *game) {
    int flags = next(game);
    return (CaromSurface){(flags & 3) / 3.0, (flags >> 2 & 3) / 2.0, flags & 16, flags & 32};
}

static CaromSettings settings(Game *game) {
    CaromSettings made = {.restitution = PICK(game, 0.8, 0, 0.3, 0.89, 0.9, 0.999, 1, 1.5)};
    made.friction = PICK(game, 0, 0.3, 2, 1000);
    made.rolling_resistance = PICK(game, 0, 0.02, 1, 1000);
    made.table_friction = PICK(game, 0, 0, 0, 0.1, 1000);
    if (made.table_friction == 0) made.gravity = vector(game, game->half * PICK(game, 8, 0, 500));
    return made;
}

// Its tag tells the half in which it starts: 1 for the left, 2 for the right, 0 for neither.
static CaromBall ball(Game *game) {
    CaromVector position = place(game);
    double radius = game->half * PICK(game, 0.125, 0.0625, 0.25, 0.5, 0.01, 1, 3, 1e-4);
    CaromBall made = carom_default_ball(position, radius);
    made.velocity = vector(game, game->half * PICK(game, 0, 2, 30, 1e-6, 1e4));
    made.mass *= PICK(game, 1, 1, 1, 0.01, 100, 1e6, -1);
    made.spin = PICK(game, 0, 0, 40, -1e6);
    made.inertia_factor = PICK(game, 0.4, 1, 0.001, 1000);
    made.surface = surface(game);
    double x = position.x - game->shift;
    bool is_inside = fabs(x) < game->half && fabs(position.y - game->shift) < game->half;
    made.tag = !is_inside || x == 0 ? 0 : x < 0 ? 1 : 2;
    return made;
}

static CaromWall wall(Game *game, CaromVector points[MOST_POINTS]) {
    int flags = next(game);
    CaromWall made = {.is_arc = flags & 1, .closed = flags & 2, .smooth = flags & 4};
    made.surface = surface(game);
    if (made.is_arc) {
        made.center = place(game);
        made.radius = game->half * share(game);
        made.from = 240 * share(game);
        made.to = made.from + 480 * share(game);
        return made;
    }
    made.points = points;
    made.point_count = 1 + (flags >> 3) % MOST_POINTS;
    for (int32_t i = 0; i < made.point_count; i++)
        points[i] = place(game);
    return made;
}

static CaromEmitter emitter(Game *game) {
    CaromEmitter made = {.ball = ball(game), .count = 4};
    made.rate = PICK(game, 30, 2, 10000, 0);
    made.spread = PICK(game, 0, 90, 360);
    return made;
}

static void check_balls(const Game *game) {
    CaromBall balls[MOST_BALLS];
    int32_t count = carom_read_balls(game->world, balls, MOST_BALLS);
    require(count >= 0 && count <= MOST_BALLS, "there are more balls than were ordered");
    for (const CaromBall *each = balls; each < balls + count; each++) {
        double x = each->position.x - game->shift;
        double y = each->position.y - game->shift;
        require(isfinite(x + y + each->velocity.x + each->velocity.y + each->spin + each->angle),
                "a ball is not finite");
        if (each->tag == 0) continue;
        double reach = game->is_round ? hypot(x, y) : fmax(fabs(x), fabs(y));
        require(reach <= game->half, "a ball has left the box");
        require(each->tag == 1 ? x <= 0 : x >= 0, "a ball has crossed the middle wall");
    }
}

static int32_t edit(Game *game, int choice) {
    CaromWorld *world = game->world;
    CaromVector points[MOST_POINTS];
    // It may be stale, or of another kind.
    CaromId id = game->id_count > 0 ? game->ids[next(game) % game->id_count] : 0;
    bool has_room = game->balls_ordered + 4 <= MOST_BALLS;
    if (choice < 5) {
        CaromBall made = ball(game);
        if (choice == 0 || !has_room) return carom_set_ball(world, id, &made);
        game->balls_ordered++;
        return carom_add_ball(world, &made);
    }
    if (choice < 8) {
        CaromWall made = wall(game, points);
        return choice == 5 ? carom_set_wall(world, id, &made) : carom_add_wall(world, &made);
    }
    if (choice < 10 && has_room) {
        CaromEmitter made = emitter(game);
        game->balls_ordered += made.count;
        return choice == 8 ? carom_set_emitter(world, id, &made) : carom_add_emitter(world, &made);
    }
    if (choice < 11) return carom_remove(world, id);
    CaromSettings made = settings(game);
    return carom_configure(world, &made);
}

static void edit_or_change_nothing(Game *game, int choice) {
    CaromBall before[MOST_BALLS];
    CaromBall after[MOST_BALLS];
    int32_t count = carom_read_balls(game->world, before, MOST_BALLS);
    int32_t result = edit(game, choice);
    if (result > 0) game->ids[game->id_count++] = result;
    if (result >= 0) return;
    require(carom_read_balls(game->world, after, MOST_BALLS) == count, "a refusal changed a count");
    for (int32_t i = 0; i < count; i++) {
        require(before[i].position.x == after[i].position.x &&
                    before[i].velocity.y == after[i].velocity.y,
                "a refusal changed a ball");
    }
}

// Goes on in a copy, which must be as good as the original.
static void move_house(Game *game) {
    int32_t size = carom_snapshot(game->world, NULL, 0);
    void *bytes = malloc((size_t)size);
    carom_snapshot(game->world, bytes, size);
    carom_destroy_world(game->world);
    CaromSettings plain = carom_default_settings();
    carom_create_world(&plain, &game->world);
    require(carom_restore(game->world, bytes, size) == CAROM_OK, "a snapshot was refused");
    free(bytes);
}

// Returns false at the work limit.
static bool step_whole(Game *game, double seconds) {
    double simulated = carom_step(game->world, seconds);
    require(simulated >= 0 && simulated <= seconds, "a step returned a wrong time");
    if (simulated == seconds) return true;
    for (int i = 0; i < CALLS_TO_GO_ON && simulated == 0; i++)
        simulated = carom_step(game->world, seconds);
    require(simulated > 0, "the clock is stuck");
    return false;
}

// Returns false when the input has become too costly to go on with. A fast elastic ball makes
// millions of true impacts a second, and a run of such steps would pass for a hang.
static bool step(Game *game) {
    double seconds = PICK(game, 1.0 / 60, 0.1, 0.003, 0, 1e-12, 0.5);
    if (next(game) % 8 == 7) return carom_step_to_impact(game->world, seconds) >= 0;
    int calls = seconds > LONGEST_CALL ? (int)ceil(seconds / LONGEST_CALL) : 1;
    for (int i = 0; i < calls; i++) {
        if (!step_whole(game, seconds / calls)) return false;
        if (carom_impact_count(game->world) > MOST_IMPACTS) return false;
    }
    return true;
}

static void add_fixed_walls(Game *game) {
    double low = game->shift - game->half;
    double high = game->shift + game->half;
    CaromVector corners[] = {{low, low}, {high, low}, {high, high}, {low, high}};
    CaromVector middle[] = {{game->shift, low}, {game->shift, high}};
    CaromWall walls[FIXED_WALLS] = {
        {.is_arc = game->is_round,
         .center = {game->shift, game->shift},
         .radius = game->half,
         .to = 360,
         .points = corners,
         .point_count = 4,
         .closed = true},
        {.points = middle, .point_count = 2},
    };
    for (int i = 0; i < FIXED_WALLS; i++)
        require(carom_add_wall(game->world, &walls[i]) > 0, "the box was refused");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Game game = {.bytes = bytes, .left = size};
    game.half = PICK(&game, 2, 2, 0.03125, 1024);
    game.shift = game.half * PICK(&game, 0, 0, 0.75, 4096);
    game.is_round = next(&game) & 1;
    CaromSettings first = settings(&game);
    if (carom_create_world(&first, &game.world) != CAROM_OK) return 0;
    add_fixed_walls(&game);
    bool goes_on = true;
    for (int turn = 0; goes_on && turn < MOST_TURNS && game.left > 0; turn++) {
        int choice = next(&game) % 18;
        if (choice < 12) {
            edit_or_change_nothing(&game, choice);
        } else if (choice == 12) {
            move_house(&game);
        } else {
            goes_on = step(&game);
        }
        check_balls(&game);
    }
    carom_destroy_world(game.world);
    return 0;
}
