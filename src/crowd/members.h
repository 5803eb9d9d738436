// How balls join and leave the crowd. A member's velocity is solved at each substep; between
// substeps it goes straight, so that other bodies can meet it exactly.
#ifndef CAROM_CROWD_MEMBERS_H
#define CAROM_CROWD_MEMBERS_H

#include "motion/motion.h"

// Radii. A move longer than this in one substep is swept against the walls.
#define LONG_MOVE 0.35

// Starts a crowd with no members.
INTERNAL void crowd_build(World *world);

// Gives a ball that is already CROWDED its body. If memory runs out it has none, as between ticks,
// and the step stops before it is planned.
INTERNAL void crowd_add_body(World *world, const Ball *ball);
// Makes a member of a ball that has been advanced, in an open tick.
INTERNAL void crowd_join(World *world, Ball *ball);
// Lets a member fly again. The crowd must be dissolved.
INTERNAL void crowd_leave(World *world, Ball *ball);

// Takes up a change to the velocity or spin of a member that has been advanced.
INTERNAL void member_take_motion(World *world, const Ball *ball);

// Sets the origin so that the member is at `position` now, to the last bit that a double holds.
// The shift's rounding error grows with the speed, and must not move the ball.
INTERNAL void member_anchor(World *world, int32_t body, Vec position);

// Whether the member has left the ground for which its contacts were found, or could take its
// centre to a wall.
INLINE bool member_strays(const SolverState *state, const SolverBody *body, float substep) {
    Lanes off = SHUFFLE(body->shift - state->course, body->motion * substep, 0, 1, 4, 5);
    off *= off;
    off += SHUFFLE(off, off, 1, 0, 3, 2);
    Lanes limit = (Lanes){CROWD_SLACK, CROWD_SLACK, LONG_MOVE, LONG_MOVE} * state->radius;
    return !lanes_all(off <= limit * limit) || state->needs_sweep || state->course_left < 0;
}

#endif
