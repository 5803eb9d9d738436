// Context mixing: each context remembers the bits that followed it, and a weighted sum of what
// those histories have meant so far is the logarithm of the odds.
#include "model.h"

#include "../lanes.h"
#include "contexts.h"

// A larger table would save under 1% of the bytes, and take much longer to fill.
#define BUCKET_BITS 18

// The weight that each context starts with, and how fast each thing follows an error.
#define FIRST_TRUST 0.35F
#define TRUST_RATE 0.006F
#define EVIDENCE_RATE 0.2F
#define BIAS_RATE 0.06F

// Bits of evidence. Any more could round a chance to none or all.
#define SUREST 13.0F

// Learning from a smaller error than this is not worth its time.
#define NEGLIGIBLE 0.01F

// What a context has seen of half a byte. Element 0 is a check on its hash. The others are a binary
// tree, in which each node holds its last seven bits at most, after a leading 1.
typedef uint8_t Bucket __attribute__((vector_size(16)));

typedef struct {
    Lanes low, high; // A weight for each context, less FIRST_TRUST.
    float bias[16];  // For each node.
} Trust;

static Bucket buckets[1 << BUCKET_BITS];
static float evidence[CONTEXT_COUNT][256]; // What each history has meant in each context.
static Trust trusts[SITUATION_COUNT][2];

// About 2^x / (1 + 2^x). Adding 384 leaves x in fixed point, which then serves as an exponent.
static float chance_of(float log_odds) {
    union {
        float value;
        uint32_t bits;
    } odds = {384 + (fabsf(log_odds) < SUREST ? log_odds : copysignf(SUREST, log_odds))};
    odds.bits = (odds.bits << 9 >> 1) - (1 << 23);
    return odds.value / (1 + odds.value);
}

// A context may be in either bucket of a pair. A new one takes the bucket that has seen less.
static uint8_t *bucket_of(uint32_t key) {
    key = (key ^ key >> 15) * 0x7FEB352DU;
    uint8_t check = (uint8_t)(key >> 6);
    uint32_t index = key >> (32 - BUCKET_BITS);
    const uint8_t *first = (uint8_t *)&buckets[index];
    const uint8_t *second = (uint8_t *)&buckets[index ^ 1];
    // With no branch to mispredict, the contexts wait for memory together.
    int32_t first_worth = first[1] + (first[0] == check) * 256;
    int32_t second_worth = second[1] + (second[0] == check) * 256;
    uint32_t is_match = (uint32_t)(first_worth | second_worth) >> 8;
    uint8_t *found = (uint8_t *)&buckets[index ^ is_match ^ (second_worth < first_worth)];
    *(Bucket *)found &= (uint8_t)-is_match;
    found[0] = check;
    return found;
}

// `leaf` is the nibble, after a leading 1.
static void remember(uint8_t **found, uint32_t leaf) {
    Bucket nodes = {255, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    Bucket passed = {0}, ones = {0};
    for (; leaf > 1; leaf /= 2) {
        Bucket parent = (Bucket)(nodes == (uint8_t)(leaf / 2));
        passed |= parent;
        ones |= parent & (uint8_t)(leaf % 2);
    }
    for (int i = 0; i < CONTEXT_COUNT; i++) {
        Bucket old = *(Bucket *)found[i];
        Bucket begun = old - (Bucket)(old == 0);
        *(Bucket *)found[i] = (((begun + begun) | (old & 128)) & passed) | ones | (old & ~passed);
    }
}

// `before` is the byte so far, after a leading 1.
static uint32_t take_nibble(const uint32_t *contexts, Trust *trust, uint32_t before) {
    uint8_t *found[CONTEXT_COUNT];
    for (uint32_t i = 0; i < CONTEXT_COUNT; i++)
        found[i] = bucket_of(contexts[i] + (before * CONTEXT_COUNT + i) * 0x2545F491U);
    uint32_t node = 1;
    while (node < 16) {
        float *meant[CONTEXT_COUNT];
#pragma GCC unroll 8
        for (int i = 0; i < CONTEXT_COUNT; i++)
            meant[i] = &evidence[i][found[i][node]];
        Lanes low = {*meant[0], *meant[1], *meant[2], *meant[3]};
        Lanes high = {*meant[4], *meant[5], *meant[6], *meant[7]};
        Lanes low_weights = trust->low + FIRST_TRUST;
        Lanes high_weights = trust->high + FIRST_TRUST;
        Lanes sum = low * low_weights + high * high_weights;
        sum += __builtin_shufflevector(sum, sum, 2, 3, 0, 1);
        float *bias = &trust->bias[node];
        float chance = chance_of(sum[0] + sum[1] + *bias);
        uint32_t bit = take_bit((uint32_t)(int32_t)(chance * CERTAIN));
        node = 2 * node + bit;

        float error = (float)bit - chance;
        if (fabsf(error) < NEGLIGIBLE) continue;
        *bias += error * BIAS_RATE;
        trust->low += low * (error * TRUST_RATE);
        trust->high += high * (error * TRUST_RATE);
        low += low_weights * (error * EVIDENCE_RATE);
        high += high_weights * (error * EVIDENCE_RATE);
#pragma GCC unroll 4
        for (int i = 0; i < LANE_COUNT; i++) {
            *meant[i] = low[i];
            *meant[LANE_COUNT + i] = high[i];
        }
    }
    remember(found, node);
    return before << 4 | node % 16;
}

uint8_t take_byte(void) {
    static uint32_t contexts[CONTEXT_COUNT], situation;
    uint32_t byte = 1;
    while (byte < 256)
        byte = take_nibble(contexts, &trusts[situation][byte > 1], byte);
    situation = contexts_after(byte % 256, contexts);
    return (uint8_t)byte;
}
