#include "motion/support.h"

#include "motion/ride.h"

// 1 - cos: a tip whose normal is this near a face's is the end of that face, not a bump on it.
#define SAME_NORMAL 1e-7

// 1 + cos: walls whose normals are this near opposite are parallel.
#define OPPOSITE_NORMALS 1e-12

bool supports_repeat(const Supports *supports, int count, Vec normal) {
    for (int i = 0; i < count; i++) {
        if (dot(supports->items[i].touch.normal, normal) > 1 - SAME_NORMAL) return true;
    }
    return false;
}

bool is_tip_hidden(const World *world, const Ball *ball, const Piece *piece, Vec position,
                   double time) {
    if (!piece->open_side) return false;
    double reach =
        smaller(length(subtract(position, piece->start)), (1 - PASSING_DEPTH) * ball->radius);
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        Piece posed;
        const Piece *other = piece_when(world, pair->other, time, &posed);
        if (other->open_side && piece_distance(other, position) < reach) return true;
    }
    return false;
}

void supports_find(const World *world, const Ball *ball, Vec position, double room,
                   Supports *supports) {
    supports->count = 0;
    bool near_a_tip = false;
    Aabb near = aabb_around(position, (1 + 2 * TOUCH_SKINS * THICKEST_SKIN) * ball->radius + room);
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        if (!aabbs_overlap(piece_at(world, pair->other)->aabb, near)) continue;
        Piece posed;
        const Piece *piece = piece_when(world, pair->other, world->now, &posed);
        double tolerance = touch_distance(ball, piece);
        double reach = ball->radius + room + tolerance;
        Vec offset = subtract(position, piece->start);
        near_a_tip |= dot(offset, offset) <= square(reach);
        if (!piece_faces(piece, position, tolerance)) continue;
        Touch touch = piece_face_touch(piece, position);
        if (touch.distance <= reach && is_solid(piece, touch) && supports->count < MAX_SUPPORTS) {
            PUSH(*supports) = (Support){touch, tolerance, pair->other, false};
        }
    }
    if (!near_a_tip) return;
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        if (!aabbs_overlap(piece_at(world, pair->other)->aabb, near)) continue;
        Piece posed;
        const Piece *piece = piece_when(world, pair->other, world->now, &posed);
        if (piece->shape == PIECE_CIRCLE || supports->count == MAX_SUPPORTS) continue;
        Touch touch = piece_tip_touch(piece, position);
        double tolerance = touch_distance(ball, piece);
        if (touch.distance > ball->radius + room + tolerance) continue;
        if (piece->open_side && !(is_solid(piece, touch) && piece_tip_faces(piece, position)))
            continue;
        if (!supports_repeat(supports, supports->count, touch.normal) &&
            !is_tip_hidden(world, ball, piece, position, world->now)) {
            PUSH(*supports) = (Support){touch, tolerance, pair->other, true};
        }
    }
}

static Frame frame_under(const World *world, const Support *support) {
    return frame_of(world, piece_at(world, support->piece), world->now);
}

static double parting_speed(const World *world, const Ball *ball, const Support *support) {
    Frame frame = frame_under(world, support);
    return dot(subtract(ball->velocity, velocity_at(&frame, ball->position)),
               support->touch.normal);
}

// Keeps the supports that the ball is neither leaving nor about to strike. Nothing rests on a
// bumper.
static void keep_lasting(const World *world, const Ball *ball, Supports *supports) {
    int kept = 0;
    for (int i = 0; i < supports->count; i++) {
        const Support *support = &supports->items[i];
        if (wall_of(world, piece_at(world, support->piece))->definition.kick > 0) continue;
        Frame frame = frame_under(world, support);
        double separating =
            separating_acceleration(&frame, support->touch, ball->position, ball->velocity);
        double force = magnitude(gravity_of(world)) + larger(-separating, 0);
        if (is_last_hop(ball, parting_speed(world, ball, support), force, support->tolerance)) {
            supports->items[kept++] = *support;
        }
    }
    supports->count = kept;
}

// Exact motion covers one support, or several that travel as one and neither turn nor run. A ball
// that stops part of the way through a one-way wall needs the solver too, to be eased out.
static bool needs_solver(const World *world, const Ball *ball, const Supports *supports) {
    bool is_uniform = true;
    bool has_two_normals = false;
    for (int i = 0; i < supports->count; i++) {
        const Support *support = &supports->items[i];
        const Piece *piece = piece_at(world, support->piece);
        Frame frame = frame_under(world, support);
        double depth = ball->radius - support->touch.distance - support->tolerance;
        if (piece->open_side && depth > WALL_SLOP * ball->radius) return true;
        if (piece->moves && table_drag(world) > 0) return true;
        is_uniform &= frame.spin == 0 && wall_of(world, piece)->definition.belt == 0 &&
                      same_point(frame.velocity, frame_under(world, supports->items).velocity);
        has_two_normals |= !supports_repeat(supports, 1, support->touch.normal);
    }
    return has_two_normals && !is_uniform;
}

// Whether riding on this contact would carry the ball into another support.
static bool is_blocked(const RideContact *contact, const Supports *supports, int own) {
    Vec velocity = scale(perp(contact->touch.normal), contact->speed);
    double spin = contact->frame.spin;
    Vec acceleration = add_scaled(ride_acceleration(contact), contact->arm, square(spin));
    acceleration = add_scaled(acceleration, perp(velocity), -2 * spin);
    for (int i = 0; i < supports->count; i++) {
        Touch touch = supports->items[i].touch;
        double noise = contact->speed_noise + 1e-9 * fabs(contact->speed);
        int parting = i == own ? 1 : sign_beyond(dot(velocity, touch.normal), noise);
        double opening = dot(acceleration, touch.normal) + touch.bend * square(contact->speed);
        if (parting < 0 || (parting == 0 && opening < -100 * contact->force_noise)) return true;
    }
    return false;
}

// Solves gravity + loads.x × a + loads.y × b = 0. True if neither has to pull.
static bool balance(Vec gravity, Vec a, Vec b, Vec *loads) {
    double determinant = cross(a, b);
    if (determinant == 0) return false;
    *loads = (Vec){cross(b, gravity) / determinant, cross(gravity, a) / determinant};
    return smaller(loads->x, loads->y) >= -FORCE_NOISE * magnitude(gravity);
}

// Two supports that hold the ball up between them.
typedef struct {
    const Support *a, *b;
    Vec loads; // N/kg on each, with no friction.
} Wedge;

static bool find_wedge(const World *world, const Supports *supports, Wedge *wedge) {
    for (int i = 1; i < supports->count; i++) {
        for (int j = 0; j < i; j++) {
            *wedge = (Wedge){.a = &supports->items[i], .b = &supports->items[j]};
            Vec gravity = gravity_of(world);
            if (balance(gravity, wedge->a->touch.normal, wedge->b->touch.normal, &wedge->loads))
                return true;
        }
    }
    return false;
}

// The ball stays put and both walls rub its spin away. Where friction would lock it, as in a
// sharp enough wedge, the spin stops at once.
static void rest_in_wedge(World *world, Ball *ball, Wedge wedge) {
    set_regime(ball, RIDING);
    ball->ride = (Ride){wedge.loads.x, wedge.loads.y, wedge.a->piece, wedge.b->piece,
                        .on_tip = wedge.a->on_tip};
    ball->acceleration = (Vec){0, 0};
    ball->spin_rate = 0;

    double turn = sign_beyond(ball->spin, SPEED_NOISE);
    Vec friction = {surface_on(world, ball, piece_at(world, wedge.a->piece)).friction,
                    surface_on(world, ball, piece_at(world, wedge.b->piece)).friction};
    Vec push_a = rotate(wedge.a->touch.normal, (Vec){1, turn * friction.x});
    Vec push_b = rotate(wedge.b->touch.normal, (Vec){1, turn * friction.y});
    Vec loads;
    if (turn == 0 || !balance(gravity_of(world), push_a, push_b, &loads)) {
        ball->spin = 0;
        return;
    }
    ball->ride.load = loads.x;
    ball->ride.other_load = loads.y;
    double torque = dot(friction, loads) +
                    world->settings.rolling_resistance * (loads.x + loads.y) +
                    ball->inertia_factor * table_drag(world);
    if (torque <= 0) return;
    ball->spin_rate = -turn * torque / (ball->inertia_factor * ball->radius);
    ball->until = smaller(ball->until, world->now - ball->spin / ball->spin_rate);
}

// A ball that has all but stopped in a socket stays there, if gravity holds it in.
static bool rests_in_socket(World *world, Ball *ball, const Support *support) {
    Vec gravity = gravity_of(world);
    const Piece *piece = piece_at(world, support->piece);
    Vec underfoot = add_scaled(ball->position, unit(gravity), ball->radius);
    double depth = SOCKET_ROOM * ball->radius;
    if (dot(ball->velocity, ball->velocity) > 2 * length(gravity) * depth ||
        !piece_faces(piece, underfoot, 0))
        return false;
    set_regime(ball, RIDING);
    ball->ride =
        (Ride){.load = length(gravity), .piece = support->piece, .other_piece = support->piece};
    ball->velocity = ball->acceleration = (Vec){0, 0};
    ball->spin_rate = 0;
    if (surface_on(world, ball, piece).friction > 0) ball->spin = 0;
    return true;
}

// Rounding, or time in a crowd, leaves a ball a hair off its wall. It is put back.
static void place_and_ride(World *world, Ball *ball, const Support *support, RideContact contact) {
    double lift = ball->radius - support->touch.distance;
    if (lift <= WALL_SLOP * ball->radius + support->tolerance) {
        ball->position = add_scaled(ball->position, support->touch.normal, lift);
        contact.touch.bend /= 1 + contact.touch.bend * lift;
    }
    ride_begin(world, ball, support->piece, support->on_tip, &contact);
}

SupportResult support_settle(World *world, Ball *ball) {
    Supports supports;
    supports_find(world, ball, ball->position, 0, &supports);
    for (int i = supports.count - 1; i >= 0; i--) {
        Support *support = &supports.items[i];
        const Piece *piece = piece_at(world, support->piece);
        if (!is_socket(ball, piece, support->touch)) continue;
        if (is_driven(world, piece)) return NEEDS_SOLVER;
        if (rests_in_socket(world, ball, support)) return SUPPORTED;
        *support = supports.items[--supports.count];
    }
    keep_lasting(world, ball, &supports);
    if (supports.count == 0) return UNSUPPORTED;
    if (needs_solver(world, ball, &supports)) return NEEDS_SOLVER;

    Wedge wedge;
    Frame frame = frame_under(world, supports.items);
    bool wedged = supports.count > 1 && frame.spin == 0 &&
                  is_last_hop(ball, length(subtract(ball->velocity, frame.velocity)),
                              magnitude(gravity_of(world)), supports.items[0].tolerance) &&
                  find_wedge(world, &supports, &wedge);
    if (wedged) ball->velocity = frame.velocity;

    int fallback = NONE;
    RideContact fallback_contact;
    for (int i = 0; i < supports.count; i++) {
        const Support *support = &supports.items[i];
        RideContact contact =
            ride_contact(world, ball, piece_at(world, support->piece), support->touch);
        double load = contact.forces.load;
        if (load <= contact.force_noise) continue;
        if (!is_last_hop(ball, parting_speed(world, ball, support), load, support->tolerance))
            continue;
        if (!is_blocked(&contact, &supports, i)) {
            place_and_ride(world, ball, support, contact);
            return SUPPORTED;
        }
        if (fallback == NONE) {
            fallback = i;
            fallback_contact = contact;
        }
    }
    if (wedged) {
        rest_in_wedge(world, ball, wedge);
    } else if (fallback != NONE) {
        // It is about to strike what blocks it, and that impact will decide.
        place_and_ride(world, ball, &supports.items[fallback], fallback_contact);
    }
    return wedged || fallback != NONE ? SUPPORTED : UNSUPPORTED;
}

bool support_pinches(const World *world, const Ball *ball, Vec normal) {
    if (ball->near.pieces.count < 2) return false;
    Aabb opposite = aabb_of(
        box_padded(box_between(ball->position, add_scaled(ball->position, normal, ball->radius)),
                   PINCH_ROOM * ball->radius));
    bool anything_there = false;
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        anything_there |= aabbs_overlap(piece_at(world, pair->other)->aabb, opposite);
    }
    if (!anything_there) return false;

    Supports supports;
    supports_find(world, ball, ball->position, PINCH_ROOM * ball->radius, &supports);
    for (int i = 0; i < supports.count; i++) {
        if (dot(supports.items[i].touch.normal, normal) < OPPOSITE_NORMALS - 1) return true;
    }
    return false;
}

static bool clears_all(const Supports *supports, Vec velocity) {
    for (int i = 0; i < supports->count; i++) {
        if (dot(velocity, supports->items[i].touch.normal) < -SKIN * magnitude(velocity)) {
            return false;
        }
    }
    return true;
}

// The nearest allowed velocity is the velocity itself, its part along one wall, or zero.
void support_confine(const World *world, Ball *ball) {
    Supports supports;
    supports_find(world, ball, ball->position, PINCH_ROOM * ball->radius, &supports);
    Vec carried = {0, 0};
    for (int i = 0; i < supports.count; i++) {
        Frame frame = frame_under(world, &supports.items[i]);
        if (i > 0 && !same_point(velocity_at(&frame, ball->position), carried)) return;
        carried = velocity_at(&frame, ball->position);
    }
    Vec velocity = subtract(ball->velocity, carried);
    if (clears_all(&supports, velocity)) return;
    Vec best = {0, 0};
    for (int i = 0; i < supports.count; i++) {
        Vec tangent = perp(supports.items[i].touch.normal);
        Vec along = scale(tangent, dot(velocity, tangent));
        if (dot(along, along) > dot(best, best) && clears_all(&supports, along)) best = along;
    }
    ball->velocity = add(carried, best);
}
