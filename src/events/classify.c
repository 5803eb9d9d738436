#include "events/classify.h"

#include "broadphase/neighbours.h"
#include "crowd/depenetration.h"
#include "crowd/members.h"
#include "crowd/wake.h"
#include "crowd/wall_guard.h"
#include "events/predict.h"
#include "impacts/hardness.h"
#include "solver/ball_contacts.h"
#include "solver/wall_contacts.h"
#include "state/contacts.h"
#include "state/queue.h"

// Radii that a course covers, and the fewest substeps that it lasts however fast the member is.
#define COURSE_LENGTH 1.4
#define SHORTEST_COURSE 3

// A course lasts until the crowd is built afresh, or for a shorter time if it is fast.
static void choose_course_length(World *world, const Ball *ball) {
    double most = (ticks_to_rebuild(world) + 1) * SUBSTEPS - world->crowd.substeps_done;
    double covered = COURSE_LENGTH * ball->radius / (magnitude(ball->velocity) * world->substep);
    solver_state_at(&world->crowd, body_of(world, ball))->course_left =
        (int8_t)smaller(larger(covered, SHORTEST_COURSE), most);
}

// ---- Walls -------------------------------------------------------------------------------------

// Whether a ball stays behind the piece's tip, or beyond its end, all along a move from which it
// may stray by `slack`. Then some other piece is always nearer.
static bool passes_beside(const Piece *piece, Vec position, Vec move, double slack) {
    if (piece->shape == PIECE_CIRCLE) return false;
    Vec from_start = subtract(position, piece->start);
    double past_tip = dot(from_start, piece->arrival) + larger(dot(move, piece->arrival), 0);
    double past_start = dot(from_start, piece->direction) + larger(dot(move, piece->direction), 0);
    double past_end = dot(subtract(position, piece->end), piece->end_direction) +
                      smaller(dot(move, piece->end_direction), 0);
    double at_tip = dot(from_start, piece->direction) + smaller(dot(move, piece->direction), 0);
    return larger(past_tip, past_start) < -slack || smaller(past_end, at_tip) > slack;
}

// Whether a straight course comes within `slack` of touching a piece that stands still.
INLINE bool course_nears(const Piece *piece, Path course, double seconds, double radius,
                         double slack, Approach *approach) {
    Vec position = course.position;
    if (passes_beside(piece, position, scale(course.velocity, seconds), slack)) return false;
    Touch touch = piece->shape == PIECE_DOT ? piece_tip_touch(piece, position)
                                            : piece_face_touch(piece, position);
    // The distance from a line, or from the outside of a circle, falls no faster than it does now.
    bool is_hollow = piece->curvature != 0 && touch.bend <= 0;
    double fastest =
        is_hollow ? length(course.velocity) : larger(-dot(course.velocity, touch.normal), 0);
    if (touch.distance - fastest * seconds > radius + slack) return false;
    if (piece_tip_faces(piece, position)) touch = piece_tip_touch(piece, position);
    *approach = (Approach){-dot(course.velocity, touch.normal), touch.distance - radius};
    return true;
}

// The course is taken as the piece sees it, which if it turns is no longer straight.
bool nears_moving_piece(const World *world, const Ball *ball, int32_t index, Approach *approach) {
    Piece posed;
    const Piece *piece = piece_when(world, index, world->now, &posed);
    Frame frame = frame_of(world, piece, world->now);
    Path course = path_of(world, ball, world->now);
    double seconds = world->tick - world->now;
    if (ball->regime == CROWDED)
        seconds = smaller(seconds, course_seconds(world, body_of(world, ball)));
    double travel = magnitude(subtract(course.velocity, frame.velocity)) * seconds;
    course.velocity = subtract(course.velocity, velocity_at(&frame, course.position));
    double turn = fabs(frame.spin) * seconds;
    double stray = turn * (magnitude(course.velocity) * seconds + travel * (1 + turn / 3)) / 2;
    double slack = CROWD_SLACK * ball->radius + stray;
    return course_nears(piece, course, seconds, ball->radius, slack, approach);
}

static bool nears_piece(const World *world, const Ball *member, int32_t index, Approach *approach) {
    const Piece *piece = piece_at(world, index);
    if (!aabbs_overlap(piece->aabb, world->swept_aabbs.items[index_of(world, member)]))
        return false;
    if (piece->moves) return nears_moving_piece(world, member, index, approach);
    Path course = {member->position, member->velocity, {0, 0}};
    return course_nears(piece, course, course_seconds(world, body_of(world, member)),
                        member->radius, CROWD_SLACK * member->radius, approach);
}

// Every touch of a bumper is an impact, but a ball that was put inside one is eased out.
static bool strikes_piece(const World *world, const Ball *member, const Piece *piece,
                          Approach approach) {
    if (wall_of(world, piece)->definition.kick > 0 && !has_collapsed(member)) {
        return approach.speed > 0 || approach.gap > -WALL_SLOP * member->radius;
    }
    return is_hard(world, member, member, approach.speed,
                   surface_on(world, member, piece).restitution);
}

// Covers the member's course, and gives the solver the walls on it that it meets gently. Returns
// whether there are others.
static bool classify_walls(World *world, Ball *member) {
    Lanes move = both_ways(scale(member->velocity, course_seconds(world, body_of(world, member))));
    double radius = (1 + CROWD_SLACK) * member->radius;
    neighbours_sweep(world, member, aabb_swept(member->position, move, radius));
    bool strikes = false;
    SolverState *state = solver_state_at(&world->crowd, body_of(world, member));
    state->near_wall = false;
    FOR_EACH_PAIR (pair, world->pairs, member->near.pieces) {
        Approach approach;
        bool nears = nears_piece(world, member, pair->other, &approach);
        state->near_wall |= nears;
        if (nears && !strikes_piece(world, member, piece_at(world, pair->other), approach)) {
            if (!is_in_solver(world, pair)) wall_contacts_add(world, member, pair);
        } else {
            strikes |= nears;
            // The solver, which notices this for its own walls, will not see this one.
            state->needs_sweep |= nears && approach.gap < (SWEPT_WITHIN - 1) * member->radius;
            contact_release_piece(world, pair);
        }
    }
    world->work += member->near.pieces.count / 2;
    return strikes;
}

// As classify_walls, and also guards the member from the walls that it could cross before the
// solver next sees it. Its path ends early if it would take its core to one.
static bool keep_clear_of_walls(World *world, Ball *ball) {
    bool strikes = classify_walls(world, ball);
    double seconds = world->crowd.until - world->now;
    if (seconds <= 0 || ball->near.pieces.count == 0) return strikes;

    Vec before = ball->velocity;
    bool has_way_out = project_off_walls(world, ball, seconds);
    if (!same_point(ball->velocity, before)) {
        // The solver works in floats, so the velocity that is swept has to be one that it can hold.
        ball->velocity = (Vec){(float)ball->velocity.x, (float)ball->velocity.y};
        member_take_motion(world, ball);
        strikes = classify_walls(world, ball);
    }
    double wait = time_to_core(world, ball, seconds);
    ball->event.time = smaller(ball->event.time, world->now + wait);
    solver_state_at(&world->crowd, body_of(world, ball))->crushed =
        !has_way_out || (wait < INFINITY && ball->chatter.stall >= STALL_HOPELESS);
    return strikes;
}

static void watch_walls(World *world, const Ball *member) {
    Aabb swept = world->swept_aabbs.items[index_of(world, member)];
    FOR_EACH_PAIR (pair, world->pairs, member->near.pieces) {
        if (!is_in_solver(world, pair) &&
            aabbs_overlap(piece_at(world, pair->other)->aabb, swept)) {
            watch_piece(world, member, pair->other);
        }
    }
}

// ---- Balls -------------------------------------------------------------------------------------

// A ball that a member overlaps must join it, to be eased apart.
static void classify_outsider(World *world, const Ball *member, Pair *pair) {
    Ball *other = ball_at(world, pair->other);
    if (pair->contact != NONE && may_lean_on(world, member, other)) {
        ball_contacts_add(world, member, pair);
        other->unweighed = world->crowd.has_unweighed = true;
        return;
    }
    if (pair->contact != NONE) {
        wake_struck(world, other, member->mass * magnitude(member->velocity));
        return;
    }
    Vec offset = subtract(member->position, path_of(world, other, world->now).position);
    if (!balls_overlap(member, other, offset)) {
        watch_ball(world, member, other);
        return;
    }
    wake_struck(world, other, 0);
    motion_advance(world, other);
    crowd_join(world, other);
}

// A gentle meeting of two members, the commonest case, is settled without reading the other's Ball.
INLINE void classify_member(World *world, const Ball *ball, Pair *pair, int32_t body,
                            double seconds) {
    const Crowd *crowd = &world->crowd;
    const SolverState *other = solver_state_at(crowd, body);
    Vec offset = subtract(ball->position, member_position(crowd, body, world->now));
    Vec velocity = subtract(ball->velocity, vec_in(body_at(crowd, body)->motion));
    double reach = ball->radius + other->radius;
    if (time_to_near(offset, velocity, reach * (1 + CROWD_SLACK)) > seconds) {
        if (pair->contact != NONE) contact_release_ball(world, ball, pair);
        return;
    }
    double speed = -dot(offset, velocity) / larger(length(offset), reach);
    double restitution = smaller(ball->surface.restitution, other->restitution);
    if (restitution == INFINITY) restitution = world->settings.restitution;
    double radius = smaller(ball->radius, other->radius);
    if (rebounds(world, speed, restitution, radius, ball->island_size) &&
        is_hard(world, ball, ball_at(world, pair->other), speed, restitution)) {
        contact_release_ball(world, ball, pair);
        watch_ball(world, ball, ball_at(world, pair->other));
    } else {
        ball_contacts_add(world, ball, pair);
    }
}

// The pairs whose paths come near the member's course, or that have a contact, in order of age. A
// member that has yet to be classified is left to find the pair itself.
static PairSpan pairs_to_classify(const World *world, const Ball *member) {
    const Aabb *swept = world->swept_aabbs.items;
    Aabb own = swept[index_of(world, member)];
    Pair *pairs = pair_at(&world->pairs, &member->near.balls, 0);
    int32_t chosen = 0;
    for (int32_t i = 0, count = member->near.balls.count; i < count; i++) {
        Aabb theirs = swept[pairs[i].other];
        bool is_outsider = world->crowd.body_of.items[pairs[i].other] == NO_BODY;
        bool has_contact = (pairs[i].contact != NONE) & (is_outsider | (theirs[0] != INFINITY));
        pairs_choose(pairs, &chosen, i, has_contact | aabbs_overlap(theirs, own));
    }
    return neighbours_sort(world, pairs, chosen);
}

static void classify_balls(World *world, Ball *ball) {
    const Aabb *swept = world->swept_aabbs.items;
    Aabb own = swept[index_of(world, ball)];
    double seconds = course_seconds(world, body_of(world, ball));
    PairSpan pairs = pairs_to_classify(world, ball);
    FOR_EACH_PAIR_IN (pair, pairs) {
        int32_t body = world->crowd.body_of.items[pair->other];
        bool leans = body == NO_BODY && pair->contact != NONE;
        if (leans || aabbs_overlap(swept[pair->other], own)) {
            if (body == NO_BODY) {
                classify_outsider(world, ball, pair);
            } else {
                classify_member(world, ball, pair, body, seconds);
            }
        } else if (pair->contact != NONE && swept[pair->other][0] != INFINITY) {
            contact_release_ball(world, ball, pair);
        }
    }
}

void classify(World *world, Ball *member) {
    predict_nothing(member);
    choose_course_length(world, member);
    if (keep_clear_of_walls(world, member)) watch_walls(world, member);
    const SolverBody *body = body_at(&world->crowd, body_of(world, member));
    solver_state_at(&world->crowd, body_of(world, member))->course =
        SHUFFLE(body->shift, body->motion, 0, 1, 4, 5);
    classify_balls(world, member);
    if (member->event.time < world->tick || member->event.queued) queue_update(world, member);
}
