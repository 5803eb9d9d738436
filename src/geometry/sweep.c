#include "geometry/sweep.h"

#include "base/polynomial.h"
#include "base/tolerances.h"

static void subtract_drift(double *gap, const Sweep *sweep) {
    if (sweep->drift == 0) return;
    double drift = sweep->drift * (1 + sweep_stray(sweep) / sweep->radius);
    double age = sweep->age;
    gap[0] -= drift * age * age * age;
    gap[1] -= drift * 3 * age * age;
    gap[2] -= drift * 3 * age;
    gap[3] -= drift;
}

// The terms of factor × |offset + v·t + a·t²/2|².
static void squared_distance(double *terms, Vec offset, const Path *path, double factor) {
    terms[0] = factor * dot(offset, offset);
    terms[1] = factor * 2 * dot(offset, path->velocity);
    terms[2] = factor * (dot(path->velocity, path->velocity) + dot(offset, path->acceleration));
    terms[3] = factor * dot(path->velocity, path->acceleration);
    terms[4] = factor * dot(path->acceleration, path->acceleration) / 4;
}

double sweep_point(const Sweep *sweep, Vec point) {
    const Path *path = &sweep->path;
    Vec offset = subtract(path->position, point);

    // Two flying balls: gravity cancels, and the first root of a quadratic is all there is to it.
    double clearance = dot(offset, offset) - square(sweep->radius);
    if (is_zero(path->acceleration) && sweep->drift == 0 && clearance > 0) {
        double closing = -dot(offset, path->velocity);
        double pace = dot(path->velocity, path->velocity);
        double nearest = clamp(closing / pace, 0, sweep->horizon);
        double depth = nearest * (2 * closing - pace * nearest) - clearance;
        if (!(depth > 2 * sweep->radius * sweep->skin)) return INFINITY;
        return clearance / (closing + sqrt(larger(square(closing) - pace * clearance, 0)));
    }

    // Scaled so that near contact it is the gap in metres.
    double gap[5];
    squared_distance(gap, offset, path, 0.5 / sweep->radius);
    gap[0] -= sweep->radius / 2;
    subtract_drift(gap, sweep);
    return polynomial_closes((Polynomial){gap, 4}, sweep->horizon, sweep->skin);
}

// How long the path takes to come over to the `inward` side of the line through `point`.
static double time_to_enter(const Path *path, Vec point, Vec inward, double horizon) {
    double outside[] = {-dot(subtract(path->position, point), inward), -dot(path->velocity, inward),
                        -dot(path->acceleration, inward) / 2};
    return outside[0] <= 0 ? 0 : polynomial_closes((Polynomial){outside, 2}, horizon, 0);
}

// The first moment of a descent at which the disc is over the piece itself, not just over its line
// or circle. That is later than `closes` when it slides in from a neighbouring piece.
static double first_over_face(const Sweep *sweep, const Piece *piece, Descent descent,
                              double skin) {
    const Path *path = &sweep->path;
    Path later = path_after(path, descent.closes);
    if (piece_faces(piece, later.position, skin + stray_after(sweep, descent.closes)))
        return descent.closes;
    double left = descent.ends - descent.closes;
    double wait = larger(time_to_enter(&later, piece->start, piece->direction, left),
                         time_to_enter(&later, piece->end, scale(piece->end_direction, -1), left));
    bool enters = wait <= left && piece_faces(piece, path_at(&later, wait), skin);
    return enters ? descent.closes + wait : INFINITY;
}

static double sweep_side(const Sweep *sweep, const Piece *piece, const double *level, double side) {
    if (side == piece->open_side) return INFINITY;
    double curvature = side * piece->curvature;
    // Inside an arc tighter than itself, the disc's centre has nowhere to go but the arc's.
    double radius = curvature * sweep->radius < -1 ? -1 / curvature : sweep->radius;
    double factor = curvature > 0 ? 1 / (1 + curvature * radius) : 1;
    double gap[5];
    for (int k = 0; k < 5; k++)
        gap[k] = side * factor * level[k];
    gap[0] -= factor * radius * (1 + curvature * radius / 2);
    subtract_drift(gap, sweep);

    double skin = sweep->skin + skin_of(piece_magnitude(piece), sweep->radius);
    Descent descents[MAX_DEGREE / 2];
    int count = polynomial_descents((Polynomial){gap, 4}, sweep->horizon, skin, descents);
    for (int i = 0; i < count; i++) {
        double t = first_over_face(sweep, piece, descents[i], skin);
        if (t == INFINITY) continue;
        if (piece_side(piece, polynomial_at((Polynomial){level, 4}, t)) == side) return t;
    }
    return INFINITY;
}

double sweep_face(const Sweep *sweep, const Piece *piece) {
    if (piece->shape == PIECE_DOT) return INFINITY;
    const Path *path = &sweep->path;
    Vec offset = subtract(path->position, piece->start);
    Vec right = piece_right(piece);
    double level[5];
    squared_distance(level, offset, path, piece->curvature / 2);
    level[0] += dot(offset, right);
    level[1] += dot(path->velocity, right);
    level[2] += dot(path->acceleration, right) / 2;

    // The far side is within reach only if the centre can pass the face's line, round an end.
    double side = piece_side(piece, level[0]);
    double first = sweep_side(sweep, piece, level, side);
    double change = 0;
    for (int k = 4; k > 0; k--)
        change = smaller(change + side * level[k], 0) * sweep->horizon;
    if (side * level[0] + change > 0) return first;
    return smaller(first, sweep_side(sweep, piece, level, -side));
}

double sweep_tip(const Sweep *sweep, const Piece *piece) {
    if (piece->shape == PIECE_CIRCLE) return INFINITY;
    double t = sweep_point(sweep, piece->start);
    if (!piece->open_side || t == INFINITY) return t;
    Touch touch = piece_tip_touch(piece, path_at(&sweep->path, t));
    return is_solid(piece, touch) && touch.distance > (1 - PASSING_DEPTH) * sweep->radius
               ? t
               : INFINITY;
}

double sweep_exit(const Sweep *sweep, Vec point, Vec inward, double beyond) {
    const Path *path = &sweep->path;
    double room[] = {dot(subtract(path->position, point), inward) + beyond,
                     dot(path->velocity, inward), dot(path->acceleration, inward) / 2};
    return polynomial_closes((Polynomial){room, 2}, sweep->horizon, 0);
}
