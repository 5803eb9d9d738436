#include "broadphase/neighbours.h"

#include "state/contacts.h"

// Radii of room all round a new fat AABB, and the ticks and the radii of travel that it allows for.
#define FAT_MARGIN 0.25
#define FAT_TICKS 6
#define FAT_AHEAD 4

// Typical radii across a cell of the finest grid.
#define CELL_RADII 4

// Balls made on one spot would each be paired with all the others. Past this many pairs on both
// sides, balls in such a heap ignore each other until they have spread out.
#define MOST_HEAPED_PAIRS 8
// A heap is at least this many balls near one, half as many of which lie within it.
#define SMALLEST_HEAP 24
// A search that has found this many balls checks whether it is in a heap, and then stops.
#define HEAP_SAMPLE 128

#define OCTAVE 256

static Aabb fat_aabb_around(const World *world, const Ball *ball, Aabb needed) {
    double speed = magnitude(ball->velocity);
    double seconds = smaller(FAT_TICKS * world->tick, FAT_AHEAD * ball->radius / speed);
    Lanes move = both_ways(scale(ball->velocity, seconds));
    Aabb ahead = aabb_swept(ball->position, move, ball->radius);
    return lanes_min(needed, ahead) - (float)(FAT_MARGIN * ball->radius);
}

static int32_t rank_of(const World *world, bool is_ball, Pair pair) {
    return is_ball ? world->ball_ids.items[pair.other] : pair.other;
}

// Shell's sort: as quick as insertion for the usual handful, and not quadratic around a boulder.
INLINE void sort_pairs(const World *world, Pair *pairs, int32_t count, bool of_balls) {
    int32_t gap = 1;
    while (gap < count / 64)
        gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3) {
        for (int32_t i = gap; i < count; i++) {
            Pair pair = pairs[i];
            int32_t rank = rank_of(world, of_balls, pair);
            int32_t hole = i;
            for (; hole >= gap && rank_of(world, of_balls, pairs[hole - gap]) > rank; hole -= gap)
                pairs[hole] = pairs[hole - gap];
            pairs[hole] = pair;
        }
    }
}

PairSpan neighbours_sort(const World *world, Pair *pairs, int32_t count) {
    sort_pairs(world, pairs, count, true);
    return (PairSpan){pairs, pairs + count};
}

static PairSpan with_contacts(const World *world, Pair *pairs, int32_t count) {
    int32_t chosen = 0;
    for (int32_t i = 0; i < count; i++)
        pairs_choose(pairs, &chosen, i, pairs[i].contact != NONE);
    return neighbours_sort(world, pairs, chosen);
}

PairSpan neighbours_in_contact(const World *world, Ball *ball) {
    return with_contacts(world, pair_at(&world->pairs, &ball->near.balls, 0),
                         ball->near.balls.count);
}

// Cuts all the ball's pairs with balls but the first `kept`.
static void drop_neighbours(World *world, Ball *ball, int32_t kept) {
    Pair *pairs = pair_at(&world->pairs, &ball->near.balls, kept);
    int32_t count = ball->near.balls.count - kept;
    if (is_in_crowd(ball)) {
        // The order in which contacts leave the solver shows in its rounding.
        PairSpan contacts = with_contacts(world, pairs, count);
        while (contacts.end > contacts.first)
            contact_release_ball(world, ball, --contacts.end);
    }
    for (int32_t i = 0; i < count; i++) {
        PairList *theirs = &ball_at(world, pairs[i].other)->near.balls;
        pairs_drop_unordered(&world->pairs, theirs,
                             pairs_find(&world->pairs, theirs, index_of(world, ball)));
    }
    ball->near.balls.count = kept;
}

void neighbours_drop_piece(World *world, Ball *ball, Pair *pair) {
    contact_release_piece(world, pair);
    pairs_drop(&world->pairs, &ball->near.pieces, pair);
}

// Only an edit can sink a ball this far into another: a tenth of the way, or more.
static bool lies_within(const World *world, const Ball *ball, const Ball *other) {
    Vec offset = subtract(ball->position, path_of(world, other, world->now).position);
    return length(offset) < smaller(0.9 * ball->radius, other->radius) + 0.9 * other->radius &&
           2 * other->radius > ball->radius;
}

static bool is_in_heap(const World *world, const Ball *ball, const Indices *found) {
    if (found->count < SMALLEST_HEAP) return false;
    int32_t overlaps = 0;
    for (int32_t i = 0; i < found->count && overlaps < SMALLEST_HEAP / 2; i++)
        overlaps += lies_within(world, ball, ball_at(world, found->items[i]));
    return overlaps == SMALLEST_HEAP / 2;
}

static void pair_balls(World *world, Ball *ball, Ball *other) {
    PairPool *pairs = &world->pairs;
    if (ball->near.partial && ball->near.balls.count >= MOST_HEAPED_PAIRS &&
        other->near.balls.count >= MOST_HEAPED_PAIRS && other->radius < 2 * ball->radius) {
        return;
    }
    if (pairs_reserve(pairs, &ball->near.balls) && pairs_reserve(pairs, &other->near.balls)) {
        pairs_append(pairs, &ball->near.balls, index_of(world, other));
        pairs_append(pairs, &other->near.balls, index_of(world, ball));
    } else {
        world->out_of_memory = true;
    }
}

static void search_balls(World *world, Ball *ball, Aabb fat_aabb) {
    GridNode *nodes = world->ball_grid.nodes.items;
    Pair *pairs = pair_at(&world->pairs, &ball->near.balls, 0);
    int32_t kept = 0;
    for (int32_t i = 0, count = ball->near.balls.count; i < count; i++) {
        GridNode *node = &nodes[pairs[i].other];
        bool stays = aabbs_overlap(node->aabb, fat_aabb);
        node->marked = stays;
        pairs_choose(pairs, &kept, i, stays);
    }
    drop_neighbours(world, ball, kept);
    Indices found = scratch_take(&world->scratch, world->balls.count + 1);
    grid_search_some(&world->ball_grid, fat_aabb, HEAP_SAMPLE, &found);
    ball->near.partial = is_in_heap(world, ball, &found);
    if (!ball->near.partial && found.count >= HEAP_SAMPLE) {
        grid_search(&world->ball_grid, fat_aabb, &found);
        ball->near.partial = is_in_heap(world, ball, &found);
    }
    world->work += 1 + found.count / 4;
    int32_t unpaired = 0;
    for (int32_t i = 0; i < found.count; i++) {
        int32_t other = found.items[unpaired] = found.items[i];
        unpaired += !nodes[other].marked;
        nodes[other].marked = false;
    }
    for (int32_t i = 0; i < unpaired; i++)
        pair_balls(world, ball, ball_at(world, found.items[i]));
    scratch_return(&world->scratch, found);
    if (!ball->near.partial) return;
    FOR_EACH_PAIR (pair, world->pairs, ball->near.balls)
        nodes[pair->other].marked = false;
}

static void pair_pieces(World *world, Ball *ball, const Indices *found) {
    PairPool *pairs = &world->pairs;
    for (int32_t i = 0; i < found->count; i++)
        piece_at(world, found->items[i])->marked = true;

    for (int32_t i = ball->near.pieces.count - 1; i >= 0; i--) {
        Pair *pair = pair_at(pairs, &ball->near.pieces, i);
        Piece *piece = piece_at(world, pair->other);
        if (!piece->marked) neighbours_drop_piece(world, ball, pair);
        piece->marked = false;
    }
    for (int32_t i = 0; i < found->count; i++) {
        Piece *piece = piece_at(world, found->items[i]);
        if (!piece->marked) continue;
        piece->marked = false;
        if (pairs_reserve(pairs, &ball->near.pieces)) {
            pairs_append(pairs, &ball->near.pieces, found->items[i]);
        } else {
            world->out_of_memory = true;
        }
    }
}

static void search_pieces(World *world, Ball *ball, Aabb fat_aabb) {
    Indices found = scratch_take(&world->scratch, world->wall_grid.nodes.count + 1);
    grid_search(&world->wall_grid, fat_aabb, &found);
    world->work += found.count / 4;
    pair_pieces(world, ball, &found);
    scratch_return(&world->scratch, found);
}

static void shrink_pairs(World *world, Ball *ball) {
    if (ball->near.balls.block != NONE) pairs_shrink(&world->pairs, &ball->near.balls, OWN_BALLS);
    if (ball->near.pieces.block != NONE)
        pairs_shrink(&world->pairs, &ball->near.pieces, OWN_PIECES);
}

void neighbours_search(World *world, Ball *ball, Aabb needed) {
    Aabb fat_aabb = fat_aabb_around(world, ball, needed);
    grid_unfile(&world->ball_grid, index_of(world, ball));
    if (!world->settings.independent) search_balls(world, ball, fat_aabb);
    search_pieces(world, ball, fat_aabb);
    grid_file(&world->ball_grid, index_of(world, ball), fat_aabb);
    sort_pairs(world, pair_at(&world->pairs, &ball->near.pieces, 0), ball->near.pieces.count,
               false);
    shrink_pairs(world, ball);
    world->searches_since_sort++;
    ball->near.stale = world->out_of_memory;
}

void neighbours_tighten(World *world, Ball *ball) {
    Aabb fat_aabb = fat_aabb_of(world, ball);
    double excess = -(fat_aabb[0] + fat_aabb[1] + fat_aabb[2] + fat_aabb[3]) -
                    4 * (1 + FAT_MARGIN) * ball->radius;
    double wanted = 2 * FAT_TICKS * world->tick * magnitude(ball->velocity);
    if (excess > wanted + ball->radius)
        neighbours_search(world, ball, aabb_around(ball->position, ball->radius));
}

void neighbours_forget(World *world, Ball *ball) {
    PairPool *pairs = &world->pairs;
    drop_neighbours(world, ball, 0);
    while (ball->near.pieces.count)
        neighbours_drop_piece(world, ball, pair_at(pairs, &ball->near.pieces, 0));
    shrink_pairs(world, ball);
    grid_unfile(&world->ball_grid, index_of(world, ball));
    ball->near.stale = true;
}

// The logarithm is taken as straight between powers of two, which needs no library function.
void neighbours_count_radius(World *world, double radius, int times) {
    int exponent = 0;
    double fraction = frexp(radius, &exponent);
    world->radius_log_sum += times * (int64_t)(OCTAVE * (exponent + 2 * fraction - 1));
}

// About the geometric mean of the balls' radii.
static double typical_radius(const World *world) {
    int32_t count = world->balls.count - world->removed_balls;
    if (count == 0) return world->ball_grid.cell / CELL_RADII;
    double octaves = (double)world->radius_log_sum / OCTAVE / count;
    return ldexp((1 + octaves - floor(octaves)) / 2, (int)floor(octaves));
}

static void resize(Grid *grid, double cell, double tolerance) {
    if (cell < grid->cell * tolerance && grid->cell < cell * tolerance) return;
    grid->cell = cell;
    grid_refile(grid);
}

void neighbours_tune(World *world) {
    double cell = CELL_RADII * typical_radius(world);
    resize(&world->ball_grid, cell, 1.3);
    resize(&world->wall_grid, cell, 1.8);
    resize(&world->zone_grid, cell, 1.8);
    resize(&world->exit_grid, cell, 1.8);
}
