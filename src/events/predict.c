#include "events/predict.h"

#include "motion/support.h"
#include "state/queue.h"

// Of two meetings at the very same time, the one with a wall or an older ball comes first.
static int64_t rank_of_meeting(const World *world, EventKind kind, int32_t partner) {
    return kind == HITS_BALL ? ball_at(world, partner)->id : (int64_t)partner - INT32_MAX;
}

static void offer(const World *world, Ball *ball, double time, EventKind kind, int32_t partner) {
    Event *event = &ball->event;
    if (time > event->time) return;
    bool is_impact = event->kind != PATH_ENDS;
    if (time == event->time && (!is_impact || rank_of_meeting(world, event->kind, event->partner) <=
                                                  rank_of_meeting(world, kind, partner))) {
        return;
    }
    event->time = time;
    event->kind = (uint8_t)kind;
    event->partner = partner;
    event->version = kind == HITS_BALL ? ball_at(world, partner)->version : 0;
}

// Foresees the meeting of two balls whose paths hold from `start` to `end`.
INLINE void predict_paths(World *world, Ball *ball, const Ball *other, Path own, Path theirs,
                          double start, double end) {
    Sweep relative = {
        .path = {subtract(own.position, theirs.position), subtract(own.velocity, theirs.velocity),
                 subtract(own.acceleration, theirs.acceleration)},
        .radius = ball->radius + other->radius,
        .horizon = end - start,
        .drift = ball->drift + other->drift,
        .age = start - smaller(ball->since, other->since),
    };
    if (!sweep_may_reach(&relative, (Vec){0, 0})) return;
    // A copy, so that the test above can keep the original in registers.
    Sweep sweep = relative;
    if (sweep.drift > 0) {
        sweep.age = start - smaller(ball->drift > 0 ? ball->since : start,
                                    other->drift > 0 ? other->since : start);
    }
    sweep.skin = ball_skin(ball) + ball_skin(other);
    offer(world, ball, start + sweep_point(&sweep, (Vec){0, 0}), HITS_BALL, index_of(world, other));
}

// A ride cannot strike the piece that it is on, nor the tips at that piece's ends.
static bool is_tip_underfoot(const World *world, const Ball *ball, const Piece *piece) {
    if (ball->regime != RIDING) return false;
    const Piece *ridden = piece_at(world, ball->ride.piece);
    if (piece->wall != ridden->wall && (piece->moves || ridden->moves)) return false;
    return same_point(piece->start, ridden->start) ||
           (!ball->ride.on_tip && same_point(piece->start, ridden->end));
}

static double sweep_moving_piece(World *world, const Sweep *sweep, double start, int32_t index,
                                 bool on_tip) {
    Piece posed;
    const Piece *piece = piece_when(world, index, start, &posed);
    Frame frame = frame_of(world, piece, start);
    return sweep_moving(sweep, piece, &frame, on_tip, &world->work);
}

static void predict_piece(World *world, Ball *ball, const Sweep *sweep, double start,
                          int32_t index) {
    const Piece *piece = piece_at(world, index);
    if (ball->regime != RIDING || ball->ride.piece != index || ball->ride.on_tip) {
        double wait = piece->moves ? sweep_moving_piece(world, sweep, start, index, false)
                                   : sweep_face(sweep, piece);
        offer(world, ball, start + wait, HITS_FACE, index);
    }
    if ((piece->moves || sweep_may_reach(sweep, piece->start)) &&
        !is_tip_underfoot(world, ball, piece)) {
        double wait = piece->moves ? sweep_moving_piece(world, sweep, start, index, true)
                                   : sweep_tip(sweep, piece);
        Piece posed;
        if (wait < INFINITY &&
            !is_tip_hidden(world, ball, piece_when(world, index, start + wait, &posed),
                           path_at(&sweep->path, wait), start + wait))
            offer(world, ball, start + wait, HITS_TIP, index);
    }
    world->work++;
}

// ---- Candidates --------------------------------------------------------------------------------

static void predict_candidate(World *world, Ball *ball, Candidate candidate) {
    double end = world->crowd.until;
    double start = larger(end - world->substep, ball->since);
    if (candidate.is_piece) {
        Sweep sweep = {
            path_of(world, ball, start), ball->radius, end - start, ball_skin(ball), 0, 0};
        predict_piece(world, ball, &sweep, start, candidate.other);
        return;
    }
    const Ball *other = ball_at(world, candidate.other);
    start = larger(start, other->since);
    end = smaller(end, smaller(ball->until, other->until));
    predict_paths(world, ball, other, path_of(world, ball, start), path_of(world, other, start),
                  start, end);
}

static void look_at(World *world, Candidate candidate) {
    Ball *ball = ball_at(world, candidate.ball);
    double before = ball->event.time;
    predict_candidate(world, ball, candidate);
    if (ball->event.time < before) queue_update(world, ball);
}

static void watch(World *world, Candidate candidate) {
    if (!ROOM_IN_STEP(world, world->crowd.candidates)) return;
    PUSH(world->crowd.candidates) = candidate;
    if (world->crowd.until > larger(world->now, candidate.from)) look_at(world, candidate);
}

// Seconds until the ball next looks at its neighbours itself.
static double seconds_planned(const World *world, const Ball *ball) {
    if (ball->regime == CROWDED) return course_seconds(world, body_of(world, ball));
    return is_motionless(ball) ? INFINITY : world->tick - world->now;
}

void watch_ball(World *world, const Ball *ball, const Ball *other) {
    Path own = path_of(world, ball, world->now);
    Path theirs = path_of(world, other, world->now);
    double left = smaller(seconds_planned(world, ball), seconds_planned(world, other));
    double reach = (ball->radius + other->radius) * (1 + 2 * CROWD_SLACK) +
                   magnitude(subtract(own.acceleration, theirs.acceleration)) * square(left) / 2;
    double wait = time_to_near(subtract(own.position, theirs.position),
                               subtract(own.velocity, theirs.velocity), reach);
    if (wait > left) return;
    // A ball at rest has no events of its own.
    if (ball->regime != CROWDED && is_motionless(ball)) {
        const Ball *member = other;
        other = ball;
        ball = member;
    }
    watch(world, (Candidate){index_of(world, ball), index_of(world, other), ball->version,
                             other->version, (float)(world->now + wait), false});
}

void watch_piece(World *world, const Ball *member, int32_t piece) {
    watch(world, (Candidate){index_of(world, member), piece, member->version, 0, 0, true});
}

void predict_candidates(World *world) {
    Crowd *crowd = &world->crowd;
    int32_t kept = 0;
    for (int32_t i = 0; i < crowd->candidates.count; i++) {
        Candidate candidate = crowd->candidates.items[i];
        if (candidate.from >= crowd->until) {
            crowd->candidates.items[kept++] = candidate;
            continue;
        }
        Ball *ball = ball_at(world, candidate.ball);
        if (ball->version != candidate.version) continue;
        if (!candidate.is_piece &&
            ball_at(world, candidate.other)->version != candidate.other_version) {
            continue;
        }
        crowd->candidates.items[kept++] = candidate;
        look_at(world, candidate);
    }
    world->work += crowd->candidates.count / 2;
    crowd->candidates.count = kept;
}

static bool looks_each_tick(const Ball *ball) {
    return ball->regime == FLYING || ball->regime == RIDING;
}

void candidates_carry_over(World *world) {
    Crowd *crowd = &world->crowd;
    int32_t kept = 0;
    for (int32_t i = 0; i < crowd->candidates.count; i++) {
        Candidate candidate = crowd->candidates.items[i];
        if (looks_each_tick(ball_at(world, candidate.ball))) continue;
        if (!candidate.is_piece && looks_each_tick(ball_at(world, candidate.other))) continue;
        candidate.from -= (float)world->tick;
        crowd->candidates.items[kept++] = candidate;
    }
    crowd->candidates.count = kept;
}

// ---- Flying and riding balls -------------------------------------------------------------------

static void predict_walls(World *world, Ball *ball, Aabb swept) {
    Sweep sweep = ball_sweep(ball, ball->since, ball->until);
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        if (aabbs_overlap(piece_at(world, pair->other)->aabb, swept)) {
            predict_piece(world, ball, &sweep, ball->since, pair->other);
        }
    }
}

// A bit for each of up to 32 pairs whose ball is within reach. With no branch in the loop, none is
// mispredicted.
INLINE uint32_t pairs_in_reach(const World *world, const Pair *pairs, int32_t count, Aabb swept) {
    uint32_t bits = 0;
    for (int32_t i = 0; i < count; i++)
        bits |= (uint32_t)aabbs_overlap(world->swept_aabbs.items[pairs[i].other], swept) << i;
    return bits;
}

static void predict_pairs(World *world, Ball *ball, const Pair *pairs, uint32_t bits) {
    for (; bits; bits &= bits - 1) {
        const Ball *other = ball_at(world, pairs[__builtin_ctz(bits)].other);
        if (other->regime == CROWDED) {
            watch_ball(world, ball, other);
            continue;
        }
        double start = larger(ball->since, other->since);
        predict_paths(world, ball, other, ball_path(ball, start), ball_path(other, start), start,
                      smaller(ball->until, other->until));
    }
}

void predict(World *world, Ball *ball) {
    Aabb swept = world->swept_aabbs.items[index_of(world, ball)];
    predict_nothing(ball);
    if (ball->near.pieces.count > 0) predict_walls(world, ball, swept);
    for (int32_t first = 0; first < ball->near.balls.count; first += 32) {
        const Pair *pairs = pair_at(&world->pairs, &ball->near.balls, first);
        int32_t count = ball->near.balls.count - first;
        predict_pairs(world, ball, pairs,
                      pairs_in_reach(world, pairs, count < 32 ? count : 32, swept));
    }
    if (ball->event.time < world->tick || ball->event.queued) queue_update(world, ball);
}
