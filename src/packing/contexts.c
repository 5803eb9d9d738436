#include "contexts.h"

#include <stdbool.h>

// Operations are numbered by their byte, and those with the SIMD prefix from 256 by their second.
enum { LOCAL_GET = 0x20, LOCAL_TEE = 0x22, SIMD_PREFIX = 0xFD, SIMD = 256 };

// A run of like operations, up to the next run. Sizes and stack effects that are rare are ignored.
typedef struct {
    uint8_t count;
    uint8_t operands; // LEB128 numbers; from 4 up, the bytes of a constant.
    uint8_t pops, pushes;
} Kind;

static const Kind KINDS[] = {
    {2, 0, 0, 1},   // 00 unreachable, nop
    {2, 1, 0, 1},   // 02 block, loop
    {1, 1, 1, 0},   // 04 if
    {7, 0, 0, 1},   // 05 else, end
    {2, 1, 1, 0},   // 0C br, br_if
    {2, 0, 0, 1},   // 0E br_table, return
    {1, 1, 0, 1},   // 10 call
    {15, 0, 3, 1},  // 11 select
    {1, 1, 0, 1},   // 20 local.get
    {1, 1, 1, 0},   // 21 local.set
    {1, 1, 0, 0},   // 22 local.tee
    {1, 1, 0, 1},   // 23 global.get
    {1, 1, 1, 0},   // 24 global.set
    {17, 2, 1, 1},  // 25 loads
    {11, 2, 2, 0},  // 36 stores
    {2, 1, 0, 1},   // 41 integer constants
    {1, 4, 0, 1},   // 43 f32.const
    {1, 8, 0, 1},   // 44 f64.const
    {1, 0, 1, 1},   // 45 i32.eqz
    {83, 0, 2, 1},  // 46 comparisons and arithmetic
    {7, 0, 1, 1},   // 99 f64.abs to f64.sqrt
    {7, 0, 2, 1},   // A0 f64.add to f64.copysign
    {89, 0, 1, 1},  // A7 conversions
    {11, 2, 1, 1},  // SIMD 00 loads
    {1, 2, 2, 0},   // SIMD 0B store
    {1, 16, 0, 1},  // SIMD 0C constant
    {1, 16, 2, 1},  // SIMD 0D shuffle
    {7, 0, 1, 1},   // SIMD 0E splats
    {13, 1, 1, 1},  // SIMD 15 lanes
    {1, 1, 2, 1},   // SIMD 22 f64x2.replace_lane
    {59, 0, 2, 1},  // SIMD 23 comparisons and logic
    {34, 0, 1, 1},  // SIMD 5E conversions
    {100, 1, 1, 1}, // SIMD 80 bitmasks; from here on the number has a second byte
    {28, 1, 2, 1},  // SIMD E4 arithmetic
};

typedef struct {
    // The instruction being read.
    uint32_t operation, instruction, length, operands_left;
    const Kind *kind;

    uint32_t last_bytes;
    uint32_t last_operations; // Nine bits each.
    uint32_t last_instruction, last_pair;
    uint32_t last_local;

    // A value is known by the operation that made it, which tells its type and often its use.
    uint8_t top;
    uint32_t stack[256], locals[256];
} Reader;

static Reader reader;

static const Kind *kind_of(uint32_t operation) {
    const Kind *kind = KINDS;
    for (; operation >= kind->count; kind++)
        operation -= kind->count;
    return kind;
}

static void finish_instruction(uint32_t last_byte) {
    uint32_t operation = reader.operation;
    uint32_t value = operation;
    if (operation >= LOCAL_GET && operation <= LOCAL_TEE) {
        if (operation != LOCAL_GET) reader.locals[last_byte] = reader.stack[reader.top];
        value = reader.locals[last_byte];
        reader.last_local = last_byte;
    }
    reader.top += reader.kind->pushes - reader.kind->pops;
    if (reader.kind->pushes) reader.stack[reader.top] = value;

    reader.last_operations = reader.last_operations << 9 | operation;
    reader.last_pair = hash(reader.last_instruction * 7, reader.instruction);
    reader.last_instruction = reader.instruction;
    reader.instruction = reader.length = 0;
}

static void read_byte(uint32_t byte) {
    reader.last_bytes = reader.last_bytes << 8 | byte;
    reader.instruction = hash(reader.instruction, byte);
    if (reader.length++ == 0 || reader.operation == SIMD_PREFIX) {
        reader.operation = reader.length > 1 ? SIMD + byte : byte;
        reader.kind = kind_of(reader.operation);
        reader.operands_left = reader.kind->operands;
    } else if (byte < 128 || reader.kind->operands >= 4) {
        reader.operands_left--;
    }
    if (reader.operands_left == 0 && reader.operation != SIMD_PREFIX) finish_instruction(byte);
}

uint32_t contexts_after(uint32_t byte, uint32_t contexts[CONTEXT_COUNT]) {
    read_byte(byte);
    bool is_operand = reader.length > 0;
    uint32_t last_operation = reader.last_operations % 512;
    uint32_t top = reader.stack[reader.top];
    uint32_t under = reader.stack[(uint8_t)(reader.top - 1)];
    contexts[0] = 0;
    contexts[1] = reader.last_bytes % 65536;
    contexts[2] = reader.last_operations << 5;
    contexts[3] = reader.last_pair;
    contexts[4] = top;
    contexts[5] = hash(hash(last_operation, top), under);
    contexts[6] = is_operand ? reader.last_local : reader.last_instruction;
    contexts[7] = hash(last_operation, top);
    for (int i = 0; i < CONTEXT_COUNT; i++)
        contexts[i] = contexts[i] * 0x9E3779B1U + (i == 1 ? 0 : reader.instruction);
    if (!is_operand) return last_operation;
    return (reader.length > 1 ? 1024 : 512) + reader.operation;
}
