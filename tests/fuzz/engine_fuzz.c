// libFuzzer's entry. The bytes are a scene and then edits, in a box with a wall down its middle,
// which may be shaken and turned. No ball may leave its half but by a portal, go unreported, turn
// NaN or stop the clock, and a refusal must change nothing.
#include "draw.h"

#include <stdio.h>
#include <stdlib.h>

#define MOST_BALLS 48
#define MOST_TURNS 96
#define AMPLE_BUDGET 1e9
#define FULL_LIST 2048
#define MOST_FULL_LISTS 256
#define CALLS_TO_GO_ON 3
#define MOST_IMPACTS 500000
#define LONGEST_CALL 0.1 // Seconds.

// The share of a coordinate that is lost in looking at it from a box that has moved.
#define ROUNDING 1e-13

// A ball's tag tells the half in which it starts.
enum { NEITHER_HALF, LEFT_HALF, RIGHT_HALF };

typedef struct {
    Deck deck;
    CaromWorld *world;
    CaromId box, middle;
    CaromVector up; // Unit, along the middle wall.
    double slack;   // Metres.
    bool box_moves;
    CaromId ids[MOST_TURNS];
    int32_t id_count;
    int32_t balls_ordered;
    CaromId sent[MOST_BALLS]; // Balls that have been through a portal.
    int32_t sent_count;
    int32_t listed; // Impacts and events of the last step.
} Game;

static void require(bool condition, const char *fault) {
    if (condition) return;
    fprintf(stderr, "Fault: %s\n", fault);
    abort();
}

static void find_box(Game *game) {
    if (!game->box_moves) return;
    CaromWall middle;
    carom_get_wall(game->world, game->middle, &middle);
    CaromVector from = middle.points[0];
    CaromVector to = middle.points[1];
    double side = 2 * game->deck.half;
    game->deck.center = (CaromVector){(from.x + to.x) / 2, (from.y + to.y) / 2};
    game->up = (CaromVector){(to.x - from.x) / side, (to.y - from.y) / side};
    game->slack = fmax(game->slack, ROUNDING * (side + fabs(from.x) + fabs(from.y)));
}

// The metres by which a point is inside one half of the box.
static double depth_in(const Game *game, uint32_t half, CaromVector point) {
    CaromVector offset = {point.x - game->deck.center.x, point.y - game->deck.center.y};
    double x = offset.x * game->up.y - offset.y * game->up.x;
    double y = offset.x * game->up.x + offset.y * game->up.y;
    double reach = game->deck.is_round ? hypot(x, y) : fmax(fabs(x), fabs(y));
    return fmin(game->deck.half - reach, half == LEFT_HALF ? -x : x);
}

// A centre that starts within the engine's rounding of a wall is on it, and may go either way.
static uint32_t half_of(const Game *game, const CaromBall *made) {
    double on_wall = 8 * game->slack + ROUNDING * hypot(made->velocity.x, made->velocity.y) / 16;
    if (depth_in(game, LEFT_HALF, made->position) > on_wall) return LEFT_HALF;
    return depth_in(game, RIGHT_HALF, made->position) > on_wall ? RIGHT_HALF : NEITHER_HALF;
}

static bool was_sent(const Game *game, CaromId ball_id) {
    for (int32_t i = 0; i < game->sent_count; i++) {
        if (game->sent[i] == ball_id) return true;
    }
    return false;
}

static void check_balls(const Game *game) {
    CaromBall balls[MOST_BALLS];
    int32_t count = carom_read_balls(game->world, balls, MOST_BALLS);
    require(count >= 0 && count <= MOST_BALLS, "there are more balls than were ordered");
    for (const CaromBall *each = balls; each < balls + count; each++) {
        CaromVector at = each->position;
        require(
            isfinite(at.x + at.y + each->velocity.x + each->velocity.y + each->spin + each->angle),
            "a ball is not finite");
        require(each->tag == NEITHER_HALF || was_sent(game, each->id) ||
                    depth_in(game, each->tag, at) >= -game->slack,
                "a ball has left its half of the box");
    }
}

static int32_t move_box(Game *game) {
    CaromMove made = move(&game->deck);
    if (!game->box_moves) return CAROM_OK;
    carom_move(game->world, game->box, &made);
    return carom_move(game->world, game->middle, &made);
}

static int32_t edit(Game *game, int choice) {
    CaromWorld *world = game->world;
    Deck *deck = &game->deck;
    // It may be stale, or of another kind.
    CaromId id = game->id_count > 0 ? game->ids[next(deck) % game->id_count] : 0;
    bool has_room = game->balls_ordered + 4 <= MOST_BALLS;
    if (choice < 5) {
        CaromBall made = ball(deck);
        made.tag = half_of(game, &made);
        if (choice == 0 || !has_room) return carom_set_ball(world, id, &made);
        game->balls_ordered++;
        return carom_add_ball(world, &made);
    }
    if (choice < 8) {
        CaromVector points[MOST_POINTS];
        CaromWall made = wall(deck, points);
        return choice == 5 ? carom_set_wall(world, id, &made) : carom_add_wall(world, &made);
    }
    if (choice < 10 && has_room) {
        CaromEmitter made = emitter(deck);
        made.ball.tag =
            game->box_moves || made.burst > 1 ? NEITHER_HALF : half_of(game, &made.ball);
        game->balls_ordered += made.count;
        return choice == 8 ? carom_set_emitter(world, id, &made) : carom_add_emitter(world, &made);
    }
    if (choice < 11) return carom_remove(world, id);
    if (choice == 11) {
        CaromZone made = zone(deck);
        return next(deck) & 1 ? carom_set_zone(world, id, &made) : carom_add_zone(world, &made);
    }
    if (choice == 12) {
        CaromMove made = move(deck);
        return carom_move(world, id, &made);
    }
    if (choice == 13) return move_box(game);
    CaromSettings made = settings(deck);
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

static void check_event(Game *game, const CaromEvent *event, CaromBall *balls, int32_t count) {
    CaromWall wall;
    if (event->type == CAROM_BROKEN) {
        require(carom_get_wall(game->world, event->ids[1], &wall) == CAROM_STALE_ID,
                "a broken wall stands");
    } else if (event->type == CAROM_SENT) {
        if (!was_sent(game, event->ids[0])) game->sent[game->sent_count++] = event->ids[0];
    } else if (event->type != CAROM_ENTERED && event->type != CAROM_LEFT) {
        for (CaromBall *each = balls; each < balls + count; each++) {
            if (each->id == event->ids[0]) each->id = 0;
        }
    }
}

// A step with a budget lists every event.
static double step_and_call_roll(Game *game, double seconds, bool stops_at_impact) {
    CaromBall balls[MOST_BALLS];
    int32_t count = carom_read_balls(game->world, balls, MOST_BALLS);
    double simulated = (stops_at_impact ? carom_step_to_impact_within
                                        : carom_step_within)(game->world, seconds, AMPLE_BUDGET);
    int32_t event_count = carom_read_events(game->world, NULL, 0);
    CaromEvent *events = calloc((size_t)event_count + 1, sizeof *events);
    carom_read_events(game->world, events, event_count);
    for (int32_t i = 0; i < event_count; i++)
        check_event(game, &events[i], balls, count);
    free(events);
    game->listed = event_count + carom_read_impacts(game->world, NULL, 0);
    for (CaromBall *each = balls; each < balls + count; each++) {
        require(each->id == 0 || carom_get_ball(game->world, each->id, each) == CAROM_OK,
                "a ball has gone with no event");
    }
    return simulated;
}

// Steps on past full lists, as far as the work limit.
static double step_to_limit(Game *game, double seconds) {
    double left = seconds;
    for (int i = 0; i < MOST_FULL_LISTS; i++) {
        double simulated = step_and_call_roll(game, left, false);
        require(simulated >= 0 && simulated <= left, "a step returned a wrong time");
        left -= simulated;
        if (left == 0 || game->listed < FULL_LIST) break;
    }
    return seconds - left;
}

// Returns false at the work limit.
static bool step_whole(Game *game, double seconds) {
    double simulated = step_to_limit(game, seconds);
    if (simulated == seconds) return true;
    for (int i = 0; i < CALLS_TO_GO_ON && simulated == 0; i++)
        simulated = step_to_limit(game, seconds);
    require(simulated > 0, "the clock is stuck");
    return false;
}

// Returns false when the input has become too costly to go on with. A fast elastic ball makes
// millions of true impacts a second, and a run of such steps would pass for a hang.
static bool step(Game *game) {
    double seconds = PICK(&game->deck, 1.0 / 60, 0.1, 0.003, 0, 1e-12, 0.5);
    if (next(&game->deck) % 8 == 7) return step_and_call_roll(game, seconds, true) >= 0;
    int calls = seconds > LONGEST_CALL ? (int)ceil(seconds / LONGEST_CALL) : 1;
    for (int i = 0; i < calls; i++) {
        if (!step_whole(game, seconds / calls)) return false;
        if (carom_impact_count(game->world) > MOST_IMPACTS) return false;
    }
    return true;
}

// False if its motion is refused.
static bool add_box(Game *game) {
    Deck *deck = &game->deck;
    CaromWall made = game->box_moves ? motion(deck) : (CaromWall){0};
    double low = deck->center.x - deck->half;
    double high = deck->center.x + deck->half;
    CaromVector corners[] = {{low, low}, {high, low}, {high, high}, {low, high}};
    made.is_arc = deck->is_round;
    made.center = deck->center;
    made.radius = deck->half;
    made.points = corners;
    made.point_count = 4;
    made.closed = true;
    game->box = carom_add_wall(game->world, &made);
    CaromVector ends[] = {{deck->center.x, low}, {deck->center.x, high}};
    made.is_arc = made.closed = false;
    made.points = ends;
    made.point_count = 2;
    game->middle = carom_add_wall(game->world, &made);
    require(game->box_moves || game->box > 0, "the box was refused");
    return game->box > 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Game game = {.deck = {.bytes = bytes, .left = size}, .up = {0, 1}};
    Deck *deck = &game.deck;
    deck->half = PICK(deck, 2, 2, 0.03125, 1024);
    deck->center.x = deck->center.y = deck->half * PICK(deck, 0, 0, 0.75, 4096);
    int flags = next(deck);
    deck->is_round = flags & 1;
    game.box_moves = flags & 2;
    CaromSettings first = settings(deck);
    if (carom_create_world(&first, &game.world) != CAROM_OK) return 0;
    bool goes_on = add_box(&game);
    for (int turn = 0; goes_on && turn < MOST_TURNS && deck->left > 0; turn++) {
        int choice = next(deck) % 22;
        if (choice < 15) {
            edit_or_change_nothing(&game, choice);
        } else if (choice == 15) {
            move_house(&game);
        } else {
            goes_on = step(&game);
        }
        find_box(&game);
        check_balls(&game);
    }
    carom_destroy_world(game.world);
    return 0;
}
