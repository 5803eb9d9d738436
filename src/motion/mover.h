// The path of a wall: where it is, and how its motion changes.
#ifndef CAROM_MOTION_MOVER_H
#define CAROM_MOTION_MOVER_H

#include "state/world.h"

// When the mover next reverses or ends a move, or INFINITY.
static inline double mover_changes_at(const Mover *mover) {
    return smaller(mover->own.reverses_at, mover->move.ends_at);
}

// Where the wall is now. Reading changes nothing.
INTERNAL Pose mover_pose(const World *world, const Mover *mover);

// From the wall's home to that pose.
static inline Transform pose_transform(Pose pose) {
    return (Transform){pose.anchor, pose.pivot, direction_of(pose.angle)};
}

// Makes now the start of the wall's path, and makes any change that is due. Balls that ride on it
// must be advanced first.
INTERNAL void mover_advance(World *world, Mover *mover);

// Starts a move that has been checked, on a mover that has been advanced.
INTERNAL void mover_start(World *world, Mover *mover, const CaromMove *move);
// What is left of its move now. False if nothing is.
INTERNAL bool mover_remainder(const World *world, const Mover *mover, CaromMove *rest);

INTERNAL bool is_any_wall_moving(const World *world);

// Advances every mover, and counts their times from `start` in this tick.
INTERNAL void movers_commit(World *world, double start);

// Puts the points of moving walls where a reader should find them.
INTERNAL void movers_show(World *world);

#endif
