#include "solver/wall_contacts.h"

#include "crowd/depenetration.h"
#include "crowd/islands.h"
#include "crowd/wall_guard.h"
#include "motion/support.h"
#include "state/contacts.h"

// Radians in a substep. A sharper curve is met as a series of flat walls.
#define SHARPEST_TURN 0.5

// A turning wall asks for twice the tick that as much gravity would, and for none shorter than
// this.
#define SHORTEST_WHIRLING_TICK (LONGEST_TICK / 16)

// Visits the contacts whose ball is over the piece. Beside a curve of short pieces, many are not.
#define FOR_EACH_FACING(index, island, array)                                                      \
    for (int32_t index = (island)->first_facing; (index) != NONE;                                  \
         (index) = (array).items[index].next_facing)

void wall_contacts_add(World *world, const Ball *ball, Pair *pair) {
    Crowd *crowd = &world->crowd;
    Contact *contact = contact_with_piece(world, pair);
    if (!contact || !ROOM_IN_STEP(world, crowd->wall_contacts)) return;
    contact->stage = CONTACT_SOLVED;
    contact->place = crowd->wall_contacts.count;
    WallContact *added = &PUSH(crowd->wall_contacts);
    *added = (WallContact){
        .impulse =
            (Lanes){contact->normal, contact->tangent, contact->rolling, 0} * (float)world->substep,
        .friction = (float)surface_on(world, ball, piece_at(world, pair->other)).friction,
        .body = body_of(world, ball),
        .piece = pair->other,
        .contact = pair->contact,
        .next = NONE,
    };
    SolverBody *body = body_at(crowd, added->body);
    added->slip_share = 1 / (1 + body->reaction[INVERSE_INERTIA]);
    body->reaction += reaction_to(added, added->impulse, body);
    Island *island = island_of(crowd, added->body);
    APPEND_LAST(crowd->wall_contacts, island->wall_contacts);
}

// A motion on the contact's axes: (parting, slip, rim, 0).
INLINE Lanes speeds_at(const WallContact *contact, Lanes motion) {
    return (Lanes){motion[0] * contact->normal_x + motion[1] * contact->normal_y,
                   motion[1] * contact->normal_x - motion[0] * contact->normal_y - motion[RIM],
                   motion[RIM], 0};
}

// Takes the wall's own motion out of the contact's speeds. A wall that whirls the member round
// presses it on others as gravity would, and so may shorten the tick.
static void follow_wall(World *world, WallContact *contact, const Frame *frame, Touch touch) {
    const SolverState *state = solver_state_at(&world->crowd, contact->body);
    Vec carried = velocity_at(frame, member_goal(&world->crowd, contact->body));
    Vec arm = subtract(member_goal(&world->crowd, contact->body), frame->pivot);
    double tick = tick_under(world, -square(frame->spin) * dot(arm, touch.normal), state->radius);
    if (contact->impulse[NORMAL] > 0)
        world->wanted_tick = smaller(world->wanted_tick, larger(2 * tick, SHORTEST_WHIRLING_TICK));
    Lanes motion = {(float)carried.x, (float)carried.y, (float)frame->spin * state->radius, 0};
    contact->drive = speeds_at(contact, motion);
    contact->speed -= contact->drive;
    contact->speed[TANGENT] -=
        (float)belt_speed(wall_of(world, piece_at(world, contact->piece)), touch);
}

// Returns whether the ball is over the piece.
static bool measure_wall_contact(World *world, WallContact *contact, Lanes fall) {
    SolverState *state = solver_state_at(&world->crowd, contact->body);
    const SolverBody *body = body_at(&world->crowd, contact->body);
    Piece posed;
    const Piece *piece = piece_when(world, contact->piece, world->now, &posed);
    Frame frame = frame_of(world, piece, world->now);
    Vec position = member_goal(&world->crowd, contact->body);
    double radius = state->radius;
    if (piece->moves) state->needs_sweep |= comes_fast(&frame, position, radius, world->substep);
    Touch touch;
    if (!ball_touch(world, ball_at(world, state->ball), piece, position, PINCH_ROOM * radius,
                    &touch)) {
        contact->normal_x = contact->normal_y = contact->gap = 0;
        contact->impulse = contact->speed = contact->drive = lanes_of(0);
        return false;
    }

    double gap = touch.distance - radius;
    contact->normal_x = (float)touch.normal.x;
    contact->normal_y = (float)touch.normal.y;
    contact->gap = (float)(gap > 0 ? gap : -depth_in_wall(piece, touch, radius));
    state->needs_sweep |= touch.distance < SWEPT_WITHIN * radius;
    if (contact->gap < -WALL_SLOP * radius) state->correction[PUSH_SUM] -= contact->gap;

    // A wall that curves or turns falls away from, or rises to meet, a straight move along it.
    // Aiming at no gap at the end of the substep keeps the energy that following the tangent would
    // drain.
    Vec velocity = vec_in(body->motion + state->change);
    bool is_gentle =
        turning_rate(&frame, touch, position, velocity) * world->substep < SHARPEST_TURN;
    double curve = is_gentle ? separating_acceleration(&frame, touch, position, velocity) *
                                   square(world->substep) / 2
                             : 0;
    contact->speed = speeds_at(contact, body->motion + fall);
    contact->drive = lanes_of(0);
    if (is_driven(world, piece)) follow_wall(world, contact, &frame, touch);
    float room = (float)((larger(gap, 0) + curve) / world->substep);
    contact->speed[NORMAL] += smaller_float(room, 0);
    contact->rise = piece->moves ? 0 : larger_float(-room, 0);
    contact->room = larger_float(room, 0);
    return true;
}

void wall_contacts_measure(World *world, Island *island, Lanes fall) {
    Crowd *crowd = &world->crowd;
    int32_t *link = &island->first_facing;
    FOR_EACH_IN (index, island->wall_contacts, crowd->wall_contacts) {
        WallContact *contact = &crowd->wall_contacts.items[index];
        if (contact->contact == NONE) continue;
        SolverBody *body = body_at(crowd, contact->body);
        Lanes given = reaction_to(contact, contact->impulse, body);
        if (measure_wall_contact(world, contact, fall)) {
            *link = index;
            link = &contact->next_facing;
        }
        body->reaction += reaction_to(contact, contact->impulse, body) - given;
    }
    *link = NONE;
}

static float float_within(float value, float limit) {
    return larger_float(smaller_float(value, limit), -limit);
}

void wall_contacts_iterate(Crowd *crowd, const Island *island, Iteration *iteration) {
    // A copy, which can stay in registers.
    Iteration pass = *iteration;
    FOR_EACH_FACING (index, island, crowd->wall_contacts) {
        WallContact *contact = &crowd->wall_contacts.items[index];
        SolverBody *body = body_at(crowd, contact->body);
        float turn = body->reaction[INVERSE_INERTIA];
        Lanes before = contact->impulse;
        extrapolate(&before, &contact->earlier, pass.momentum);
        Lanes speed = contact->speed + speeds_at(contact, body->reaction);
        float normal = larger_float(before[NORMAL] - speed[NORMAL] - contact->room, 0);
        float tangent = float_within(before[TANGENT] - speed[TANGENT] * contact->slip_share,
                                     contact->friction * normal);
        float rolling = 0;
        if (pass.resistance > 0) {
            float rim = speed[ROLLING] - (tangent - before[TANGENT]) * turn;
            rolling = float_within(before[ROLLING] - rim / turn, pass.resistance * normal);
        }
        contact->impulse = (Lanes){normal, tangent, rolling, 0};
        Lanes change = contact->impulse - before;
        body->reaction += reaction_to(contact, change, body);

        pass.error += change * change;
        pass.work += body->motion[MASS] * contact->impulse * contact->speed;
        pass.hollow_work += body->motion[MASS] * normal * contact->rise;
    }
    *iteration = pass;
}

void wall_contacts_scale(Crowd *crowd, const Island *island, float factor) {
    FOR_EACH_FACING (index, island, crowd->wall_contacts) {
        WallContact *contact = &crowd->wall_contacts.items[index];
        SolverBody *body = body_at(crowd, contact->body);
        Lanes speed = contact->speed + speeds_at(contact, body->reaction);
        Lanes stop = {larger_float(-speed[NORMAL] - contact->rise - contact->room, 0), 0, 0, 0};
        contact->impulse = contact->impulse * factor + stop;
        body->reaction += reaction_to(contact, stop, body);
    }
}

void wall_contacts_tally(World *world) {
    for (int32_t i = 0; i < world->crowd.wall_contacts.count; i++) {
        WallContact *contact = &world->crowd.wall_contacts.items[i];
        contact->tallied =
            contact->impulse[NORMAL] * body_at(&world->crowd, contact->body)->motion[MASS];
        if (contact->tallied > 0)
            wall_of(world, piece_at(world, contact->piece))->impulse += contact->tallied;
    }
}

void wall_contacts_finish(World *world) {
    Crowd *crowd = &world->crowd;
    bool resists = world->settings.rolling_resistance > 0;
    for (int32_t i = 0; i < crowd->wall_contacts.count; i++) {
        const WallContact *solved = &crowd->wall_contacts.items[i];
        if (solved->contact == NONE) continue;
        wall_of(world, piece_at(world, solved->piece))->impulse -=
            solved->tallied * substep_left(world);
        Lanes force = solved->impulse / (float)world->substep;
        crowd->contacts.items[solved->contact] =
            (Contact){force[NORMAL], force[TANGENT], force[ROLLING], .stage = CONTACT_IDLE};
        if (force[NORMAL] <= 0) continue;
        uint8_t *contact_flags = &solver_state_at(crowd, solved->body)->contact_flags;
        if (resists || solved->friction > 0) *contact_flags |= HAS_FRICTION;
        if (is_driven(world, piece_at(world, solved->piece))) *contact_flags |= ON_DRIVEN_WALL;
    }
    crowd->wall_contacts.count = 0;
}
