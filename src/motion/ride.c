#include "motion/ride.h"

#include "base/angle.h"
#include "base/polynomial.h"

#define TERMS (MAX_DEGREE + 1)

// Taylor terms in time. `along` and `across` are measured on the starting tangent and normal.
typedef struct {
    int degree;
    double speed[TERMS], rim[TERMS], along[TERMS], across[TERMS];
    double load[TERMS], traction[TERMS], brake[TERMS];
} RideSeries;

static FrictionLaw friction_law_on(const World *world, const Ball *ball, const Piece *piece) {
    return (FrictionLaw){surface_on(world, ball, piece).friction,
                         world->settings.rolling_resistance, ball->inertia_factor};
}

// How a ball stands on a piece at the start of its path, before anything is decided.
static RideContact contact_at_start(const World *world, const Ball *ball, const Piece *piece,
                                    Touch touch) {
    Frame frame = frame_of(world, piece, ball->since);
    Vec velocity = subtract(ball->velocity, velocity_at(&frame, ball->position));
    return (RideContact){.touch = touch,
                         .frame = frame,
                         .arm = subtract(ball->position, frame.pivot),
                         .speed = dot(velocity, perp(touch.normal)),
                         .rim = (ball->spin - frame.spin) * ball->radius,
                         .belt = belt_speed(wall_of(world, piece), touch),
                         .law = friction_law_on(world, ball, piece)};
}

// Gravity, and the centrifugal force of a turning wall.
static Vec field_at(const World *world, const RideContact *contact) {
    return add_scaled(gravity_of(world), contact->arm, square(contact->frame.spin));
}

static Vec carried_velocity(const RideContact *contact) {
    return add_scaled(contact->frame.velocity, perp(contact->arm), contact->frame.spin);
}

// The signs of the ball's speeds. Those that are only rounding are made exactly zero.
static FrictionMode settle_signs(RideContact *contact) {
    double noise = contact->speed_noise;
    FrictionMode signs = {sign_beyond(contact->speed, noise),
                          sign_beyond(contact->speed - contact->belt - contact->rim, 2 * noise),
                          sign_beyond(contact->rim, noise)};
    if (!signs.heading) contact->speed = 0;
    if (!signs.turn) contact->rim = 0;
    if (!signs.slip && contact->law.friction > 0) {
        signs.turn = sign_beyond(contact->speed - contact->belt, noise);
        if (!signs.turn) contact->speed = contact->belt;
        contact->rim = contact->speed - contact->belt;
    }
    return signs;
}

RideContact ride_contact(const World *world, const Ball *ball, const Piece *piece, Touch touch) {
    RideContact contact = contact_at_start(world, ball, piece, touch);
    double speeds = fabs(contact.speed) + fabs(contact.rim) + magnitude(carried_velocity(&contact));
    contact.speed_noise = SPEED_NOISE * ball->radius + SKIN * speeds;
    FrictionMode signs = settle_signs(&contact);

    Vec field = field_at(world, &contact);
    double separating = touch.bend * square(contact.speed) + 2 * contact.frame.spin * contact.speed;
    contact.forces = (FrictionForces){dot(field, perp(touch.normal)),
                                      -dot(field, touch.normal) - separating, table_drag(world)};
    contact.force_noise = FORCE_NOISE * (magnitude(field) + fabs(separating));
    contact.mode = friction_mode(contact.law, signs, contact.forces, contact.force_noise);
    return contact;
}

Vec ride_velocity(const RideContact *contact) {
    return add_scaled(carried_velocity(contact), perp(contact->touch.normal), contact->speed);
}

Vec ride_acceleration(const RideContact *contact) {
    Vec normal = contact->touch.normal;
    double spin = contact->frame.spin;
    double along = friction_rates(contact->law, contact->mode, contact->forces).speed_rate;
    double across = -contact->touch.bend * square(contact->speed) - 2 * spin * contact->speed;
    Vec own = add_scaled(scale(perp(normal), along), normal, across);
    return add_scaled(own, contact->arm, -square(spin));
}

// A vector as (across, along): on the contact's normal and tangent.
static Vec in_contact_axes(const RideContact *contact, Vec v) {
    return (Vec){dot(v, contact->touch.normal), dot(v, perp(contact->touch.normal))};
}

// The normal turns at bend × speed. Its cosine and sine, from the start, are 1 + bend × across and
// bend × along, so each term follows from products of the earlier ones. Seen from a turning wall,
// the field changes too: gravity turns backwards, and the centrifugal force follows the ball.
static void expand(RideSeries *series, const World *world, const RideContact *contact) {
    double bend = contact->touch.bend;
    double spin = contact->frame.spin;
    Vec gravity = in_contact_axes(contact, gravity_of(world));
    Vec field[TERMS];
    double cosine[TERMS];
    double sine[TERMS];
    field[0] = in_contact_axes(contact, field_at(world, contact));
    series->degree = bend == 0 && spin == 0 ? 2 : MAX_DEGREE;
    series->speed[0] = contact->speed;
    series->rim[0] = contact->rim;
    series->along[0] = series->across[0] = 0;

    for (int k = 0; k <= series->degree; k++) {
        cosine[k] = (k == 0) + bend * series->across[k];
        sine[k] = bend * series->along[k];
        double forward = 0;
        double sideways = 0;
        double speed_squared = 0;
        for (int j = 0; j <= k; j++) {
            forward += series->speed[j] * cosine[k - j];
            sideways += series->speed[j] * sine[k - j];
            speed_squared += series->speed[j] * series->speed[k - j];
        }
        Vec force = rotate(field[0], (Vec){cosine[k], -sine[k]});
        for (int j = 1; spin != 0 && j <= k; j++)
            force = add(force, rotate(field[j], (Vec){cosine[k - j], -sine[k - j]}));
        series->load[k] = -force.x - bend * speed_squared - 2 * spin * series->speed[k];
        FrictionForces forces = {force.y, series->load[k], k == 0 ? table_drag(world) : 0};
        FrictionRates rates = friction_rates(contact->law, contact->mode, forces);
        series->traction[k] = rates.traction;
        series->brake[k] = rates.brake;
        if (k == series->degree) break;
        double per_power = 1.0 / (k + 1);
        series->speed[k + 1] = rates.speed_rate * per_power;
        series->rim[k + 1] = rates.rim_rate * per_power;
        series->along[k + 1] = forward * per_power;
        series->across[k + 1] = -sideways * per_power;
        if (spin == 0) continue;
        gravity = scale(perp(gravity), -spin * per_power);
        field[k + 1] =
            add_scaled(gravity, (Vec){series->across[k + 1], series->along[k + 1]}, square(spin));
    }
}

// An expansion holds while offset + a × first + b × second stays positive. Returns the shortened
// duration.
typedef struct {
    double offset;
    double a;
    const double *first;
    double b;
    const double *second;
} Guard;

static double guarded(const RideSeries *series, double duration, double noise, Guard guard) {
    double terms[TERMS] = {guard.offset};
    for (int k = 0; k <= series->degree; k++) {
        terms[k] += guard.a * guard.first[k] + (guard.second ? guard.b * guard.second[k] : 0);
    }
    return smaller(duration,
                   polynomial_closes((Polynomial){terms, series->degree}, duration, noise));
}

// Shortens the duration to the time for which the traction stays within ± `factor` × `limit`. It
// ends a little beyond, so that the next mode is clear of the noise.
static double while_held(const RideSeries *series, double duration, double noise, double factor,
                         const double *limit) {
    duration =
        guarded(series, duration, noise, (Guard){2 * noise, factor, limit, 1, series->traction});
    return guarded(series, duration, noise,
                   (Guard){2 * noise, factor, limit, -1, series->traction});
}

static double while_mode_holds(const RideSeries *series, const RideContact *contact,
                               double duration) {
    FrictionMode mode = contact->mode;
    double noise = contact->speed_noise / 4;
    bool has_friction = contact->law.friction > 0;
    if (mode.slip && has_friction) {
        Guard slips = {-mode.slip * contact->belt, mode.slip, series->speed, -mode.slip,
                       series->rim};
        duration = guarded(series, duration, noise, slips);
    }
    if (mode.turn && series->brake[0] > 0) {
        duration = guarded(series, duration, noise, (Guard){.a = mode.turn, .first = series->rim});
    }
    if (contact->forces.drag > 0) {
        duration =
            guarded(series, duration, noise, (Guard){.a = mode.heading, .first = series->speed});
    }
    if (series->degree < MAX_DEGREE) return duration;

    noise = contact->force_noise;
    duration = guarded(series, duration, noise, (Guard){.a = 1, .first = series->load});
    if (!mode.slip)
        duration = while_held(series, duration, noise, contact->law.friction, series->load);
    if (!mode.turn && has_friction)
        duration = while_held(series, duration, noise, 1, series->brake);
    return duration;
}

// Shortens the duration to the moment when the ball is clearly past the end of the piece.
static double while_on_piece(const RideSeries *series, const Ball *ball, const Piece *piece,
                             Vec normal, double duration) {
    Vec ends[] = {piece->start, piece->end};
    Vec inwards[] = {piece->direction, scale(piece->end_direction, -1)};
    for (int i = 0; i < 2; i++) {
        double room = dot(subtract(ball->position, ends[i]), inwards[i]);
        Guard inside = {room + 2 * touch_distance(ball, piece), dot(perp(normal), inwards[i]),
                        series->along, dot(normal, inwards[i]), series->across};
        duration = guarded(series, duration, 0, inside);
    }
    return duration;
}

// The series converge fast while the normal, and friction's effect on the speed, change little.
static double longest_expansion(const World *world, const RideContact *contact) {
    double bend = fabs(contact->touch.bend);
    double feedback = 1 + contact->law.rolling_resistance;
    if (contact->mode.slip) feedback += contact->law.friction;
    double force = magnitude(field_at(world, contact)) + contact->forces.drag;
    double turning = bend * fabs(contact->speed) + 2 * fabs(contact->frame.spin);
    return EXPANSION_TURN / (feedback * turning + sqrt(feedback * bend * force));
}

// The ride's drift, as Sweep defines it. Seen from the world, the series is turned with its wall.
static double drift_of(const RideSeries *series, const RideContact *contact, double duration) {
    Vec terms[TERMS];
    for (int k = 0; k <= series->degree; k++)
        terms[k] = (Vec){series->across[k], series->along[k]};
    terms[0] = in_contact_axes(contact, contact->arm);
    double drift = 0;
    for (int k = series->degree; k >= 3; k--) {
        Vec term = terms[k];
        Vec turn = {1, 0};
        for (int j = 1; contact->frame.spin != 0 && j <= k; j++) {
            turn = scale(perp(turn), contact->frame.spin / j);
            term = add(term, rotate(terms[k - j], turn));
        }
        drift = drift * duration + magnitude(term);
    }
    return smaller(1.001 * drift, 1e38);
}

void ride_begin(World *world, Ball *ball, int32_t index, bool on_tip, const RideContact *contact) {
    RideSeries series;
    expand(&series, world, contact);
    bool moves = contact->speed != 0 || series.speed[1] != 0;
    bool is_curved = (contact->touch.bend != 0 && moves) || contact->frame.spin != 0;
    set_regime(ball, RIDING);
    ball->ride = (Ride){contact->forces.load, 0, index, index, on_tip, is_curved, contact->mode};
    ball->velocity = ride_velocity(contact);
    ball->acceleration = ride_acceleration(contact);
    ball->spin = contact->rim / ball->radius + contact->frame.spin;
    ball->spin_rate = series.rim[1] / ball->radius;

    double duration = world->tick - world->now;
    if (is_curved) duration = smaller(duration, longest_expansion(world, contact));
    duration = while_mode_holds(&series, contact, duration);
    Piece posed;
    const Piece *piece = piece_when(world, index, world->now, &posed);
    if (!on_tip && piece->shape == PIECE_SPAN) {
        duration = while_on_piece(&series, ball, piece, contact->touch.normal, duration);
    }
    if (duration < world->tick - world->now) ball->until = world->now + duration;
    ball->drift = (float)drift_of(&series, contact, duration);
}

// From the wall's frame, which was the world's `elapsed` seconds ago, to the world's.
static State carried_on(State state, const Frame *frame, double elapsed) {
    Transform transform = frame_transform(frame, elapsed);
    Vec velocity =
        add_scaled(state.velocity, perp(subtract(state.position, frame->pivot)), frame->spin);
    return (State){transformed(&transform, state.position),
                   add(frame->velocity, rotate(velocity, transform.turn)),
                   state.angle + frame->spin * elapsed * DEGREES_PER_RADIAN,
                   state.spin + frame->spin, state.impulse};
}

State ride_state(const World *world, const Ball *ball, double elapsed) {
    Piece posed;
    const Piece *piece = piece_when(world, ball->ride.piece, ball->since, &posed);
    Touch touch = (ball->ride.on_tip ? piece_tip_touch : piece_face_touch)(piece, ball->position);
    Vec tangent = perp(touch.normal);
    RideContact contact = contact_at_start(world, ball, piece, touch);
    contact.mode = ball->ride.mode;
    RideSeries series;
    expand(&series, world, &contact);

    double along = polynomial_at((Polynomial){series.along, series.degree}, elapsed);
    double across = polynomial_at((Polynomial){series.across, series.degree}, elapsed);
    Vec heading = unit(rotate(tangent, (Vec){1 + touch.bend * across, touch.bend * along}));
    double rolled = 0;
    double impulse = 0;
    for (int k = series.degree; k >= 0; k--) {
        rolled = (rolled + series.rim[k] / (k + 1)) * elapsed;
        impulse = (impulse + series.load[k] / (k + 1)) * elapsed;
    }
    State state = {
        add(ball->position, add_scaled(scale(tangent, along), touch.normal, across)),
        scale(heading, polynomial_at((Polynomial){series.speed, series.degree}, elapsed)),
        ball->angle + rolled / ball->radius * DEGREES_PER_RADIAN,
        polynomial_at((Polynomial){series.rim, series.degree}, elapsed) / ball->radius,
        impulse,
    };
    return piece->moves ? carried_on(state, &contact.frame, elapsed) : state;
}

void ride_tally(const World *world, const Ball *ball, double impulse, double seconds) {
    const Ride *ride = &ball->ride;
    // Between ticks, an edit may have removed the pieces.
    if (seconds == 0) return;
    wall_of(world, piece_at(world, ride->piece))->impulse +=
        ball->mass * (impulse != 0 ? impulse : ride->load * seconds);
    wall_of(world, piece_at(world, ride->other_piece))->impulse +=
        ball->mass * ride->other_load * seconds;
}
