#include "state/contacts.h"

static Pair *twin_of(const World *world, const Ball *ball, const Pair *pair) {
    return pairs_find(&world->pairs, &ball_at(world, pair->other)->near.balls,
                      index_of(world, ball));
}

Contact *contact_with_piece(World *world, Pair *pair) {
    Crowd *crowd = &world->crowd;
    if (pair->contact != NONE) return contact_of(world, pair);
    if (crowd->free_contact != NONE) {
        pair->contact = crowd->free_contact;
        crowd->free_contact = contact_of(world, pair)->place;
    } else if (ROOM_IN_STEP(world, crowd->contacts)) {
        pair->contact = crowd->contacts.count++;
    } else {
        return NULL;
    }
    *contact_of(world, pair) = (Contact){.stage = CONTACT_IDLE};
    return contact_of(world, pair);
}

Contact *contact_with_ball(World *world, const Ball *ball, Pair *pair) {
    if (pair->contact != NONE) return contact_of(world, pair);
    Contact *contact = contact_with_piece(world, pair);
    twin_of(world, ball, pair)->contact = pair->contact;
    return contact;
}

static void free_contact(World *world, Pair *pair) {
    *contact_of(world, pair) = (Contact){.stage = CONTACT_FREE, .place = world->crowd.free_contact};
    world->crowd.free_contact = pair->contact;
    pair->contact = NONE;
}

// The two bodies' reactions go on from substep to substep, so the lane's part is taken out of them.
static void vacate_lane(Crowd *crowd, int32_t place) {
    Batch *batch = &crowd->batches.items[place / LANE_COUNT];
    int lane = place % LANE_COUNT;
    Lanes *a = &body_at(crowd, batch->a[lane])->reaction;
    Lanes *b = &body_at(crowd, batch->b[lane])->reaction;
    Push push = push_of(batch, batch->impulse);
    float rolling = batch->impulse.rolling[lane];
    float turn_a = (rolling * batch->lever[lane] - push.tangent[lane]) * (*a)[INVERSE_INERTIA];
    float turn_b =
        (rolling * (1 - batch->lever[lane]) + push.tangent[lane]) * (*b)[INVERSE_INERTIA];
    *a -= (Lanes){push.x[lane], push.y[lane], turn_a, 0} * batch->share_a[lane];
    *b += (Lanes){push.x[lane], push.y[lane], turn_b, 0} * batch->share_b[lane];

    batch->a[lane] = batch->b[lane] = NO_BODY;
    batch->share_a[lane] = batch->share_b[lane] = batch->per_size[lane] = 0;
    batch->impulse.normal[lane] = batch->impulse.tangent[lane] = batch->impulse.rolling[lane] = 0;
    batch->rest[lane] = -1;
}

void contact_withdraw(World *world, const Pair *pair) {
    if (pair->contact == NONE) return;
    Crowd *crowd = &world->crowd;
    Contact *contact = contact_of(world, pair);
    if (contact->stage == CONTACT_WAITING) crowd->waiting.items[contact->place].contact = NONE;
    if (contact->stage == CONTACT_SOLVED) {
        contact_take_impulses(contact, &crowd->batches.items[contact->place / LANE_COUNT],
                              contact->place % LANE_COUNT, (float)(1 / world->substep));
        vacate_lane(crowd, contact->place);
    }
    contact->stage = CONTACT_IDLE;
}

void contact_release_ball(World *world, const Ball *ball, Pair *pair) {
    if (pair->contact == NONE) return;
    contact_withdraw(world, pair);
    twin_of(world, ball, pair)->contact = NONE;
    free_contact(world, pair);
}

void contact_release_piece(World *world, Pair *pair) {
    if (pair->contact == NONE) return;
    if (is_in_solver(world, pair)) {
        WallContact *solved = &world->crowd.wall_contacts.items[contact_of(world, pair)->place];
        SolverBody *body = body_at(&world->crowd, solved->body);
        body->reaction -= reaction_to(solved, solved->impulse, body);
        *solved = (WallContact){.body = NO_BODY, .contact = NONE, .next = solved->next};
    }
    free_contact(world, pair);
}

void contacts_release_all(World *world, const Ball *ball) {
    FOR_EACH_PAIR (pair, world->pairs, ball->near.balls)
        contact_release_ball(world, ball, pair);
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces)
        contact_release_piece(world, pair);
}
