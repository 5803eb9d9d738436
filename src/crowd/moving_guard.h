// Keeps a member's centre from crossing a wall when one of its walls moves. Stopping is then no
// longer safe, so the member is watched instead: whenever its core is about to meet a wall, it is
// given the nearest velocity that keeps it off them all. If there is none, it is crushed.
#ifndef CAROM_CROWD_MOVING_GUARD_H
#define CAROM_CROWD_MOVING_GUARD_H

#include "crowd/members.h"

// Whether a wall may come so far towards a ball in one substep that the ball must be guarded.
static inline bool comes_fast(const Frame *frame, Vec position, double radius, double substep) {
    double speed = length(velocity_at(frame, position)) + 2 * fabs(frame->spin) * radius;
    return speed * substep > LONG_MOVE * radius;
}

// Whether the solver holds the member against a wall that moves.
INTERNAL bool is_held_by_moving_wall(const World *world, const Ball *member);

// Sets the velocity of a member that has been advanced, for the next `seconds`. False if it has no
// way out.
INTERNAL bool project_off_walls(const World *world, Ball *member, double seconds);

// Seconds until its core meets one of those walls, or INFINITY if that is not within `seconds`.
INTERNAL double time_to_core(World *world, const Ball *member, double seconds);

#endif
