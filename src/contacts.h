// The life of the crowd's contacts. Each belongs to a link, and to its twin on the other ball.
#ifndef CAROM_CONTACTS_H
#define CAROM_CONTACTS_H

#include "world.h"

// Enough to leave some free even in a pile.
static inline int64_t contact_slots(int64_t balls) {
    return 3 * balls + balls / 4 + 8;
}

static inline Contact *contact_of(const World *world, const Link *link) {
    return &world->crowd.contacts.items[link->contact];
}

// Whether the link's contact is in the solver.
static inline bool is_placed(const World *world, const Link *link) {
    return link->contact != NONE && contact_of(world, link)->place != NONE;
}

static inline double excused_overlap(const World *world, const Link *link) {
    return link->contact == NONE ? 0 : contact_of(world, link)->excused;
}

// Each gives the link a contact if it has none. Null if memory has run out.
Contact *contact_with_ball(World *world, Ball *ball, Link *link);
Contact *contact_with_piece(World *world, const Ball *ball, Link *link);

// Takes the contact between two balls out of the solver, if it is there, to be placed afresh.
void contact_unplace(World *world, const Link *link);

// Each frees the link's contact, if it has one, and takes it out of the solver.
void contact_release_ball(World *world, Ball *ball, Link *link);
void contact_release_piece(World *world, Link *link);
void contacts_release_all(World *world, Ball *ball);

// Between ticks, after the balls have changed places: puts the contacts in their new order.
void contacts_rehome(World *world);

#endif
