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
static void alert_balls(World *world) {
    for (int32_t age = 0; age < world->by_age.count; age++) {
        Ball *ball = ball_by_age(world, age);
        if (ball->near.pieces.count > 0) alert_ball(world, ball);
    }
    world->work += world->by_age.count / 8;
}

// Files the walls that start a new path now, for as long as that path lasts in this tick.
void wall_motion_plan(World *world) {
    bool has_news = false;
    world->walls_move = false;
    world->next_wall_change = INFINITY;
    for (int32_t i = 0; i < world->movers.count; i++) {
        const Mover *mover = &world->movers.items[i];
        double until = mover_changes_at(mover);
        if (until < world->tick - TICK_SNAP)
            world->next_wall_change = smaller(world->next_wall_change, until);
        world->walls_move |= is_moving(&mover->frame);
        if (mover->since != world->now || !(mover->has_changed || is_moving(&mover->frame)))
            continue;
        const Wall *wall = &world->walls.items[mover->wall];
        pieces_file(world, wall, smaller(until + TICK_SNAP, world->tick) - world->now);
        pieces_pair(world, wall);
        has_news = true;
    }
    if (has_news) alert_balls(world);
    for (int32_t i = 0; i < world->movers.count; i++)
        world->movers.items[i].has_changed = false;
}

void wall_motion_change(World *world) {
    for (int32_t i = 0; i < world->movers.count; i++) {
        Mover *mover = &world->movers.items[i];
        mover->has_changed = mover_changes_at(mover) <= world->now;
    }
    // A ride is worked out from its wall's motion, so it must end before that changes.
    alert_balls(world);
    for (int32_t i = 0; i < world->movers.count; i++) {
        if (world->movers.items[i].has_changed) mover_advance(world, &world->movers.items[i]);
    }
    wall_motion_plan(world);
}
