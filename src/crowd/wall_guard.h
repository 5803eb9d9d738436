// The last line of defence: keeps a member's centre from crossing a wall, whatever the solver or an
// impact has done to its path. Among walls that move, moving_guard.h does that.
#ifndef CAROM_CROWD_WALL_GUARD_H
#define CAROM_CROWD_WALL_GUARD_H

#include "state/world.h"

// Radii. A ball whose centre is nearer a wall than this has every move swept.
#define SWEPT_WITHIN 0.75

// Metres. The disc that is swept is half the ball, or half the room that its centre has left.
INTERNAL double core_radius(const Ball *ball, const Piece *piece);

// Slows a member that has been advanced, so that for `seconds` it keeps out of the walls that the
// solver holds it against. True if it did.
INTERNAL bool stop_at_walls(World *world, Ball *ball, double seconds);

// Sweeps a move against the ball's pieces, or only those in the solver, and turns it aside if the
// centre would come near one. True if it did; the new move must be swept too.
INTERNAL bool deflect_from_walls(const World *world, const Ball *ball, Vec *move, bool solved_only);

#endif
