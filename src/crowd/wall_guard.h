// The last line of defence: keeps a member's centre from crossing a wall, whatever the solver or an
// impact has done to its path. The member is given the nearest velocity that keeps it off all its
// walls, and again whenever its core is about to meet one. If there is none, it is crushed.
#ifndef CAROM_CROWD_WALL_GUARD_H
#define CAROM_CROWD_WALL_GUARD_H

#include "crowd/members.h"

// Radii. A ball whose centre is nearer a wall than this has every move swept.
#define SWEPT_WITHIN 0.75

// Whether a wall may come so far towards a ball in one substep that the ball must be guarded.
static inline bool comes_fast(const Frame *frame, Vec position, double radius, double substep) {
    double speed = length(velocity_at(frame, position)) + 2 * fabs(frame->spin) * radius;
    return speed * substep > LONG_MOVE * radius;
}

// Metres. The disc that is swept is half the ball, or half the room that its centre has left.
INTERNAL double core_radius(const Ball *ball, const Piece *piece);

// Sets the velocity of a member that has been advanced, for the next `seconds`. False if it has no
// way out.
INTERNAL bool project_off_walls(const World *world, Ball *member, double seconds);

// Seconds until its core meets a wall that the solver holds it against, or INFINITY if that is not
// within `seconds`.
INTERNAL double time_to_core(World *world, const Ball *member, double seconds);

#endif
