#include "solver/jam.h"

// With no way out, the impulses grow without end while they cancel on every ball. So an island is
// jammed when its walls work this many times harder than its reactions could account for. Walls
// that move as one never pass 1, by the Cauchy-Schwarz inequality.
#define JAM_FACTOR 10

// The share of the walls' speed that counts as a reaction even when there is none.
#define LEAST_REACTION 0.03

// Radii. A jammed ball whose pushes out of overlap add up to this, beyond the walls' travel in half
// a tick, is crushed. That gives a row time to buckle under a fast press.
#define CRUSHING_DEPTH 0.1F

// What the moving walls that an island is near did in its last solution.
typedef struct {
    double work;    // Joules.
    double fastest; // m/s
} Drive;

static Drive drive_of(const Crowd *crowd, const Island *island) {
    Drive drive = {0, 0};
    FOR_EACH_IN (index, island->wall_contacts, crowd->wall_contacts) {
        const WallContact *contact = &crowd->wall_contacts.items[index];
        drive.work += body_at(crowd, contact->body)->motion[MASS] *
                      lanes_sum(contact->impulse * contact->drive);
        drive.fastest = larger(drive.fastest, lanes_sum(lanes_abs(contact->drive)));
    }
    return drive;
}

float jam_limit(const World *world, const Island *island, float mass, float approach) {
    Drive drive = drive_of(&world->crowd, island);
    if (drive.fastest == 0) return INFINITY;
    double fall = (magnitude(gravity_of(world)) + table_drag(world)) * world->substep;
    return (float)(2 * JAM_FACTOR * mass * (fall + LEAST_REACTION * (drive.fastest + approach)));
}

static void let_slip(Crowd *crowd, Island *island) {
    island->slips = true;
    FOR_EACH_IN (index, island->wall_contacts, crowd->wall_contacts)
        crowd->wall_contacts.items[index].friction = 0;
    FOR_EACH_IN (index, island->batches, crowd->batches)
        crowd->batches.items[index].friction = lanes_of(0);
}

static void crush_deepest(World *world, const Island *island, float travel) {
    SolverState *deepest = NULL;
    float most = CRUSHING_DEPTH;
    FOR_EACH_IN (index, island->bodies, world->crowd.nodes) {
        SolverState *state = solver_state_at(&world->crowd, index);
        float depth = (state->correction[PUSH_SUM] - travel) / state->radius;
        if (state->ball == NONE || depth <= most) continue;
        deepest = state;
        most = depth;
    }
    if (!deepest) return;
    deepest->crushed = true;
    replan_later(world, ball_at(world, deepest->ball));
}

void relieve_jam(World *world, Island *island, float mass, float energy) {
    Drive drive = drive_of(&world->crowd, island);
    double least = mass * square(LEAST_REACTION * drive.fastest);
    if (drive.work <= JAM_FACTOR * drive.fastest * sqrt(mass * (energy + least))) return;
    if (island->slips) crush_deepest(world, island, (float)(drive.fastest * world->tick / 2));
    let_slip(&world->crowd, island);
}
