#include "predict.h"

#include "crowd.h"
#include "motion.h"
#include "queue.h"
#include "survey.h"

static void offer(Ball *ball, double time, EventKind kind, int32_t partner, uint32_t version) {
    if (time < ball->event.time) {
        ball->event = (Event){time, partner, version, ball->event.slot, (uint8_t)kind};
    }
}

void predict_pair(World *world, Ball *ball, const Ball *other) {
    double now = world->now;
    Path own = ball_path(ball, now);
    Path theirs = ball_path(other, now);
    Sweep relative = {
        .path = {own.position, subtract(own.velocity, theirs.velocity),
                 subtract(own.acceleration, theirs.acceleration)},
        .radius = ball->radius + other->radius,
        .horizon = smaller(path_end(world, ball), path_end(world, other)) - now,
        .drift = ball->drift + other->drift,
    };
    if (relative.drift > 0) {
        relative.age = now - smaller(ball->drift > 0 ? ball->since : now,
                                     other->drift > 0 ? other->since : now);
    }
    if (!sweep_may_reach(&relative, theirs.position)) return;
    relative.skin = ball_skin(ball) + ball_skin(other);
    double time = now + sweep_point(&relative, theirs.position);
    offer(ball, time, HITS_BALL, index_of(world, other), other->version);
}

// A ride cannot strike the piece that it is on, nor the tips at that piece's ends.
static bool is_underfoot(const World *world, const Ball *ball, Vec tip) {
    if (ball->regime != RIDING) return false;
    const Piece *ridden = piece_at(world, ball->ride.piece);
    return same_point(tip, ridden->start) || (!ball->ride.on_tip && same_point(tip, ridden->end));
}

void predict_piece(World *world, Ball *ball, const Sweep *sweep, int32_t index) {
    const Piece *piece = piece_at(world, index);
    if (ball->regime != RIDING || ball->ride.piece != index || ball->ride.on_tip) {
        offer(ball, world->now + sweep_face(sweep, piece), HITS_FACE, index, 0);
    }
    if (piece->shape != PIECE_CIRCLE && sweep_may_reach(sweep, piece->start) &&
        !is_underfoot(world, ball, piece->start)) {
        offer(ball, world->now + sweep_point(sweep, piece->start), HITS_TIP, index, 0);
    }
}

static void predict_walls(World *world, Ball *ball) {
    if (ball->pieces.count == 0) return;
    Sweep sweep = ball_sweep(ball, world->now, ball->until);
    Extent swept = sweep_extent(&sweep);
    FOR_EACH_LINK (link, world->links, ball->pieces) {
        if (extents_meet(piece_at(world, link->other)->extent, swept)) {
            predict_piece(world, ball, &sweep, link->other);
        }
    }
}

// Awake balls before `first` have looked at this one already.
static void predict_from(World *world, Ball *ball, int32_t first) {
    ball->event.kind = PATH_ENDS;
    ball->event.time = ball->until;
    if (ball->regime == CROWDED) {
        survey_member(world, ball, first);
    } else {
        predict_walls(world, ball);
        FOR_EACH_LINK (link, world->links, ball->neighbours) {
            Ball *other = ball_at(world, link->other);
            if (link->other < first && is_awake(other)) continue;
            if (other->regime == CROWDED) {
                survey_passer_by(world, ball, other);
            } else {
                predict_pair(world, ball, other);
            }
        }
    }
    queue_update(world, ball);
}

void predict(World *world, Ball *ball) {
    if (is_awake(ball)) predict_from(world, ball, 0);
}

void predict_all(World *world) {
    for (int32_t i = 0; i < world->awake.count; i++) {
        int32_t index = world->awake.items[i];
        predict_from(world, ball_at(world, index), index);
    }
}

void replan(World *world, Ball *ball) {
    if (ball->regime == CROWDED) {
        crowd_steer(world, ball);
    } else if (is_awake(ball)) {
        motion_plan(world, ball);
    }
}
