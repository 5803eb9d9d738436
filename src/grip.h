// The law of friction for a ball pressed on one wall. Everything is per unit of mass and along the
// wall; `rim` is spin × radius, signed so that the ball rolls when it equals its speed.
#ifndef CAROM_GRIP_H
#define CAROM_GRIP_H

#include <stdint.h>

typedef struct {
    double friction, rolling_resistance, inertia_factor;
} Grip;

// The signs of the speed, of the slip (speed - rim) and of the rim. While they hold, the law is
// linear.
typedef struct {
    int8_t heading, slip, turn;
} GripMode;

// Accelerations: gravity's along the wall, the wall's push, and table friction.
typedef struct {
    double pull, load, drag;
} GripForces;

typedef struct {
    double speed_rate, rim_rate;
    double traction; // The friction at work.
    double brake;    // The most that resists turning.
} GripRates;

static inline GripRates grip_rates(Grip grip, GripMode mode, GripForces forces) {
    double push = forces.pull - mode.heading * forces.drag;
    double brake = grip.rolling_resistance * forces.load + grip.inertia_factor * forces.drag;
    if (mode.slip) {
        double traction = -mode.slip * grip.friction * forces.load;
        double rim_rate = mode.turn ? (-traction - mode.turn * brake) / grip.inertia_factor : 0;
        return (GripRates){push + traction, rim_rate, traction, brake};
    }
    double rate = mode.turn ? (push - mode.turn * brake) / (1 + grip.inertia_factor) : 0;
    return (GripRates){rate, rate, rate - push, brake};
}

// The mode that follows from signs that may be zero: whatever can stay zero does. Forces within
// `noise` of a limit count as held.
GripMode grip_mode(Grip grip, GripMode signs, GripForces forces, double noise);

#endif
