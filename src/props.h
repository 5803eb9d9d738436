// The crowd's contacts with walls. They are rigid and are solved last, so a wall always wins.
#ifndef CAROM_PROPS_H
#define CAROM_PROPS_H

#include "world.h"

// Radii. A ball whose centre is nearer a wall than this has every move swept.
#define CRAMPED 0.75

// Puts the ball's contact with this piece into the solver.
void props_add(World *world, Ball *ball, Link *link);

// As their namesakes in solver.h.
void props_begin(World *world);
void props_sweep(World *world, bool push);
void props_continue(World *world);
void props_finish(World *world);

// Slows a ball that was turned between substeps, so that it stops at its props. True if it did.
bool props_hold(World *world, Ball *ball, double seconds);

// The last line of defence: sweeps a move against the ball's pieces, or only its props, and turns
// it aside if the centre would come near one. True if it did; the new move must be swept too.
bool deflect_from_walls(const World *world, const Ball *ball, Vec *move, bool props_only);

#endif
