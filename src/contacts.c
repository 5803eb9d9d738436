#include "contacts.h"

#include "solver.h"

static Contact *create(World *world, Link *link) {
    Crowd *crowd = &world->crowd;
    if (crowd->free_contact) {
        link->contact = crowd->free_contact - 1;
        crowd->free_contact = contact_of(world, link)->place;
    } else {
        if (!ROOM_IN_STEP(world, crowd->contacts)) return NULL;
        link->contact = crowd->contacts.count++;
    }
    *contact_of(world, link) = (Contact){.place = NONE};
    return contact_of(world, link);
}

static void destroy(World *world, Link *link) {
    contact_of(world, link)->place = world->crowd.free_contact;
    world->crowd.free_contact = link->contact + 1;
    link->contact = NONE;
}

static Link *twin_of(const World *world, const Ball *ball, const Link *link) {
    return links_find(&world->links, ball_at(world, link->other)->neighbours,
                      index_of(world, ball));
}

Contact *contact_with_ball(World *world, Ball *ball, Link *link) {
    if (link->contact != NONE) return contact_of(world, link);
    Contact *contact = create(world, link);
    if (!contact) return NULL;
    twin_of(world, ball, link)->contact = link->contact;
    const Ball *other = ball_at(world, link->other);
    if (ball->overlapped || other->overlapped) {
        Vec offset = subtract(path_of(world, ball).position, path_of(world, other).position);
        contact->excused = (float)larger(ball->radius + other->radius - length(offset), 0);
    }
    return contact;
}

Contact *contact_with_piece(World *world, Link *link) {
    return link->contact != NONE ? contact_of(world, link) : create(world, link);
}

void contact_release_ball(World *world, Ball *ball, Link *link) {
    if (link->contact == NONE) return;
    if (is_placed(world, link)) solver_vacate(&world->crowd, contact_of(world, link)->place);
    twin_of(world, ball, link)->contact = NONE;
    destroy(world, link);
}

void contact_release_piece(World *world, Link *link) {
    if (link->contact == NONE) return;
    if (is_placed(world, link))
        world->crowd.props.items[contact_of(world, link)->place].contact = NONE;
    destroy(world, link);
}

void contacts_release_all(World *world, Ball *ball) {
    FOR_EACH_LINK (link, world->links, ball->neighbours)
        contact_release_ball(world, ball, link);
    FOR_EACH_LINK (link, world->links, ball->pieces)
        contact_release_piece(world, link);
}
