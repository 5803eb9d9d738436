#include "solver/solve.h"

#include "solver/ball_contacts.h"
#include "solver/jam.h"
#include "solver/wall_contacts.h"

// Radii a substep by which a contact may still be closing. Small islands are cheap, and their balls
// are watched one by one, so below FULL_RESIDUAL_SIZE balls this falls as the fourth power.
#define RESIDUAL 0.08
#define FULL_RESIDUAL_SIZE 48.0

// A load that is built up at one pass a substep sinks its contact by impulse × world->substep, and
// leaves a deep pile trembling. So there is a pass for each time that this many radii go into that.
#define SINKING_PER_PASS 0.0167F

// The share by which a large island's load may still be changing in a pass, and the change, in
// radii a second for each ball, that is always small enough.
#define LOAD_CHANGE 0.02
#define LEAST_LOAD_CHANGE 0.01F

// With fewer passes a pile sways like a spring. Without friction nothing damps that, and easing its
// overlap keeps it going. More passes hardly calm a smaller pile, and a large one sleeps in part.
#define FEWEST_PASSES 3
#define SMALLEST_CALMED 13

// Passes, at most: in a large island, and in any.
#define LARGE_ISLAND_PASSES 48
#define MOST_PASSES 96

// A heavy ball that bears down on light ones takes more to stop. So while the residual is this many
// times too large, the limits are these: in passes, and in passes times balls.
#define OVERRUN 4
#define MOST_OVERRUN_PASSES 400
#define MOST_OVERRUN_WORK 200000

// The momentum after k passes is k / (k + MOMENTUM_LAG). It starts again when a pass has this many
// times more to do than the one before.
#define MOMENTUM_LAG 1.2F
#define SETBACK 3

static bool needs_another_pass(const World *world, const Iteration *iteration, int32_t passes,
                               int32_t size) {
    if (passes < FEWEST_PASSES && size >= SMALLEST_CALMED && size < LARGE_ISLAND) return true;
    double coarse = coarseness_of(size);
    double residual = lanes_largest(iteration->residual) * world->substep;
    if (passes >= MOST_PASSES || passes * coarse >= LARGE_ISLAND_PASSES) {
        return residual > OVERRUN * RESIDUAL && passes < MOST_OVERRUN_PASSES &&
               size < MOST_OVERRUN_WORK / passes;
    }
    double share = square(square(smaller(size / FULL_RESIDUAL_SIZE, 1)));
    if (residual > RESIDUAL * share) return true;
    float load = lanes_sum(iteration->load) / (float)size;
    float change = fabsf(lanes_sum(iteration->load_change)) / (float)size;
    return load * (float)world->substep > SINKING_PER_PASS * ((float)passes + 0.6F) ||
           change >
               LOAD_CHANGE / sqrt(coarse) * load + LEAST_LOAD_CHANGE * LONGEST_TICK / world->tick;
}

static void iterate_again(Crowd *crowd, const Island *island, Iteration *iteration) {
    FOR_EACH_IN (index, island->bodies, crowd->nodes) {
        SolverBody *body = body_at(crowd, index);
        extrapolate(&body->reaction, &body->earlier_reaction, iteration->momentum);
    }
    wall_contacts_extrapolate(crowd, island, iteration->momentum);
    ball_contacts_iterate(crowd, island, iteration);
    wall_contacts_iterate(crowd, island, iteration);
}

// Twice the kinetic energy of the reactions alone.
static float reaction_energy(const Crowd *crowd, const Island *island) {
    Lanes sum = lanes_of(0);
    FOR_EACH_IN (index, island->bodies, crowd->nodes) {
        const SolverBody *body = body_at(crowd, index);
        Lanes reaction = body->reaction;
        sum += reaction * reaction * body->motion[MASS] /
               (Lanes){1, 1, reaction[INVERSE_INERTIA], INFINITY};
    }
    return lanes_sum(sum);
}

// Impulses scaled by α do the work α × (work + α × energy), which this α makes zero or less.
static void line_search(Crowd *crowd, const Island *island, float work, float energy) {
    if (work + energy <= 0) return;
    float alpha = work < 0 ? -work / energy : 0;
    FOR_EACH_IN (index, island->bodies, crowd->nodes)
        body_at(crowd, index)->reaction *= (Lanes){alpha, alpha, alpha, 1};
    ball_contacts_scale(crowd, island, alpha);
    wall_contacts_scale(crowd, island, alpha);
}

void solve_island(World *world, Island *island, Lanes fall) {
    Crowd *crowd = &world->crowd;
    float resistance = (float)world->settings.rolling_resistance;
    ball_contacts_place(world, island);
    wall_contacts_measure(world, island, fall);
    Iteration iteration = {.per_substep = (float)(1 / world->substep), .resistance = resistance};
    ball_contacts_begin(crowd, island, &iteration);
    wall_contacts_iterate(crowd, island, &iteration);

    int32_t passes = 1;
    for (float streak = 0; needs_another_pass(world, &iteration, passes, island->size); passes++) {
        float progress = lanes_sum(iteration.progress);
        iteration =
            (Iteration){.momentum = streak / (streak + MOMENTUM_LAG), .resistance = resistance};
        iterate_again(crowd, island, &iteration);
        streak = streak == 0 || lanes_sum(iteration.progress) < SETBACK * progress ? streak + 1 : 0;
    }
    float energy = reaction_energy(crowd, island);
    if (world->walls_move) relieve_jam(world, island, energy);
    line_search(crowd, island, lanes_sum(iteration.work), energy);
    world->work += 4 + (passes + 2) * (1 + (int64_t)island->size / 4);
}
