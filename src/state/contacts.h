// The life of the crowd's contacts. Each belongs to a pair, and to its twin on the other ball.
#ifndef CAROM_STATE_CONTACTS_H
#define CAROM_STATE_CONTACTS_H

#include "state/world.h"

static inline Contact *contact_of(const World *world, const Pair *pair) {
    return &world->crowd.contacts.items[pair->contact];
}

// Whether the pair's contact is in the solver, or will be from the next substep.
static inline bool is_in_solver(const World *world, const Pair *pair) {
    return pair->contact != NONE && contact_of(world, pair)->stage != CONTACT_IDLE;
}

// Each gives the pair a contact if it has none. Null if memory has run out.
INTERNAL Contact *contact_with_ball(World *world, const Ball *ball, Pair *pair);
INTERNAL Contact *contact_with_piece(World *world, Pair *pair);

static inline void contact_take_impulses(Contact *contact, const Batch *batch, int lane,
                                         float per_substep) {
    float newtons = batch->mass[lane] * per_substep;
    contact->normal = batch->impulse.normal[lane] * newtons;
    contact->tangent = batch->impulse.tangent[lane] * newtons;
    contact->rolling = batch->impulse.rolling[lane] * newtons;
    contact->stage = CONTACT_IDLE;
}

// The force that a contact with this normal gave when it was last solved.
static inline Vec force_along(const Contact *contact, Vec normal) {
    return rotate(normal, (Vec){contact->normal, contact->tangent});
}

// Takes a contact between balls out of the solver, if it is there, and keeps its impulses.
INTERNAL void contact_withdraw(World *world, const Pair *pair);

// Each frees the pair's contact, if it has one, and takes it out of the solver.
INTERNAL void contact_release_ball(World *world, const Ball *ball, Pair *pair);
INTERNAL void contact_release_piece(World *world, Pair *pair);
INTERNAL void contacts_release_all(World *world, const Ball *ball);

#endif
