#include "events/wall_removal.h"

#include "broadphase/neighbours.h"
#include "crowd/wake.h"
#include "motion/motion.h"

// Within a tick, an awake ball's path may rest on the piece or lead to it, and so ends here.
static void end_path_now(World *world, Ball *ball) {
    motion_advance(world, ball);
    if (ball->regime == RIDING) set_regime(ball, FLYING);
    ball->unsettled = true;
    replan_later(world, ball);
}

// Unpairs the piece from the ball, and wakes the ball if it may have rested on it.
static void take_from(World *world, Ball *ball, int32_t index) {
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        if (pair->other != index) continue;
        if (ball->regime == STILL || pair->contact != NONE) wake(world, ball);
        if (world->tick_open && is_awake(ball)) end_path_now(world, ball);
        restart_calm(ball);
        neighbours_drop_piece(world, ball, pair);
        return;
    }
}

static void drop_mover(World *world, int32_t index) {
    Mover last = world->movers.items[--world->movers.count];
    world->movers.items[index] = last;
    world->walls.items[last.wall].mover = index;
}

void wall_uninstall(World *world, Wall *wall) {
    for (int32_t i = 0; i < wall->node_count; i++) {
        grid_unfile(&world->wall_grid, wall->first_node + i);
    }
    for (int32_t i = wall->first_piece; i < wall->first_piece + wall->piece_count; i++) {
        Indices found = scratch_take(&world->scratch, world->balls.count + 1);
        grid_search(&world->ball_grid, piece_at(world, i)->aabb, &found);
        for (int32_t k = 0; k < found.count; k++)
            take_from(world, ball_at(world, found.items[k]), i);
        scratch_return(&world->scratch, found);
        world->work += 1 + found.count / 4;
    }
    for (int32_t i = 0; i < copies_of(wall) * wall->piece_count; i++)
        piece_at(world, wall->first_piece + i)->wall = NONE;
    world->removed_parts +=
        copies_of(wall) * ((int64_t)wall->piece_count + wall->definition.point_count);
    if (wall->mover != NONE) drop_mover(world, wall->mover);
    wall->mover = NONE;
}

void wall_remove(World *world, Wall *wall) {
    wall_uninstall(world, wall);
    wall->removed = true;
}
