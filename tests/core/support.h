// What the C tests share: small scenes, assertions, and memory that runs out on cue.
#ifndef CAROM_TESTS_SUPPORT_H
#define CAROM_TESTS_SUPPORT_H

#include "carom.h"

// cmocka needs these first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof(array)[0]))
#define TEST(name) static void name(void **state __attribute__((unused)))

#define G 9.81
#define FRAME (1.0 / 60)

// The tests' worlds hold no more balls than this.
#define MOST_BALLS 512

typedef struct {
    CaromBall items[MOST_BALLS];
    int32_t count;
} Balls;

typedef struct {
    unsigned char *bytes;
    int32_t size;
} Snapshot;

// Each of these fails the test if the engine refuses.
CaromWorld *new_world(CaromSettings settings);
CaromId add_ball(CaromWorld *world, CaromVector position, CaromVector velocity, double radius);
CaromId add_segment(CaromWorld *world, CaromVector from, CaromVector to);
// From (-half, -half) to (half, half).
CaromId add_box(CaromWorld *world, double half);
void step_fully(CaromWorld *world, double seconds);
void read_balls(const CaromWorld *world, Balls *balls);
// The caller frees the bytes.
Snapshot take_snapshot(const CaromWorld *world);

// In a box of half-width 2: a pile, a ball in a bowl, a smooth wall and an emitter.
CaromWorld *new_busy_world(void);

// Of everything that can be read from a world.
uint64_t fingerprint(const CaromWorld *world);

void assert_near(double got, double expected, double tolerance);
// Every ball is finite, and its centre is inside add_box's box.
void assert_boxed(const CaromWorld *world, double half);

// Grants this many more calls of realloc, and refuses all after them.
void ration_memory(int calls);
// Ends the rationing, and returns whether anything was refused.
bool restore_memory(void);

#endif
