#include "neighbours.h"

#include "contacts.h"

// Radii of room all round a new fence, and the ticks and the radii of travel that it allows for.
#define FENCE_MARGIN 0.25
#define FENCE_TICKS 6
#define FENCE_AHEAD 4

// Typical radii across a cell of the finest grid.
#define CELL_RADII 4

// Balls made on one spot would each be linked to all the others. Past this many links on both
// sides, overlapping balls ignore each other until they have spread out.
#define MOST_OVERLAPPED_LINKS 24

#define OCTAVE 256

static Extent fence_around(const Ball *ball, Extent needed) {
    double speed = magnitude(ball->velocity);
    double seconds = smaller(FENCE_TICKS * TICK, FENCE_AHEAD * ball->radius / speed);
    Lanes move = both_ways(scale(ball->velocity, seconds));
    Extent ahead = extent_swept(ball->position, move, ball->radius);
    return lanes_min(needed, ahead) - (float)(FENCE_MARGIN * ball->radius);
}

static void drop_neighbour(World *world, Ball *ball, Link *link) {
    Ball *other = ball_at(world, link->other);
    if (link->contact != NONE) contact_release_ball(world, ball, link);
    links_drop(&world->links, &other->neighbours,
               links_find(&world->links, &other->neighbours, index_of(world, ball)));
    links_drop(&world->links, &ball->neighbours, link);
}

void neighbours_drop_piece(World *world, Ball *ball, Link *link) {
    contact_release_piece(world, link);
    links_drop(&world->links, &ball->pieces, link);
}

static bool too_many_overlap(const Ball *a, const Ball *b) {
    if (a->neighbours.count < MOST_OVERLAPPED_LINKS) return false;
    if (b->neighbours.count < MOST_OVERLAPPED_LINKS || !(a->unchecked || a->overlapped)) {
        return false;
    }
    Vec offset = subtract(a->position, b->position);
    return (a->overlapped && b->overlapped) || dot(offset, offset) < square(a->radius + b->radius);
}

static void link_balls(World *world, Ball *ball, Ball *other) {
    Links *links = &world->links;
    if (too_many_overlap(ball, other)) {
        ball->short_sighted = true;
    } else if (links_reserve(links, &ball->neighbours) &&
               links_reserve(links, &other->neighbours)) {
        links_append(links, &ball->neighbours, index_of(world, other));
        links_append(links, &other->neighbours, index_of(world, ball));
    } else {
        world->starved = true;
    }
}

static void look_for_balls(World *world, Ball *ball, Extent fence) {
    GridNode *nodes = world->ball_grid.nodes.items;
    for (int32_t i = ball->neighbours.count - 1; i >= 0; i--) {
        Link *link = link_at(&world->links, &ball->neighbours, i);
        if (extents_meet(nodes[link->other].extent, fence)) {
            nodes[link->other].marked = true;
        } else {
            drop_neighbour(world, ball, link);
        }
    }
    grid_search(&world->ball_grid, fence, &world->found);
    // Only a heap of overlapping balls finds so many that it matters.
    world->work += world->found.count / 32;
    for (int32_t i = 0; i < world->found.count; i++) {
        int32_t other = world->found.items[i];
        if (!nodes[other].marked) link_balls(world, ball, ball_at(world, other));
        nodes[other].marked = false;
    }
}

static void look_for_pieces(World *world, Ball *ball, Extent fence) {
    Links *links = &world->links;
    Indices *found = &world->found;
    grid_search(&world->wall_grid, fence, found);
    if (found->count + ball->pieces.count == 0) return;
    for (int32_t i = 0; i < found->count; i++)
        piece_at(world, found->items[i])->marked = true;

    for (int32_t i = ball->pieces.count - 1; i >= 0; i--) {
        Link *link = link_at(links, &ball->pieces, i);
        Piece *piece = piece_at(world, link->other);
        if (!piece->marked) neighbours_drop_piece(world, ball, link);
        piece->marked = false;
    }
    for (int32_t i = 0; i < found->count; i++) {
        Piece *piece = piece_at(world, found->items[i]);
        if (!piece->marked) continue;
        piece->marked = false;
        if (links_reserve(links, &ball->pieces)) {
            links_append(links, &ball->pieces, found->items[i]);
        } else {
            world->starved = true;
        }
    }
}

static void shrink_links(World *world, Ball *ball) {
    if (ball->neighbours.block != NONE)
        links_shrink(&world->links, &ball->neighbours, OWN_NEIGHBOURS);
    if (ball->pieces.block != NONE) links_shrink(&world->links, &ball->pieces, OWN_PIECES);
}

void neighbours_look(World *world, Ball *ball, Extent needed) {
    Extent fence = fence_around(ball, needed);
    ball->short_sighted = false;
    grid_unfile(&world->ball_grid, index_of(world, ball));
    look_for_balls(world, ball, fence);
    look_for_pieces(world, ball, fence);
    grid_file(&world->ball_grid, index_of(world, ball), fence);
    shrink_links(world, ball);
    world->looks_since_sort++;
    ball->must_look = world->starved;
}

void neighbours_tighten(World *world, Ball *ball) {
    Extent fence = fence_of(world, ball);
    double excess =
        -(fence[0] + fence[1] + fence[2] + fence[3]) - 4 * (1 + FENCE_MARGIN) * ball->radius;
    double wanted = 2 * FENCE_TICKS * TICK * magnitude(ball->velocity);
    if (excess > wanted + ball->radius)
        neighbours_look(world, ball, extent_around(ball->position, ball->radius));
}

void neighbours_forget(World *world, Ball *ball) {
    Links *links = &world->links;
    while (ball->neighbours.count)
        drop_neighbour(world, ball, link_at(links, &ball->neighbours, 0));
    while (ball->pieces.count)
        neighbours_drop_piece(world, ball, link_at(links, &ball->pieces, 0));
    shrink_links(world, ball);
    grid_unfile(&world->ball_grid, index_of(world, ball));
    ball->must_look = true;
}

// The logarithm is taken as straight between powers of two, which needs no library function.
void neighbours_count_radius(World *world, double radius, int times) {
    int exponent = 0;
    double fraction = frexp(radius, &exponent);
    world->radius_log_sum += times * (int64_t)(OCTAVE * (exponent + 2 * fraction - 1));
}

double typical_radius(const World *world) {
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
}
