#include "solver/solve.h"

#include "crowd/wake.h"
#include "solver/ball_contacts.h"
#include "solver/jam.h"
#include "solver/wall_contacts.h"

// The solver stops once a pass changes the contacts' speeds by less than this share of the speeds
// of the island's balls relative to each other. The share is less in a smaller island, which is
// cheap and whose balls are watched one by one.
#define TOLERANCE 0.16
// The share of an island's calm speed that counts as motion even when there is none.
#define LEAST_MOTION 0.3

// Passes at most, in a small island. Beyond SMALL_ISLAND balls, that falls as the square root of
// their number. Only a heavy ball on light ones, or a jam, comes near this.
#define MOST_PASSES 480
#define SMALL_ISLAND 40.0

// The first two passes overshoot by this factor. That damps the swaying of a pile, which with few
// passes is a spring.
#define OVERRELAXATION 1.45F

// Later passes have momentum instead: after k of them, k / (k + MOMENTUM_LAG). It starts again when
// a pass has SETBACK times more to do than the one before.
#define MOMENTUM_LAG 1.2F
#define SETBACK 3

// Momentum also multiplies rounding errors. After more passes than this the reactions are summed
// afresh from the impulses, or their error would act as a force.
#define DRIFTING_PASSES 16

// Sums over an island's balls.
typedef struct {
    float mass;
    float spread; // (m/s)²: of the squares of their speeds about the mean velocity.
} Totals;

static Totals totals_of(const Crowd *crowd, const Island *island) {
    // Velocities are taken from the first ball's, so that a fast island loses no digits.
    Lanes first = body_at(crowd, island->bodies.first)->motion * (Lanes){1, 1, 1, 0};
    Lanes sum = lanes_of(0);
    Lanes squares = lanes_of(0);
    FOR_EACH_IN (index, island->bodies, crowd->nodes) {
        Lanes motion = body_at(crowd, index)->motion - first;
        sum += motion;
        squares += motion * motion;
    }
    Lanes spread = squares - sum * sum / (float)island->size;
    return (Totals){sum[MASS], spread[0] + spread[1]};
}

static void iterate_again(Crowd *crowd, const Island *island, Iteration *iteration) {
    FOR_EACH_IN (index, island->bodies, crowd->nodes) {
        SolverBody *body = body_at(crowd, index);
        extrapolate(&body->reaction, &body->earlier_reaction, iteration->momentum);
    }
    ball_contacts_iterate(crowd, island, iteration);
    wall_contacts_iterate(crowd, island, iteration);
}

static void recompute_reactions(Crowd *crowd, const Island *island) {
    FOR_EACH_IN (index, island->bodies, crowd->nodes)
        body_at(crowd, index)->reaction *= (Lanes){0, 0, 0, 1};
    ball_contacts_apply(crowd, island);
    FOR_EACH_IN (index, island->wall_contacts, crowd->wall_contacts) {
        const WallContact *contact = &crowd->wall_contacts.items[index];
        SolverBody *body = body_at(crowd, contact->body);
        body->reaction += reaction_to(contact, contact->impulse, body);
    }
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

// Impulses scaled by α do the work α × (work + α × energy), which this α makes zero or less. That
// takes a hollow for a rising wall, which could drive a wedged ball, so α also keeps the true
// change of energy, α × (work + hollow_work + α × energy / 2), at zero or less.
static void line_search(Crowd *crowd, const Island *island, const Iteration *iteration,
                        float energy) {
    float work = lanes_sum(iteration->work);
    work = larger_float(work, 2 * (work + iteration->hollow_work));
    if (work + energy <= 0) return;
    float alpha = work < 0 ? -work / energy : 0;
    FOR_EACH_IN (index, island->bodies, crowd->nodes)
        body_at(crowd, index)->reaction *= (Lanes){alpha, alpha, alpha, 1};
    ball_contacts_scale(crowd, island, alpha);
    wall_contacts_scale(crowd, island, alpha);
}

// The sum of squared changes, in (m/s)², at which a pass is the last.
static float allowed_error(const World *world, const Island *island, float spread) {
    double radius = solver_state_at(&world->crowd, island->bodies.first)->radius;
    double least = LEAST_MOTION * calm_speed(world, island->size, radius);
    double motion = coarseness_of(island->size) * larger(spread, 0) + island->size * square(least);
    return (float)(square(TOLERANCE) * motion);
}

void solve_island(World *world, Island *island, Lanes fall) {
    Crowd *crowd = &world->crowd;
    ball_contacts_place(world, island);
    wall_contacts_measure(world, island, fall);
    Iteration iteration = {.per_substep = (float)(1 / world->substep),
                           .resistance = (float)world->settings.rolling_resistance,
                           .relaxation = OVERRELAXATION,
                           .limit = INFINITY};
    ball_contacts_begin(crowd, island, &iteration);
    wall_contacts_iterate(crowd, island, &iteration);

    Totals totals = totals_of(crowd, island);
    if (world->walls_move)
        iteration.limit = jam_limit(world, island, totals.mass, lanes_largest(iteration.approach));
    float allowed = allowed_error(world, island, totals.spread);
    double most_passes = MOST_PASSES / sqrt(1 + island->size / SMALL_ISLAND);
    float streak = 0;
    int32_t passes = 1;
    for (; passes < most_passes; passes++) {
        float error = lanes_sum(iteration.error);
        if (error <= allowed) break;
        iteration.momentum = streak / (streak + MOMENTUM_LAG);
        iteration.relaxation = passes == 1 ? OVERRELAXATION : 1;
        iteration.error = iteration.work = lanes_of(0);
        iteration.hollow_work = 0;
        iterate_again(crowd, island, &iteration);
        streak = streak == 0 || lanes_sum(iteration.error) < SETBACK * error ? streak + 1 : 0;
    }
    if (passes > DRIFTING_PASSES) recompute_reactions(crowd, island);
    float energy = reaction_energy(crowd, island);
    if (world->walls_move) relieve_jam(world, island, totals.mass, energy);
    line_search(crowd, island, &iteration, energy);
    world->work += 4 + (passes + 2) * (1 + (int64_t)island->size / 4);
}
