#include "contacts.h"

#include "solver.h"

static Contact *create(World *world, Link *link, int32_t a, int32_t b) {
    Crowd *crowd = &world->crowd;
    if (crowd->free_contact) {
        link->contact = crowd->free_contact - 1;
        crowd->free_contact = contact_of(world, link)->a;
    } else {
        if (!ROOM_IN_STEP(world, crowd->contacts)) return NULL;
        link->contact = crowd->contacts.count++;
    }
    *contact_of(world, link) = (Contact){.a = a, .b = b, .place = UNPLACED};
    return contact_of(world, link);
}

static Link *link_between(const World *world, int32_t from, int32_t to) {
    return links_find(&world->links, ball_at(world, from)->neighbours, to);
}

Contact *contact_with_ball(World *world, Ball *ball, Link *link) {
    if (link->contact != NONE) return contact_of(world, link);
    Contact *contact = create(world, link, index_of(world, ball), link->other);
    if (!contact) return NULL;
    link_between(world, contact->b, contact->a)->contact = link->contact;
    const Ball *other = ball_at(world, link->other);
    if (ball->overlapped || other->overlapped) {
        Vec offset =
            subtract(ball_path(ball, world->now).position, ball_path(other, world->now).position);
        contact->excused = (float)larger(ball->radius + other->radius - length(offset), 0);
    }
    return contact;
}

Contact *contact_with_piece(World *world, Ball *ball, Link *link) {
    if (link->contact != NONE) return contact_of(world, link);
    return create(world, link, index_of(world, ball), NONE);
}

void contact_release(World *world, Link *link) {
    Crowd *crowd = &world->crowd;
    int32_t index = link->contact;
    Contact *contact = contact_of(world, link);
    link->contact = NONE;
    if (contact->b == NONE) {
        if (contact->place >= 0) crowd->props.items[contact->place].contact = NONE;
    } else {
        if (contact->place >= 0) solver_vacate(crowd, contact->place);
        int32_t owner = link->other == contact->a ? contact->b : contact->a;
        link_between(world, link->other, owner)->contact = NONE;
    }
    *contact = (Contact){.a = crowd->free_contact, .b = NONE, .place = UNPLACED};
    crowd->free_contact = index + 1;
}

void contacts_release_all(World *world, Ball *ball) {
    FOR_EACH_LINK (link, world->links, ball->neighbours) {
        if (link->contact != NONE) contact_release(world, link);
    }
    FOR_EACH_LINK (link, world->links, ball->pieces) {
        if (link->contact != NONE) contact_release(world, link);
    }
}
