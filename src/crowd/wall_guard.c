#include "crowd/wall_guard.h"

#include "motion/support.h"
#include "state/contacts.h"

// Radii. A centre this near a wall may come no nearer at all.
#define CORE_FLOOR 1e-3

bool stop_at_walls(World *world, Ball *ball, double seconds) {
    bool stopped = false;
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        Touch touch;
        if (!is_in_solver(world, pair)) continue;
        if (!ball_touch(world, ball, piece_at(world, pair->other), ball->position, 0, &touch))
            continue;
        solver_state_at(&world->crowd, body_of(world, ball))->needs_sweep |=
            touch.distance < SWEPT_WITHIN * ball->radius;
        double curve = touch.bend * square(cross(touch.normal, ball->velocity)) * seconds / 2;
        double allowed = larger(touch.distance - ball->radius, 0) / seconds + larger(curve, 0);
        double excess = -dot(ball->velocity, touch.normal) - allowed;
        if (excess <= 0) continue;
        ball->velocity = add_scaled(ball->velocity, touch.normal, excess);
        wall_of(world, piece_at(world, pair->other))->impulse += ball->mass * excess;
        stopped = true;
    }
    return stopped;
}

double core_radius(const Ball *ball, const Piece *piece) {
    double distance = piece_distance(piece, ball->position);
    double least = CORE_FLOOR * ball->radius + touch_distance(ball, piece);
    return distance > least ? smaller(distance, ball->radius) / 2 : least;
}

bool deflect_from_walls(const World *world, const Ball *ball, Vec *move, bool solved_only) {
    Sweep sweep = {.path = {ball->position, *move, {0, 0}},
                   .horizon = 1,
                   .skin = SKIN * (magnitude(ball->position) + magnitude(*move))};
    double first = INFINITY;
    Vec normal = {0, 0};
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        if (solved_only && !is_in_solver(world, pair)) continue;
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
