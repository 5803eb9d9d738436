// Motion along one face or tip. On a segment it is a parabola. On an arc, or on any wall that
// turns, it is a Taylor series, good to rounding for one expansion. It is worked out in the wall's
// own frame.
#ifndef CAROM_MOTION_RIDE_H
#define CAROM_MOTION_RIDE_H

#include "state/world.h"

// What the wall would do to a ball that stayed on it.
typedef struct {
    Touch touch;
    Frame frame;
    Vec arm;                 // From the pivot to the ball.
    double speed, rim, belt; // Along perp(normal), as seen from the wall.
    FrictionLaw law;
    FrictionMode mode;
    FrictionForces forces;
    double force_noise, speed_noise;
} RideContact;

INTERNAL RideContact ride_contact(const World *world, const Ball *ball, const Piece *piece,
                                  Touch touch);
// The rider's velocity and acceleration, as seen from the world.
INTERNAL Vec ride_velocity(const RideContact *contact);
INTERNAL Vec ride_acceleration(const RideContact *contact);

// Sets the ball riding, until it leaves the wall or the piece, or friction changes its mode.
INTERNAL void ride_begin(World *world, Ball *ball, int32_t index, bool on_tip,
                         const RideContact *contact);

// The state of a ball on a curved ride, `elapsed` seconds into it.
INTERNAL State ride_state(const World *world, const Ball *ball, double elapsed);

// Adds some seconds of a rider's load to its walls' tallies. `impulse` is as in State, or 0 if the
// load is steady.
INTERNAL void ride_tally(const World *world, const Ball *ball, double impulse, double seconds);

#endif
