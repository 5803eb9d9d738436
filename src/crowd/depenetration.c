#include "crowd/depenetration.h"

#include "base/angle.h"
#include "broadphase/neighbours.h"
#include "crowd/members.h"
#include "crowd/wall_guard.h"
#include "motion/support.h"
#include "state/contacts.h"
#include "state/ids.h"

// The share of an overlap that is undone in a substep. With more, a ball with many would overshoot.
#define RELAXATION 0.5F

// Radii a tick by which a ball is moved out of overlap, at most.
#define FASTEST_CORRECTION 0.15

// Radii of a contact's overlap that are handed upwards. With more, a box that is too full would be
// crushed against its lid.
#define MOST_LIFTED 0.03F

// Radii. Deeper overlap begins to buckle a row even if no moving wall has jammed it.
#define BUCKLING_DEPTH 0.2F

// Degrees. Steps of this angle spread directions evenly, however many there are.
#define GOLDEN_ANGLE 137.50776405003785

// The way that a ball goes from another whose centre is exactly its own.
static Vec way_out_of(CaromId id) {
    return direction_of(GOLDEN_ANGLE * (id % ID_STRIDE) / 2);
}

// A centre on a wall is on neither side of it, so it is put on the side away from gravity.
static void leave_wall_line(const World *world, Ball *ball, const Piece *piece, Touch touch) {
    double hair = touch_distance(ball, piece);
    if (touch.distance > hair) return;
    Vec up = unit(scale(gravity_of(world), -1));
    if (piece_faces(piece, ball->position, 0)) {
        up = scale(touch.normal, dot(touch.normal, up) < 0 ? -1 : 1);
    }
    ball->position = add_scaled(ball->position, up, 3 * hair);
}

bool find_overlaps(World *world, Ball *ball) {
    neighbours_search(world, ball, aabb_around(ball->position, ball->radius));
    bool overlaps = false;
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        Piece posed;
        const Piece *piece = piece_when(world, pair->other, world->now, &posed);
        Touch touch;
        if (!piece_touch(piece, ball->position, 0, &touch)) continue;
        leave_wall_line(world, ball, piece, touch);
        overlaps |=
            ball->radius - touch.distance > WALL_SLOP * ball->radius + touch_distance(ball, piece);
    }
    FOR_EACH_PAIR (pair, world->pairs, ball->near.balls) {
        const Ball *other = ball_at(world, pair->other);
        Vec offset = subtract(ball->position, path_of(world, other, world->now).position);
        overlaps |= balls_overlap(ball, other, offset);
    }
    return overlaps;
}

// Turns the push between two balls aside, which parts balls on one spot and buckles a straight row.
// Under gravity the younger ball is turned upwards, so that a column keeps its balance and a
// mirrored scene its symmetry. With none, or in a jam, the ids choose a direction.
static Lanes turned_aside(const Crowd *crowd, const SolverState *a, const SolverState *b,
                          Lanes normal, float depth, bool is_jammed) {
    Lanes axis = a->id > b->id ? crowd->up : -crowd->up;
    if (is_jammed || lanes_all(axis == 0) || lanes_all(normal == 0)) {
        Vec apart = unit(subtract(way_out_of(a->id), way_out_of(b->id)));
        axis = lanes_of_pair(apart.x, apart.y);
    }
    float share = is_jammed ? 1 : smaller_float(depth - BUCKLING_DEPTH, 1) / 2;
    return normal + (axis - normal * lanes_sum(axis * normal)) * share;
}

// Turns aside those of a batch's directions of push that must buckle a row.
static void buckle(const Crowd *crowd, const Batch *batch, Lanes depth, bool is_jammed,
                   LaneMatrix *ways) {
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        if (batch->b[lane] == NO_BODY || !(is_jammed || depth[lane] > BUCKLING_DEPTH)) continue;
        Lanes normal = {batch->normal_x[lane], batch->normal_y[lane], 0, 0};
        normal =
            turned_aside(crowd, solver_state_at(crowd, batch->a[lane]),
                         solver_state_at(crowd, batch->b[lane]), normal, depth[lane], is_jammed);
        *lane_of(&ways->x, lane) = normal[0];
        *lane_of(&ways->y, lane) = normal[1];
    }
}

INLINE void add_to_side(SolverState *states, const int32_t *bodies, LaneMatrix corrections) {
    LaneMatrix rows = lanes_transpose(corrections);
    states[bodies[0]].correction += rows.x;
    states[bodies[1]].correction += rows.y;
    states[bodies[2]].correction += rows.z;
    states[bodies[3]].correction += rows.w;
}

// The smaller ball gives way, whatever the masses: a light one that is trapped under a heavy one
// could not otherwise be freed. Overlap with a sleeper is left until it is deep enough to wake it.
void add_corrections(Crowd *crowd, const Batch *batch, Lanes depth, bool is_jammed) {
    const Lanes zero = lanes_of(0);
    LaneMask counts = (depth > (float)BALL_SLOP) & (lanes_of_indices(batch->b) != NO_BODY);
    // Aiming a little inside the slop gets there in a finite time.
    Lanes excess = lanes_select(counts, depth - 0.9F * (float)BALL_SLOP, zero);
    Lanes size = lanes_select(counts, 1 / batch->per_size, zero);
    Lanes area_a = (1 - batch->lever) * (1 - batch->lever);
    Lanes area_b = batch->lever * batch->lever;
    Lanes part_a = area_b / (area_a + area_b);
    Lanes part_b = 1 - part_a;

    // Overlap spreads through a deep pile only as slowly as heat. So at a loaded contact both balls
    // are also moved upwards, which hands the overlap on to the contacts above, and so to the
    // surface.
    Lanes steepness = batch->normal_x * crowd->up[0] + batch->normal_y * crowd->up[1];
    Lanes lift = steepness * part_a * part_b * lanes_min(excess, lanes_of(MOST_LIFTED)) * size;
    lift = lanes_select(batch->impulse.normal > 0, lift, zero);
    Lanes lift_x = lift * batch->normal_x;
    Lanes lift_y = lift * batch->normal_y;

    LaneMatrix ways = {batch->normal_x, batch->normal_y, zero, zero};
    if (is_jammed || !lanes_all(depth <= BUCKLING_DEPTH))
        buckle(crowd, batch, depth, is_jammed, &ways);
    Lanes a = RELAXATION * excess * size * part_a;
    Lanes b = RELAXATION * excess * size * part_b;
    add_to_side(crowd->states.items, batch->a,
                (LaneMatrix){lift_x + ways.x * a, lift_y + ways.y * a, a, zero});
    add_to_side(crowd->states.items, batch->b,
                (LaneMatrix){lift_x - ways.x * b, lift_y - ways.y * b, b, zero});
}

static Vec capped(Vec v, double limit) {
    return dot(v, v) > square(limit) ? scale(unit(v), limit) : v;
}

// Other balls never push a ball into a wall. The walls' own pushes add up, so that opposite walls
// leave it in the middle.
static Vec among_walls(const World *world, const Ball *ball, Vec push) {
    Vec out = {0, 0};
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        if (!is_in_solver(world, pair)) continue;
        const WallContact *wall = &world->crowd.wall_contacts.items[contact_of(world, pair)->place];
        Vec normal = {wall->normal_x, wall->normal_y};
        push = add_scaled(push, normal, larger(-dot(push, normal) - larger(wall->gap, 0), 0));
        out = add_scaled(out, normal, larger(-wall->gap, 0) * RELAXATION);
    }
    return add(push, out);
}

// Sweeps a move against the ball's pieces, and turns it aside if the centre would come near one.
// True if it did; the new move must be swept too.
static bool deflect_from_walls(const World *world, const Ball *ball, Vec *move) {
    Sweep sweep = {.path = {ball->position, *move, {0, 0}},
                   .horizon = 1,
                   .skin = SKIN * (magnitude(ball->position) + magnitude(*move))};
    double first = INFINITY;
    Vec normal = {0, 0};
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        Piece posed;
        const Piece *piece = piece_when(world, pair->other, world->now, &posed);
        sweep.radius = core_radius(ball, piece);
        double face = sweep_face(&sweep, piece);
        bool has_tip = !is_tip_hidden(world, ball, piece, ball->position, world->now);
        double tip = has_tip ? sweep_tip(&sweep, piece) : INFINITY;
        if (smaller(face, tip) >= first) continue;
        first = smaller(face, tip);
        Vec there = path_at(&sweep.path, first);
        normal = (face <= tip ? piece_face_touch : piece_tip_touch)(piece, there).normal;
    }
    if (first == INFINITY) return false;
    // Keeps a little less than the part of the approach that was free, to stop short of the core.
    *move = add_scaled(*move, normal, -dot(*move, normal) * (1 - 0.9 * first));
    return true;
}

bool depenetrate_in_the_open(SolverState *state, SolverBody *body) {
    Lanes move = state->correction * (Lanes){1, 1, 0, 0};
    float size = sqrtf(move[0] * move[0] + move[1] * move[1]);
    if (state->near_wall || size > RELAXATION * state->radius) return false;
    float limit = (float)(FASTEST_CORRECTION / SUBSTEPS) * state->radius;
    body->shift += move * (limit / larger_float(size, limit));
    state->correction = lanes_of(0);
    state->overlaps = true;
    return true;
}

void depenetrate(World *world, int32_t body) {
    SolverState *state = solver_state_at(&world->crowd, body);
    Ball *ball = ball_at(world, state->ball);
    Vec position = member_position(&world->crowd, body, world->now);
    Vec move = vec_in(state->correction);
    state->correction = lanes_of(0);
    state->overlaps = true;

    // A speck deep in a boulder leaves at a pace that suits the boulder.
    double limit = FASTEST_CORRECTION / SUBSTEPS * larger(ball->radius, length(move) / RELAXATION);
    move = capped(move, limit);
    ball->position = position;
    neighbours_cover(world, ball, aabb_around(position, ball->radius + limit));
    move = capped(among_walls(world, ball, move), limit);
    bool deflected = deflect_from_walls(world, ball, &move);
    if (world->out_of_memory || (deflected && deflect_from_walls(world, ball, &move))) return;
    world->work += 2 * (int64_t)ball->near.pieces.count;
    body_at(&world->crowd, body)->shift += lanes_of_pair(move.x, move.y);
    member_anchor(world, body, add(position, move));
}
