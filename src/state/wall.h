// A wall as the engine holds it.
#ifndef CAROM_STATE_WALL_H
#define CAROM_STATE_WALL_H

#include "geometry/frame.h"
#include "state/ball.h"

// A wall with a mover keeps its pieces and points twice: as they now stand, and then as they were
// defined, which is their home. Posing them from home each time lets no rounding build up.
typedef struct {
    // Every property, as it was given. Its `points` is null: they are in the world's array. The
    // mover has the present velocity and spin.
    CaromWall definition;
    Surface surface;
    double impacts, impulse; // Its tally.
    int32_t first_point, first_piece, piece_count, first_node, node_count;
    int32_t mover; // Or NONE.
    bool removed;
} Wall;

// The wall is turned by `angle` degrees, and the point `anchor` of its home is at `pivot`.
typedef struct {
    Vec anchor, pivot;
    double angle;
} Pose;

// The motion of a wall that has its own, or has been moved. Times count from the start of the tick.
typedef struct {
    int32_t wall;
    double since; // When the pose, the frame and the wall's pieces stood as they do.
    Pose pose;
    Frame frame; // The sum of the next two.

    struct {
        Vec velocity;
        double spin;
        Vec pivot; // At home.
        bool has_pivot;
        double reverse_every, reverses_at; // INFINITY for never.
    } own;

    struct {
        Vec velocity;
        double spin;
        double ends_at; // INFINITY while there is no move.
        Pose goal;      // Where it ends, if the wall has no motion of its own.
    } move;

    bool has_changed; // Its frame has, and the balls near it have yet to be told.
} Mover;

static inline int32_t copies_of(const Wall *wall) {
    return wall->mover == NONE ? 1 : 2;
}

// m/s, along perp(touch.normal).
static inline double belt_speed(const Wall *wall, Touch touch) {
    return wall->definition.belt * touch.side;
}

#endif
