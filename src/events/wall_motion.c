#include "events/wall_motion.h"

#include "broadphase/neighbours.h"
#include "broadphase/pieces.h"
#include "crowd/wake.h"
#include "events/classify.h"
#include "motion/motion.h"
#include "motion/mover.h"
#include "state/contacts.h"

static bool has_changed_under(const World *world, const Piece *piece) {
    const Wall *wall = wall_of(world, piece);
    return wall->mover != NONE && mover_of(world, wall)->has_changed;
}

static void drop_departed_pieces(World *world, Ball *ball) {
    for (int32_t i = ball->near.pieces.count - 1; i >= 0; i--) {
        Pair *pair = pair_at(&world->pairs, &ball->near.pieces, i);
        if (!aabbs_overlap(piece_at(world, pair->other)->aabb, fat_aabb_of(world, ball)))
            neighbours_drop_piece(world, ball, pair);
    }
}

// A flying or riding ball looks at its walls as each tick opens. A member's course lasts longer,
// and a ball at rest never looks.
static bool must_look_again(const World *world, const Ball *ball, const Pair *pair) {
    const Piece *piece = piece_at(world, pair->other);
    bool is_free = ball->regime == FLYING || ball->regime == RIDING;
    if (is_free) return world->tick_open && has_changed_under(world, piece);
    if (ball->regime == CROWDED && body_of(world, ball) == NO_BODY) return false;
    if (ball->regime == CROWDED && has_changed_under(world, piece)) return true;
    Approach approach;
    return piece->moves && !is_in_solver(world, pair) &&
           nears_moving_piece(world, ball, pair->other, &approach);
}

static void alert_ball(World *world, Ball *ball) {
    bool looks = false;
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces)
        looks = looks || must_look_again(world, ball, pair);
    world->work += ball->near.pieces.count;
    if (looks && !is_awake(ball)) {
        wake(world, ball);
    } else if (looks) {
        motion_advance(world, ball);
        replan_later(world, ball);
    }
    drop_departed_pieces(world, ball);
}

// Balls are told in order of age, which unlike the order of the slots owes nothing to far bodies.
static void alert_balls(World *world, Indices by_age) {
    for (int32_t i = 0; i < by_age.count; i++) {
        Ball *ball = ball_at(world, by_age.items[i]);
        if (ball->near.pieces.count > 0) alert_ball(world, ball);
    }
    world->work += by_age.count / 8;
}

// Schedules the end of the path that the wall starts now, and files the wall for as long as that
// path lasts in this tick. Returns whether there is anything to tell the balls.
static bool plan_path(World *world, const Mover *mover) {
    const Wall *wall = &world->walls.items[mover->wall];
    double until = mover_changes_at(mover);
    if (until < world->tick - TICK_SNAP)
        timers_push(&world->wall_changes,
                    (Timer){.time = until, .id = wall->definition.id, .index = mover->wall});
    if (mover->since != world->now || !(mover->has_changed || is_moving(&mover->frame)))
        return false;
    pieces_file(world, wall, smaller(until + TICK_SNAP, world->tick) - world->now);
    pieces_pair(world, wall);
    return true;
}

void wall_motion_plan(World *world) {
    bool has_news = false;
    world->wall_changes.count = 0;
    world->walls_move = is_any_wall_moving(world);
    for (int32_t i = 0; i < world->movers.count; i++)
        has_news |= plan_path(world, &world->movers.items[i]);
    if (has_news) alert_balls(world, world->by_age);
    for (int32_t i = 0; i < world->movers.count; i++)
        world->movers.items[i].has_changed = false;
}

// Adds to `balls` those that may be paired with the movers' pieces, and puts all in order of age.
static void gather_balls(World *world, Indices movers, Indices *balls) {
    GridNode *nodes = world->ball_grid.nodes.items;
    for (int32_t i = 0; i < balls->count; i++)
        nodes[balls->items[i]].marked = true;
    Indices found = scratch_take(&world->scratch, world->balls.count + 1);
    for (int32_t i = 0; i < movers.count; i++) {
        const Wall *wall = &world->walls.items[world->movers.items[movers.items[i]].wall];
        for (int32_t piece = 0; piece < wall->piece_count; piece++) {
            grid_search(&world->ball_grid, piece_at(world, wall->first_piece + piece)->aabb,
                        &found);
            for (int32_t k = 0; k < found.count; k++) {
                if (!nodes[found.items[k]].marked) PUSH(*balls) = found.items[k];
                nodes[found.items[k]].marked = true;
            }
            world->work += 1 + found.count / 4;
        }
    }
    scratch_return(&world->scratch, found);
    for (int32_t i = 0; i < balls->count; i++)
        nodes[balls->items[i]].marked = false;
    indices_sort(*balls, world->ball_ids.items);
}

void wall_motion_change(World *world) {
    Mover *movers = world->movers.items;
    Indices due = scratch_take(&world->scratch, world->movers.count);
    while (timers_first_time(&world->wall_changes) <= world->now) {
        int32_t mover = world->walls.items[timers_pop(&world->wall_changes).index].mover;
        if (mover == NONE) continue; // The wall has broken.
        movers[mover].has_changed = true;
        PUSH(due) = mover;
    }
    Indices balls = scratch_take(&world->scratch, world->balls.count);
    // A ride is worked out from its wall's motion, so it must end before that changes.
    gather_balls(world, due, &balls);
    alert_balls(world, balls);
    for (int32_t i = 0; i < due.count; i++) {
        mover_advance(world, &movers[due.items[i]]);
        plan_path(world, &movers[due.items[i]]);
    }
    world->walls_move = is_any_wall_moving(world);
    gather_balls(world, due, &balls);
    alert_balls(world, balls);
    for (int32_t i = 0; i < due.count; i++)
        movers[due.items[i]].has_changed = false;
    scratch_return(&world->scratch, balls);
    scratch_return(&world->scratch, due);
}
