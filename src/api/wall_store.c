#include "api/wall_store.h"

#include "broadphase/pieces.h"
#include "crowd/wake.h"
#include "geometry/outline.h"

bool wall_build(World *world, const CaromWall *definition, bool is_mobile, Wall *wall) {
    *wall = (Wall){.definition = *definition,
                   .surface = surface_from(definition->surface),
                   .first_point = world->points.count,
                   .first_piece = world->pieces.count,
                   .first_node = world->wall_grid.nodes.count,
                   .mover = NONE};
    wall->definition.points = NULL;
    int32_t point_count = wall->definition.point_count =
        definition->is_arc ? 0 : definition->point_count;
    if (!outline_append(&world->pieces, definition)) return false;
    wall->piece_count = world->pieces.count - wall->first_piece;
    for (int32_t i = wall->first_piece; i < world->pieces.count; i++)
        wall->node_count += piece_at(world, i)->box_count;

    // The points may be the world's own, from a read, and growing would move them.
    uintptr_t offset = (uintptr_t)definition->points - (uintptr_t)world->points.items;
    bool are_own = offset < (uintptr_t)world->points.count * sizeof(CaromVector);
    if (!grid_reserve(&world->wall_grid, wall->node_count) ||
        !reserve_scratch(world, world->balls.count, (int64_t)wall->first_node + wall->node_count,
                         world->sensors.zones.count) ||
        !RESERVE_MORE(world->points, (1 + is_mobile) * (int64_t)point_count) ||
        !RESERVE_MORE(world->pieces, is_mobile ? wall->piece_count : 0) ||
        !RESERVE_MORE(world->movers, is_mobile) ||
        !RESERVE(world->wall_changes, world->movers.capacity)) {
        world->pieces.count = wall->first_piece;
        return false;
    }
    const CaromVector *points =
        are_own ? world->points.items + offset / sizeof(CaromVector) : definition->points;
    for (int32_t i = 0; i < (1 + is_mobile) * point_count; i++)
        PUSH(world->points) = points[i % point_count];
    for (int32_t i = 0; is_mobile && i < wall->piece_count; i++)
        PUSH(world->pieces) = *piece_at(world, wall->first_piece + i);
    return true;
}

static void disturb_balls_in(World *world, Aabb aabb) {
    Indices found = scratch_take(&world->scratch, world->balls.count + 1);
    grid_search(&world->ball_grid, aabb, &found);
    for (int32_t i = 0; i < found.count; i++) {
        Ball *ball = ball_at(world, found.items[i]);
        if (!is_awake(ball)) wake(world, ball);
        ball->near.stale = true;
    }
    scratch_return(&world->scratch, found);
}

void wall_install(World *world, const Wall *wall) {
    CaromSide solid_side = wall->definition.solid_side;
    Grid *grid = &world->wall_grid;
    for (int32_t i = 0; i < copies_of(wall) * wall->piece_count; i++) {
        Piece *piece = piece_at(world, wall->first_piece + i);
        piece->wall = (int32_t)(wall - world->walls.items);
        piece->open_side =
            (int8_t)((solid_side == CAROM_LEFT_SIDE) - (solid_side == CAROM_RIGHT_SIDE));
        for (int k = 0; i < wall->piece_count && k < piece->box_count; k++)
            grid_append(grid, wall->first_piece + i);
    }
    pieces_file(world, wall, 0);
    for (int32_t i = 0; i < wall->node_count; i++)
        disturb_balls_in(world, grid->nodes.items[wall->first_node + i].aabb);
}

// Every array keeps the order in which walls were built, so one pass over the pieces moves each
// wall's parts down together. `moved_to` receives the new index of each piece.
static void close_gaps(World *world, int32_t *moved_to) {
    Grid *grid = &world->wall_grid;
    int32_t old_count = world->pieces.count;
    world->pieces.count = world->points.count = grid->nodes.count = 0;
    for (int32_t i = 0; i < old_count;) {
        if (piece_at(world, i)->wall == NONE) {
            i++;
            continue;
        }
        Wall *wall = wall_of(world, piece_at(world, i));
        Wall old = *wall;
        wall->first_piece = world->pieces.count;
        wall->first_point = world->points.count;
        wall->first_node = grid->nodes.count;
        for (int32_t k = 0; k < copies_of(wall) * old.piece_count; k++, i++) {
            moved_to[i] = world->pieces.count;
            PUSH(world->pieces) = *piece_at(world, i);
        }
        for (int32_t k = 0; k < copies_of(wall) * old.definition.point_count; k++) {
            PUSH(world->points) = world->points.items[old.first_point + k];
        }
        for (int32_t k = 0; k < old.node_count; k++) {
            GridNode node = grid->nodes.items[old.first_node + k];
            node.item = moved_to[node.item];
            PUSH(grid->nodes) = node;
        }
    }
    grid_refile(grid);
}

void walls_compact(World *world) {
    if (world->removed_parts <= (world->pieces.count + (int64_t)world->points.count) / 2) return;
    world->removed_parts = 0;
    Indices moved_to = scratch_take(&world->scratch, world->pieces.count);
    close_gaps(world, moved_to.items);
    for (int32_t i = 0; i < world->balls.count; i++) {
        Ball *ball = ball_at(world, i);
        FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces)
            pair->other = moved_to.items[pair->other];
        if (ball->regime != STILL || ball->ride.load + ball->ride.other_load == 0) continue;
        ball->ride.piece = moved_to.items[ball->ride.piece];
        ball->ride.other_piece = moved_to.items[ball->ride.other_piece];
    }
    scratch_return(&world->scratch, moved_to);
    int32_t kept = 0;
    for (int32_t i = 0; i < world->walls.count; i++) {
        Wall wall = world->walls.items[i];
        if (wall.removed) continue;
        for (int32_t k = 0; k < copies_of(&wall) * wall.piece_count; k++)
            piece_at(world, wall.first_piece + k)->wall = kept;
        if (wall.mover != NONE) mover_of(world, &wall)->wall = kept;
        world->walls.items[kept++] = wall;
    }
    world->walls.count = kept;
}
