#include "ledger.h"

#include "pace.h"

// Passes in which the gain is shared out. Slow balls run out of energy, leaving the rest to others.
#define PASSES 8

#define FALL_SHARE 0.25

// Takes the same energy from each kilogram that still moves, so that a fast ball hardly notices.
// Returns what is left to take.
static double take_back(World *world, double gain, double most) {
    double moving_mass = 0;
    for (int32_t i = 0; i < world->awake.count; i++) {
        const Ball *ball = ball_at(world, world->awake.items[i]);
        if (ball->regime == CROWDED && vigour_of(ball) > 0) moving_mass += ball->mass;
    }
    if (moving_mass == 0) return 0;

    double due = smaller(2 * gain / moving_mass, most);
    for (int32_t i = 0; i < world->awake.count; i++) {
        Ball *ball = ball_at(world, world->awake.items[i]);
        if (ball->regime != CROWDED) continue;
        double vigour = vigour_of(ball);
        double kept = vigour > due ? sqrt(1 - due / vigour) : 0;
        gain -= ball->mass * smaller(vigour, due) / 2;
        ball->velocity = scale(ball->velocity, kept);
        ball->spin *= kept;
    }
    return gain;
}

void ledger_settle(World *world) {
    double gain = -world->energy_allowed;
    double noise = 0;
    for (int32_t i = 0; i < world->awake.count; i++) {
        const Ball *ball = ball_at(world, world->awake.items[i]);
        double energy = ball->regime == GONE ? 0 : energy_of(world, ball);
        gain += energy;
        noise += SKIN * fabs(energy);
    }
    // A large pile gains most as it rises out of its overlap. Taking all of that back would hold
    // the balls that roll on it still, so none loses more than a part of a tick's fall.
    double coarse = coarseness(world->crowd.roll.count);
    double fall = FALL_SHARE * TICK * magnitude(world->settings.gravity);
    if (coarse > 0 && fall > 0) {
        if (gain > noise) take_back(world, gain, square(fall / coarse));
        return;
    }
    for (int pass = 0; pass < PASSES && gain > noise; pass++)
        gain = take_back(world, gain, INFINITY);
}
