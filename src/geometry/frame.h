// The motion of a rigid wall, and what is seen from it.
#ifndef CAROM_GEOMETRY_FRAME_H
#define CAROM_GEOMETRY_FRAME_H

#include "base/angle.h"
#include "geometry/sweep.h"

// A steady turn about a pivot that travels steadily, as it stands at one moment.
typedef struct {
    Vec pivot, velocity;
    double spin;
} Frame;

// Takes `from` to `to`, and turns about it by the angle of the unit vector `turn`.
typedef struct {
    Vec from, to, turn;
} Transform;

static inline bool is_moving(const Frame *frame) {
    return !is_zero(frame->velocity) || frame->spin != 0;
}

static inline Vec velocity_at(const Frame *frame, Vec point) {
    return add_scaled(frame->velocity, perp(subtract(point, frame->pivot)), frame->spin);
}

// m/s²: how fast a straight path draws away from a wall that curves or turns beneath it.
static inline double separating_acceleration(const Frame *frame, Touch touch, Vec position,
                                             Vec velocity) {
    double speed = cross(touch.normal, subtract(velocity, velocity_at(frame, position)));
    double arm = dot(subtract(position, frame->pivot), touch.normal);
    return touch.bend * square(speed) + frame->spin * (2 * speed + frame->spin * arm);
}

// rad/s, at most, at which the touch's normal turns.
static inline double turning_rate(const Frame *frame, Touch touch, Vec position, Vec velocity) {
    double speed = cross(touch.normal, subtract(velocity, velocity_at(frame, position)));
    return fabs(touch.bend * speed) + fabs(frame->spin);
}

static inline Vec transformed(const Transform *transform, Vec point) {
    return add(transform->to, rotate(subtract(point, transform->from), transform->turn));
}

// Where the frame takes things in `seconds`.
INTERNAL Transform frame_transform(const Frame *frame, double seconds);

// Gives `moved` the shape of `piece`, in its new place.
INTERNAL void piece_transform(Piece *moved, const Piece *piece, const Transform *transform);

// Covers all that the frame takes the box through in `seconds`.
INTERNAL Box frame_swept_box(const Frame *frame, Box box, double seconds);

// As sweep_face or sweep_tip, for a piece that moves. The sweep, the piece and the frame start at
// one moment. The answer may be early if the piece turns fast, and is never late.
INTERNAL double sweep_moving(const Sweep *sweep, const Piece *piece, const Frame *frame,
                             bool on_tip, int64_t *work);

#endif
