// Four floats at once: WebAssembly SIMD there, the compiler's vectors elsewhere. Every operation
// rounds as IEEE 754 says, so both give the same bits.
#ifndef CAROM_BASE_LANES_H
#define CAROM_BASE_LANES_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#define LANE_COUNT 4

// Aligned like a float, because malloc promises less than 16 bytes in WebAssembly.
typedef float Lanes __attribute__((vector_size(16), aligned(4)));
typedef int32_t LaneMask __attribute__((vector_size(16), aligned(4)));

// Four lanes picked from two vectors, whose own are numbered 0 to 7.
#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (LaneMask){__VA_ARGS__})
#endif

static inline Lanes lanes_of(float value) {
    return (Lanes){value, value, value, value};
}

static inline LaneMask lanes_of_indices(const int32_t *indices) {
    return (LaneMask){indices[0], indices[1], indices[2], indices[3]};
}

// Writing through this stores one float; indexing by a variable would rewrite all four.
static inline float *lane_of(Lanes *lanes, uint32_t lane) {
    return (float *)lanes + lane;
}

static inline Lanes lanes_select(LaneMask mask, Lanes if_set, Lanes if_clear) {
    return (Lanes)((mask & (LaneMask)if_set) | (~mask & (LaneMask)if_clear));
}

#ifdef __wasm_simd128__

static inline Lanes lanes_min(Lanes a, Lanes b) {
    return (Lanes)wasm_f32x4_pmin((v128_t)a, (v128_t)b);
}

static inline Lanes lanes_max(Lanes a, Lanes b) {
    return (Lanes)wasm_f32x4_pmax((v128_t)a, (v128_t)b);
}

static inline Lanes lanes_sqrt(Lanes a) {
    return (Lanes)wasm_f32x4_sqrt((v128_t)a);
}

static inline Lanes lanes_of_pair(double x, double y) {
    return (Lanes)wasm_f32x4_demote_f64x2_zero(wasm_f64x2_make(x, y));
}

static inline LaneMask lanes_floor(Lanes a) {
    return (LaneMask)wasm_i32x4_trunc_sat_f32x4(wasm_f32x4_floor((v128_t)a));
}

static inline bool lanes_all(LaneMask mask) {
    return wasm_i32x4_bitmask((v128_t)mask) == 15;
}

#else

static inline Lanes lanes_min(Lanes a, Lanes b) {
    return lanes_select(b < a, b, a);
}

static inline Lanes lanes_max(Lanes a, Lanes b) {
    return lanes_select(a < b, b, a);
}

static inline Lanes lanes_sqrt(Lanes a) {
    return (Lanes){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

static inline Lanes lanes_of_pair(double x, double y) {
    return (Lanes){(float)x, (float)y, 0, 0};
}

static inline LaneMask lanes_floor(Lanes a) {
    return __builtin_convertvector((Lanes){floorf(a[0]), floorf(a[1]), floorf(a[2]), floorf(a[3])},
                                   LaneMask);
}

static inline bool lanes_all(LaneMask mask) {
    return (mask[0] & mask[1] & mask[2] & mask[3]) != 0;
}

#endif

static inline Lanes lanes_abs(Lanes a) {
    return (Lanes)((LaneMask)a & INT32_MAX);
}

// Clamps to ± `limit`.
static inline Lanes lanes_within(Lanes value, Lanes limit) {
    return lanes_max(lanes_min(value, limit), -limit);
}

static inline float lanes_sum(Lanes a) {
    return (a[0] + a[1]) + (a[2] + a[3]);
}

static inline float lanes_largest(Lanes a) {
    Lanes halves = lanes_max(a, SHUFFLE(a, a, 2, 3, 0, 1));
    return lanes_max(halves, SHUFFLE(halves, halves, 1, 0, 3, 2))[0];
}

// See `smaller` for why these go through the lanes.
static inline float smaller_float(float a, float b) {
    return lanes_min(lanes_of(a), lanes_of(b))[0];
}

static inline float larger_float(float a, float b) {
    return lanes_max(lanes_of(a), lanes_of(b))[0];
}

// Four rows of four. Transposing turns four bodies into four quantities, and back.
typedef struct {
    Lanes x, y, z, w;
} LaneMatrix;

static inline LaneMatrix lanes_transpose(LaneMatrix m) {
    Lanes low_xy = SHUFFLE(m.x, m.y, 0, 4, 1, 5);
    Lanes low_zw = SHUFFLE(m.z, m.w, 0, 4, 1, 5);
    Lanes high_xy = SHUFFLE(m.x, m.y, 2, 6, 3, 7);
    Lanes high_zw = SHUFFLE(m.z, m.w, 2, 6, 3, 7);
    return (LaneMatrix){SHUFFLE(low_xy, low_zw, 0, 1, 4, 5), SHUFFLE(low_xy, low_zw, 2, 3, 6, 7),
                        SHUFFLE(high_xy, high_zw, 0, 1, 4, 5),
                        SHUFFLE(high_xy, high_zw, 2, 3, 6, 7)};
}

#endif
