// Turns a fuzzer's bytes into numbers and bodies, of a size that suits a box.
#ifndef CAROM_FUZZ_DRAW_H
#define CAROM_FUZZ_DRAW_H

#include "carom.h"

#include <math.h>
#include <stddef.h>

#define MOST_POINTS 8

typedef struct {
    const uint8_t *bytes;
    size_t left;
    CaromVector center; // Of the box, as last seen.
    double half;        // Of its side.
    bool is_round;
} Deck;

static inline int next(Deck *deck) {
    if (deck->left == 0) return 0;
    deck->left--;
    return *deck->bytes++;
}

#define PICK(deck, ...)                                                                            \
    ((double[]){__VA_ARGS__})[next(deck) % (sizeof((double[]){__VA_ARGS__}) / sizeof(double))]

// From -1 to 1 in coarse steps, so that exact ties are common. One value in 256 is bad input.
static inline double share(Deck *deck) {
    int byte = next(deck);
    if (byte == 128) return PICK(deck, NAN, INFINITY, -1e300, 1e-300);
    return (byte < 128 ? byte : byte - 256) / 128.0;
}

static inline CaromVector vector(Deck *deck, double size) {
    double x = size * share(deck);
    return (CaromVector){x, size * share(deck)};
}

// Inside the box, whether it is round or square, as long as it has not turned.
static inline CaromVector place(Deck *deck) {
    CaromVector offset = vector(deck, deck->half * (deck->is_round ? 0.7 : 1));
    return (CaromVector){deck->center.x + offset.x, deck->center.y + offset.y};
}

static inline CaromSurface surface(Deck *deck) {
    int flags = next(deck);
    return (CaromSurface){flags & 16 ? (flags & 3) / 3.0 : 0,
                          flags & 32 ? (flags >> 2 & 3) / 2.0 : 0, flags & 16, flags & 32};
}

static inline CaromSettings settings(Deck *deck) {
    CaromSettings made = {.restitution = PICK(deck, 0.8, 0, 0.3, 0.89, 0.9, 0.999, 1, 1.5)};
    made.friction = PICK(deck, 0, 0.3, 2, 1000);
    made.rolling_resistance = PICK(deck, 0, 0.02, 1, 1000);
    made.table_friction = PICK(deck, 0, 0, 0, 0.1, 1000);
    made.independent = next(deck) % 4 == 3;
    if (made.table_friction == 0) made.gravity = vector(deck, deck->half * PICK(deck, 8, 0, 500));
    return made;
}

static inline CaromBall ball(Deck *deck) {
    CaromVector position = place(deck);
    double radius = deck->half * PICK(deck, 0.125, 0.0625, 0.25, 0.5, 0.01, 1, 3, 1e-4);
    CaromBall made = carom_default_ball(position, radius);
    made.velocity = vector(deck, deck->half * PICK(deck, 0, 2, 30, 1e-6, 1e4));
    made.mass *= PICK(deck, 1, 1, 1, 0.01, 100, 1e6, -1);
    made.spin = PICK(deck, 0, 0, 40, -1e6);
    made.inertia_factor = PICK(deck, 0.4, 1, 0.001, 1000);
    made.surface = surface(deck);
    return made;
}

static inline CaromWall with_outline(Deck *deck, CaromWall made, CaromVector points[MOST_POINTS]) {
    int flags = next(deck);
    made.is_arc = flags & 1;
    made.closed = flags & 2;
    made.smooth = flags & 4;
    made.surface = surface(deck);
    if (made.is_arc) {
        made.center = place(deck);
        made.radius = deck->half * share(deck);
        made.from = 240 * share(deck);
        made.to = made.from + 480 * share(deck);
        return made;
    }
    made.points = points;
    made.point_count = 1 + (flags >> 3) % MOST_POINTS;
    for (int32_t i = 0; i < made.point_count; i++)
        points[i] = place(deck);
    return made;
}

// A wall's own motion, with no outline yet.
static inline CaromWall motion(Deck *deck) {
    int flags = next(deck);
    CaromWall made = {.has_pivot = true, .has_reverse_every = flags & 1};
    if (flags & 2) made.velocity = vector(deck, deck->half * PICK(deck, 1, 10, 1e-6, 1000));
    if (flags & 4) made.spin = PICK(deck, 1, -8, 60, 1e-6, -1000, 1001);
    if (flags & 8) made.belt = deck->half * PICK(deck, 1, -30);
    made.pivot = flags & 16 ? place(deck) : deck->center;
    if (made.has_reverse_every) made.reverse_every = PICK(deck, 0.25, 1.0 / 60, 0.001, 0.037, 0);
    return made;
}

static inline CaromWall wall(Deck *deck, CaromVector points[MOST_POINTS]) {
    CaromWall made = with_outline(deck, motion(deck), points);
    made.kick = deck->half * PICK(deck, 0, 0, 0, 3, 1e-6);
    made.solid_side = (CaromSide)PICK(deck, 0, 0, 0, 0, CAROM_LEFT_SIDE, CAROM_RIGHT_SIDE, 3);
    made.breaks_after = (int32_t)PICK(deck, 0, 0, 0, 1, 1, 2, 40, -1);
    return made;
}

static inline CaromMove move(Deck *deck) {
    CaromMove made = {.by = vector(deck, deck->half * PICK(deck, 0.25, 2, 0)), .has_pivot = true};
    made.turn = PICK(deck, 0, 0, 5, -90, 720);
    made.pivot = place(deck);
    made.seconds = PICK(deck, 1.0 / 60, 0.1, 0.001, 1, 0);
    return made;
}

static inline CaromEmitter emitter(Deck *deck) {
    CaromEmitter made = {.ball = ball(deck), .count = 4};
    made.rate = PICK(deck, 30, 2, 10000, 0);
    made.spread = PICK(deck, 0, 90, 360);
    made.next_in = PICK(deck, 0, 0, 0.01, 1, -1);
    made.burst = (int32_t)PICK(deck, 0, 0, 1, 2, 3, 4, 100000, 100001);
    made.width = deck->half * PICK(deck, 0, 0.5, 1e-6, -1);
    return made;
}

static inline CaromZone zone(Deck *deck) {
    int flags = next(deck);
    CaromZone made = {.center = place(deck), .is_circle = flags & 1, .removes = (flags & 6) == 6};
    made.radius = deck->half * PICK(deck, 0.25, 1, 1e-4, 0);
    made.box = (CaromBox){made.center.x, made.center.y, made.center.x + made.radius,
                          made.center.y + deck->half};
    made.has_sends_to = flags & 8;
    if (made.has_sends_to) made.sends_to = place(deck);
    return made;
}

#endif
