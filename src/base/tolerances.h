// The thresholds that several files share. docs/model.md explains them.
#ifndef CAROM_BASE_TOLERANCES_H
#define CAROM_BASE_TOLERANCES_H

// The world commits its state this often, unless its crowd needs a shorter tick.
#define TICKS_PER_SECOND 60
#define LONGEST_TICK (1.0 / TICKS_PER_SECOND)

// Radii. The tick is halved until no member of the crowd could fall further than this in one, from
// rest.
#define FALL_PER_TICK 0.05
// That stops here, which on Earth suits the smallest ball allowed.
#define SHORTEST_TICK (LONGEST_TICK / 256)

// Seconds. A step that ends this near the end of a tick, by rounding, ends on it.
#define TICK_SNAP 1e-13

// ---- Exact motion ------------------------------------------------------------------------------

// A share of the coordinates' size: 64 units of rounding. A path must dip deeper than this skin
// into a body to hit it, so that rounding never makes a bump of a joint.
#define SKIN 0x1p-46

// Radii. However far from the origin, a skin stays thin beside its ball.
#define THICKEST_SKIN 1e-3

// Skins. Bodies nearer than this touch.
#define TOUCH_SKINS 8

// Radii. When the next hop would be lower than this, a bounce becomes a lasting contact.
#define LAST_HOP 1e-8

// Radii a second, and a share of the forces at work: below these, a speed or a force is rounding.
#define SPEED_NOISE 1e-10
#define FORCE_NOISE 1e-11

// Radians. A ride along an arc is expanded afresh after turning this far.
#define EXPANSION_TURN 0.1

// Radii. A ball with less room than this between walls is pinched.
#define PINCH_ROOM 1e-6

// Radii. A ball that is this deep in a one-way wall is on its way through.
#define PASSING_DEPTH 1e-3

// Radii. A hollow whose radius is within this of a ball's is a socket: the ball cannot slide in it.
#define SOCKET_ROOM 2e-4

// Events in a row that move a ball less than PINCH_ROOM. At the first count it is pinched or
// jammed; at the second, whatever holds it up, the crowd solver takes over.
#define STALL_JAMMED 2048
#define STALL_HOPELESS 8192

// An impact on a wall counts as this many stalls times 1 - e², since it dies out sooner.
#define STALL_PER_LOSS 128

// ---- Crowds ------------------------------------------------------------------------------------

#define SUBSTEPS 6

// Ticks. The crowd is built afresh this often, which is when islands split and balls leave it.
#define REBUILD_TICKS 4

// Radii. How far a member may stray from its course before its contacts are found again.
#define CROWD_SLACK 0.1

// Radii. In a crowd, bodies nearer than this touch.
#define CROWD_TOUCH 1e-3

// Radii of overlap that are left alone: with a ball, and with a wall.
#define BALL_SLOP 0.025
#define WALL_SLOP 1e-4

// Balls. An island is solved less finely as it grows, up to this size.
#define LARGE_ISLAND 800

// A ball of a large island is calm below the speed that gravity gives in this many ticks.
#define CALM_TICKS 0.24
// The calm speed of a smaller island is smaller in proportion, down to this many radii a tick.
#define CALM_NOISE 2e-6

// ---- Work --------------------------------------------------------------------------------------

// A unit of work is about the cost of looking at one pair of balls. A step stops early after this
// much within one tick, with more for each ball, or this much in all.
#define WORK_PER_TICK 2500000
#define WORK_PER_TICK_AND_BALL 32
#define WORK_PER_STEP 50000000

// Seconds, about 32 years. Even a world at rest goes no further in one call.
#define LONGEST_STEP 1e9

#endif
