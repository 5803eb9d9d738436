#include "solver/jam.h"

// With no way out, the impulses grow without end while they cancel on every ball. So an island is
// jammed when its walls work this many times harder than its reactions could account for. Walls
// that move as one never pass 1, by the Cauchy-Schwarz inequality.
#define JAM_FACTOR 20

// The share of the walls' speed that counts as a reaction even when there is none.
#define LEAST_REACTION 0.1

// Radii. A jammed ball whose pushes out of overlap add up to this is crushed.
#define CRUSHING_DEPTH 0.1F

static bool is_jammed(const Crowd *crowd, const Island *island, float energy) {
    double power = 0;
    double fastest = 0;
    FOR_EACH_IN (index, island->wall_contacts, crowd->wall_contacts) {
        const WallContact *contact = &crowd->wall_contacts.items[index];
        if (contact->impulse[NORMAL] <= 0) continue;
        power += body_at(crowd, contact->body)->motion[MASS] *
                 lanes_sum(contact->impulse * contact->drive);
        fastest = larger(fastest, lanes_sum(lanes_abs(contact->drive)));
    }
    if (power <= 0) return false;
    double mass = 0;
    FOR_EACH_IN (index, island->bodies, crowd->nodes)
        mass += body_at(crowd, index)->motion[MASS];
    double least = mass * square(LEAST_REACTION * fastest);
    return power > JAM_FACTOR * fastest * sqrt(mass * (energy + least));
}

static void let_slip(Crowd *crowd, Island *island) {
    island->slips = true;
    FOR_EACH_IN (index, island->wall_contacts, crowd->wall_contacts)
        crowd->wall_contacts.items[index].friction = 0;
    FOR_EACH_IN (index, island->batches, crowd->batches)
        crowd->batches.items[index].friction = lanes_of(0);
}

static void crush_deepest(World *world, const Island *island) {
    SolverState *deepest = NULL;
    float most = CRUSHING_DEPTH;
    FOR_EACH_IN (index, island->bodies, world->crowd.nodes) {
        SolverState *state = solver_state_at(&world->crowd, index);
        if (state->ball == NONE || state->correction[PUSH_SUM] <= most * state->radius) continue;
        deepest = state;
        most = state->correction[PUSH_SUM] / state->radius;
    }
    if (!deepest) return;
    deepest->crushed = true;
    replan_later(world, ball_at(world, deepest->ball));
}

void relieve_jam(World *world, Island *island, float energy) {
    // Sleepers that it leans on will wake and make room.
    if (island->leans || !is_jammed(&world->crowd, island, energy)) return;
    if (island->slips) crush_deepest(world, island);
    let_slip(&world->crowd, island);
}
