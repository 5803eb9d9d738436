#include "broadphase/spatial_sort.h"

#include <string.h>

// Fewer balls than this fit in the cache in any order.
#define FEWEST_SORTED 1024

#define KEY_BITS 24
#define DIGIT_BITS 8
#define DIGITS (1 << DIGIT_BITS)

// Puts a zero between each of the low 12 bits.
static int32_t spaced_out(double coordinate) {
    double cell = floor(coordinate);
    uint32_t bits = (uint32_t)(cell - 4096 * floor(cell / 4096)) & 0xFFF;
    bits = (bits | bits << 8) & 0x00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F;
    bits = (bits | bits << 2) & 0x33333333;
    return (int32_t)((bits | bits << 1) & 0x55555555);
}

// Sorts the list along a Z-shaped curve through the grid's cells, by radix. Returns the result,
// which is in either `order` or `spare`.
static int32_t *sort_by_place(const World *world, int32_t *order, int32_t *spare, int32_t *keys,
                              int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        Vec cells = scale(ball_at(world, order[i])->position, 1 / world->ball_grid.cell);
        keys[order[i]] = spaced_out(cells.x) | spaced_out(cells.y) << 1;
    }
    for (int shift = 0; shift < KEY_BITS; shift += DIGIT_BITS) {
        int32_t starts[DIGITS + 1] = {0};
        for (int32_t i = 0; i < count; i++)
            starts[(keys[order[i]] >> shift) % DIGITS + 1]++;
        for (int digit = 0; digit < DIGITS; digit++)
            starts[digit + 1] += starts[digit];
        for (int32_t i = 0; i < count; i++)
            spare[starts[(keys[order[i]] >> shift) % DIGITS]++] = order[i];
        int32_t *sorted = spare;
        spare = order;
        order = sorted;
    }
    return order;
}

// All that the world keeps of a ball between ticks.
typedef struct {
    Ball ball;
    GridNode node;
    Aabb swept;
} Slot;

static void put_slot(World *world, int32_t index, const Ball *ball, GridNode node, Aabb swept) {
    *ball_at(world, index) = *ball;
    world->ball_ids.items[index] = ball->id;
    world->ball_grid.nodes.items[index] = node;
    world->ball_grid.nodes.items[index].item = index;
    world->swept_aabbs.items[index] = swept;
}

// Slot i takes the ball from slot source[i], one cycle at a time. Spoils `source`.
static void permute(World *world, int32_t *source) {
    GridNode *nodes = world->ball_grid.nodes.items;
    Aabb *swept_aabbs = world->swept_aabbs.items;
    for (int32_t first = 0; first < world->balls.count; first++) {
        if (source[first] == first) continue;
        Slot held = {*ball_at(world, first), nodes[first], swept_aabbs[first]};
        int32_t hole = first;
        for (int32_t from = source[hole]; from != first; hole = from, from = source[hole]) {
            put_slot(world, hole, ball_at(world, from), nodes[from], swept_aabbs[from]);
            source[hole] = hole;
        }
        put_slot(world, hole, &held.ball, held.node, held.swept);
        source[hole] = hole;
    }
}

static void renumber(World *world, const int32_t *moved_to, int32_t kept) {
    int32_t living = 0;
    for (int32_t i = 0; i < world->by_age.count; i++) {
        int32_t index = moved_to[world->by_age.items[i]];
        if (index < kept) world->by_age.items[living++] = index;
    }
    for (int32_t i = 0; i < kept; i++) {
        FOR_EACH_PAIR (pair, world->pairs, ball_at(world, i)->near.balls) {
            pair->other = moved_to[pair->other];
        }
    }
    world->balls.count = world->by_age.count = world->ball_grid.nodes.count = kept;
    world->swept_aabbs.count = world->queue_slots.count = world->crowd.body_of.count = kept;
    world->ball_ids.count = kept;
    world->removed_balls = 0;
    grid_refile(&world->ball_grid);
}

void spatial_sort(World *world) {
    int32_t count = world->balls.count;
    int32_t kept = count - world->removed_balls;
    bool sorts = !world->settings.independent && kept >= FEWEST_SORTED &&
                 world->searches_since_sort >= SEARCHES_PER_SORT * (int64_t)kept;
    if (!sorts && world->removed_balls <= count / 4) return;

    Indices lists = scratch_take(&world->scratch, 3 * count);
    int32_t *source = lists.items;
    int32_t *moved_to = source + count;
    for (int32_t i = 0, living = 0, gone = kept; i < count; i++) {
        source[ball_at(world, i)->regime == GONE ? gone++ : living++] = i;
    }
    if (sorts) {
        int32_t *sorted = sort_by_place(world, source, moved_to + count, moved_to, kept);
        memmove(source, sorted, (size_t)kept * sizeof *source);
        world->searches_since_sort = 0;
    }
    for (int32_t i = 0; i < count; i++)
        moved_to[source[i]] = i;
    permute(world, source);
    renumber(world, moved_to, kept);
    scratch_return(&world->scratch, lists);
    world->work += count;
}
