// The rasteriser, against coverage found by counting sample points in each pixel.
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "carom.h"

#define PI 3.14159265358979323846
#define SAMPLES 48
#define ORANGE 0xFF2080F0U
// A straight fade misses a square pixel's coverage by 0.043 at a diagonal edge. The rest is for the
// bend of a disc's edge, from a radius of one pixel up.
#define COVERAGE_ERROR 0.07

static double channel(uint32_t color, int index) {
    return (color >> (8 * index) & 0xFF) / 255.0;
}

static double alpha_of(uint32_t color) {
    return channel(color, 3);
}

static double next_random(uint32_t *state) {
    *state = *state * 1664525U + 1013904223U;
    return *state / 4294967296.0;
}

static double sampled_coverage(CaromDisc disc, int x, int y) {
    int inside = 0;
    for (int row = 0; row < SAMPLES; row++) {
        for (int column = 0; column < SAMPLES; column++) {
            double across = x + (column + 0.5) / SAMPLES - disc.center.x;
            double down = y + (row + 0.5) / SAMPLES - disc.center.y;
            inside += hypot(across, down) < disc.radius;
        }
    }
    return (double)inside / (SAMPLES * SAMPLES);
}

// The image has no spare bytes, so the sanitizer sees any stray access.
static uint32_t *painted(int width, int height, const CaromDisc *discs, int count) {
    uint32_t *pixels = calloc((size_t)width * height, sizeof *pixels);
    assert_int_equal(carom_paint_discs(pixels, width, height, discs, count), CAROM_OK);
    return pixels;
}

// Returns the area painted, in pixels.
static double assert_coverage(int width, int height, CaromDisc disc) {
    uint32_t *pixels = painted(width, height, &disc, 1);
    double area = 0;
    for (int i = 0; i < width * height; i++) {
        double expected = sampled_coverage(disc, i % width, i / width);
        assert_float_equal(alpha_of(pixels[i]), expected, COVERAGE_ERROR);
        // An edge is the disc's own colour, with no dark fringe.
        if (alpha_of(pixels[i]) > 0) assert_int_equal(pixels[i] << 8, disc.color << 8);
        area += alpha_of(pixels[i]);
    }
    free(pixels);
    return area;
}

static void discs_are_covered_and_clipped_in_images_of_any_size(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int trial = 0; trial < 200; trial++) {
        int width = 1 + trial % 13, height = 1 + trial % 7;
        CaromDisc disc = {.radius = 1 + 6 * next_random(&seed), .color = ORANGE};
        disc.center.x = (width + 8) * next_random(&seed) - 4;
        disc.center.y = (height + 8) * next_random(&seed) - 4;
        assert_coverage(width, height, disc);
    }
}

static void the_edge_of_a_huge_disc_is_in_its_place(void **state) {
    (void)state;
    for (int power = 2; power <= 11; power++) {
        double radius = 9 * pow(10, power), angle = power;
        CaromVector center = {5.3 + radius * cos(angle), 4.6 + radius * sin(angle)};
        double area = assert_coverage(11, 9, (CaromDisc){center, radius, ORANGE});
        assert_true(area > 30 && area < 70);
    }
}

static void a_disc_of_any_size_paints_its_own_area(void **state) {
    (void)state;
    const double radii[] = {0, 0.2, 0.5, 0.6, 1, 1.7, 6};
    const int places = 100;
    uint32_t seed = 2;
    for (size_t r = 0; r < sizeof radii / sizeof *radii; r++) {
        double area = 0;
        for (int place = 0; place < places; place++) {
            CaromDisc disc = {{8 + next_random(&seed), 8 + next_random(&seed)}, radii[r], ORANGE};
            uint32_t *pixels = painted(16, 16, &disc, 1);
            for (int i = 0; i < 16 * 16; i++)
                area += alpha_of(pixels[i]) / places;
            free(pixels);
        }
        double expected = PI * radii[r] * radii[r];
        assert_float_equal(area, expected, 0.02 * expected);
    }
}

static void later_discs_go_over_earlier_ones(void **state) {
    (void)state;
    uint32_t seed = 3;
    for (int trial = 0; trial < 1000; trial++) {
        CaromDisc discs[2];
        for (int i = 0; i < 2; i++)
            discs[i] = (CaromDisc){{0, 0}, 9, (uint32_t)(next_random(&seed) * 4294967296.0)};
        uint32_t *pixel = painted(1, 1, discs, 2);
        double over = alpha_of(discs[1].color), under = alpha_of(discs[0].color) * (1 - over);
        assert_float_equal(alpha_of(*pixel), over + under, 0.51 / 255);
        for (int i = 0; i < 3; i++) {
            double mixed = channel(discs[1].color, i) * over + channel(discs[0].color, i) * under;
            assert_float_equal(channel(*pixel, i), mixed / (over + under), 1.01 / 255);
        }
        free(pixel);
    }
}

static void pixels_that_no_disc_reaches_keep_their_bits(void **state) {
    (void)state;
    uint32_t seed = 4, before[9][10], pixels[9][10];
    for (int i = 0; i < 90; i++)
        before[i / 10][i % 10] = (uint32_t)(next_random(&seed) * 4294967296.0);
    memcpy(pixels, before, sizeof pixels);
    CaromDisc discs[] = {
        {{2.5, 4.5}, 2, ORANGE}, {{-1e12, 1e12}, 5, ORANGE}, {{1e12, 3}, 5, ORANGE}};
    assert_int_equal(carom_paint_discs(&pixels[0][0], 10, 9, discs, 3), CAROM_OK);
    assert_int_equal(pixels[4][2], ORANGE);
    for (int y = 0; y < 9; y++) {
        for (int x = 0; x < 10; x++) {
            if (hypot(x - 2, y - 4) > 2.5) assert_int_equal(pixels[y][x], before[y][x]);
        }
    }
}

static void bad_input_is_refused_and_paints_nothing(void **state) {
    (void)state;
    const CaromDisc good = {{0, 0}, 9, ORANGE};
    const struct {
        CaromDisc disc;
        CaromStatus status;
    } cases[] = {
        {{{NAN, 0}, 1, ORANGE}, CAROM_NOT_FINITE},  {{{0, -INFINITY}, 1, ORANGE}, CAROM_NOT_FINITE},
        {{{2e12, 0}, 1, ORANGE}, CAROM_NOT_FINITE}, {{{0, 0}, NAN, ORANGE}, CAROM_NOT_FINITE},
        {{{0, 0}, 2e12, ORANGE}, CAROM_NOT_FINITE}, {{{0, 0}, -1, ORANGE}, CAROM_BAD_RADIUS},
    };
    uint32_t pixel = 0;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        CaromDisc discs[] = {good, cases[i].disc};
        assert_int_equal(carom_paint_discs(&pixel, 1, 1, discs, 2), cases[i].status);
    }
    assert_int_equal(carom_paint_discs(&pixel, -1, 1, &good, 1), CAROM_BAD_COUNT);
    assert_int_equal(carom_paint_discs(&pixel, 1, -1, &good, 1), CAROM_BAD_COUNT);
    assert_int_equal(carom_paint_discs(&pixel, 1, 1, &good, -1), CAROM_BAD_COUNT);
    assert_int_equal(carom_paint_discs(&pixel, 65536, 65536, &good, 1), CAROM_NOT_FINITE);
    assert_int_equal(carom_paint_discs(NULL, 1, 1, &good, 1), CAROM_NULL_POINTER);
    assert_int_equal(carom_paint_discs(&pixel, 1, 1, NULL, 1), CAROM_NULL_POINTER);

    assert_int_equal(carom_paint_discs(&pixel, 1, 1, NULL, 0), CAROM_OK);
    assert_int_equal(carom_paint_discs(&pixel, 0, 1, &good, 1), CAROM_OK);
    assert_int_equal(carom_paint_discs(&pixel, 1, 0, &good, 1), CAROM_OK);
    assert_int_equal(pixel, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(discs_are_covered_and_clipped_in_images_of_any_size),
        cmocka_unit_test(the_edge_of_a_huge_disc_is_in_its_place),
        cmocka_unit_test(a_disc_of_any_size_paints_its_own_area),
        cmocka_unit_test(later_discs_go_over_earlier_ones),
        cmocka_unit_test(pixels_that_no_disc_reaches_keep_their_bits),
        cmocka_unit_test(bad_input_is_refused_and_paints_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
