#include "ledger.h"

#include "pace.h"

// The most that a ball in a large crowd loses, as a share of the speed of a tick's fall.
#define FALL_SHARE 0.25

// Null for one that has left the crowd.
static Ball *member_ball(const World *world, int32_t place) {
    Ball *ball = ball_at(world, world->crowd.roll.items[place]);
    return ball->regime == CROWDED ? ball : NULL;
}

typedef struct {
    double mass, energy; // The energy is that of motion.
    Vec momentum;
} Totals;

static Totals crowd_totals(const World *world) {
    Totals totals = {0};
    for (int32_t i = 0; i < world->crowd.roll.count; i++) {
        const Ball *ball = member_ball(world, i);
        if (!ball) continue;
        totals.mass += ball->mass;
        totals.energy += ball->mass * vigour_of(ball) / 2;
        totals.momentum = add_scaled(totals.momentum, ball->velocity, ball->mass);
    }
    return totals;
}

static double share_kept(double energy, double taken) {
    return energy > taken ? sqrt(1 - larger(taken, 0) / energy) : 0;
}

// Takes it all: first from the members' motion about their common centre, which keeps their
// momentum, and only then from the motion of that centre.
static void take_all(World *world, double gain, Totals totals) {
    Vec drift = scale(totals.momentum, 1 / totals.mass);
    double of_drift = dot(totals.momentum, drift) / 2;
    double of_jostle = larger(totals.energy - of_drift, 0);
    double kept = share_kept(of_jostle, gain);
    Vec slower = scale(drift, share_kept(of_drift, gain - of_jostle));
    for (int32_t i = 0; i < world->crowd.roll.count; i++) {
        Ball *ball = member_ball(world, i);
        if (!ball) continue;
        ball->velocity = add_scaled(slower, subtract(ball->velocity, drift), kept);
        ball->spin *= kept;
    }
}

// A large pile gains most as it rises out of its overlap. Taking all of that would hold the balls
// that roll on it still, so each kilogram gives the same small amount, or what it has.
static void take_a_little(World *world, double vigour_due) {
    for (int32_t i = 0; i < world->crowd.roll.count; i++) {
        Ball *ball = member_ball(world, i);
        if (!ball) continue;
        double kept = share_kept(vigour_of(ball), vigour_due);
        ball->velocity = scale(ball->velocity, kept);
        ball->spin *= kept;
    }
}

void ledger_settle(World *world, double energy) {
    double gain = energy - world->energy_allowed;
    if (gain <= SKIN * fabs(energy)) return;
    Totals totals = crowd_totals(world);
    if (totals.mass == 0) return;
    double coarse = coarseness(world->crowd.roll.count);
    double fall = FALL_SHARE * TICK * magnitude(world->settings.gravity);
    if (coarse > 0 && fall > 0) {
        take_a_little(world, smaller(2 * gain / totals.mass, square(fall / coarse)));
    } else {
        take_all(world, gain, totals);
    }
}
