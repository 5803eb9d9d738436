#include "grip.h"

#include "vector.h"

GripMode grip_mode(Grip grip, GripMode signs, GripForces forces, double noise) {
    GripMode mode = signs;
    // With no friction, speed and spin go their own ways, as when slipping.
    if (grip.friction == 0) mode.slip = 1;

    if (!mode.slip) {
        double brake = grip_rates(grip, mode, forces).brake;
        if (!mode.turn) mode.turn = sign_beyond(forces.pull, brake + noise);
        double needed = grip_rates(grip, mode, forces).traction;
        mode.slip = sign_beyond(-needed, grip.friction * forces.load + noise);
        if (mode.slip) mode.turn = signs.turn;
    }
    if (mode.slip && !mode.turn) {
        GripRates rates = grip_rates(grip, mode, forces);
        mode.turn = sign_beyond(-rates.traction, rates.brake + noise);
    }
    return mode;
}
