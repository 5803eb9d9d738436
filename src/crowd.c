#include "crowd.h"

#include "angle.h"
#include "contacts.h"
#include "neighbours.h"
#include "predict.h"
#include "props.h"
#include "sleep.h"
#include "solver.h"
#include "survey.h"

// A pile sinks by the distance that a ball falls in a substep, so small balls and strong gravity
// need more substeps. The usual count suits 10 cm balls on Earth.
#define USUAL_SUBSTEPS 8
#define USUAL_GRAVITY_PER_RADIUS 98.1
#define MOST_SUBSTEPS 64

// Radii. A move longer than this in one substep is swept against the walls.
#define LONG_MOVE 0.25
#define MOST_DEFLECTIONS 3

// Multiplies a motion by this to leave out its last lane, which is not a speed.
#define SPEEDS_ONLY(factor) ((Lanes){factor, factor, factor, 0})

static Body *body_of(const World *world, const Ball *ball) {
    return &world->crowd.bodies.items[ball->member];
}

static Member *member_of(const World *world, const Ball *ball) {
    return &world->crowd.members.items[ball->member];
}

static Lanes motion_of(const Ball *ball) {
    return (Lanes){(float)ball->velocity.x, (float)ball->velocity.y,
                   (float)(ball->spin * ball->radius), (float)(1 / ball->inertia_factor)};
}

static float into_substep(const World *world) {
    return (float)(world->now - world->crowd.since);
}

void crowd_open(World *world) {
    Crowd *crowd = &world->crowd;
    double strain = length(world->settings.gravity) / typical_radius(world);
    double wanted = floor(USUAL_SUBSTEPS * sqrt(strain / USUAL_GRAVITY_PER_RADIUS) + 0.5);
    crowd->substeps = (int32_t)clamp(wanted, USUAL_SUBSTEPS, MOST_SUBSTEPS);
    crowd->substep = TICK / crowd->substeps;
    crowd->next_substep = 0;
    crowd->since = crowd->until = 0;
    crowd->bodies.count = crowd->members.count = 0;
    PUSH(crowd->bodies) = (Body){.motion = {0, 0, 0, 1}};
    PUSH(crowd->members) = (Member){.ball = NONE};
}

// ---- Membership --------------------------------------------------------------------------------

void crowd_seat(World *world, Ball *ball) {
    Crowd *crowd = &world->crowd;
    if (ball->member == 0) {
        ball->member = crowd->members.count++;
        crowd->bodies.count++;
    }
    Lanes motion = motion_of(ball);
    *body_of(world, ball) = (Body){motion, motion * SPEEDS_ONLY(-into_substep(world))};
    *member_of(world, ball) =
        (Member){.earlier = motion, .ball = index_of(world, ball), .radius = (float)ball->radius};
}

void crowd_join(World *world, Ball *ball) {
    if (ball->regime == CROWDED) return;
    ball->regime = CROWDED;
    ball->acceleration = (Vec){0, 0};
    ball->spin_rate = 0;
    ball->drift = 0;
    ball->until = TICK;
    ball->idle_ticks = ball->calm_ticks = 0;
    if (world->tick_open) crowd_seat(world, ball);
}

void crowd_leave(World *world, Ball *ball) {
    if (ball->regime != CROWDED) return;
    if (ball->member != 0) {
        ball->angle = crowd_state(world, ball).angle;
        member_of(world, ball)->ball = NONE;
    }
    contacts_release_all(world, ball);
    ball->regime = FLYING;
    ball->unsettled = true;
}

// ---- Between substeps --------------------------------------------------------------------------

void crowd_advance(const World *world, Ball *ball) {
    ball->position = add_scaled(ball->position, ball->velocity, world->now - ball->since);
    ball->since = world->now;
    ball->spin = body_of(world, ball)->motion[2] / ball->radius;
}

// A substep changes the velocity all at once; a reader sees that change spread over it.
State crowd_state(const World *world, const Ball *ball) {
    const Body *body = body_of(world, ball);
    float elapsed = into_substep(world);
    float to_come = (float)((world->crowd.until - world->now) / world->crowd.substep);
    Lanes motion = body->motion + (member_of(world, ball)->earlier - body->motion) * to_come;
    double rolled = body->shift[2] + body->motion[2] * elapsed;
    return (State){add_scaled(ball->position, ball->velocity, world->now - ball->since),
                   {motion[0], motion[1]},
                   ball->angle + rolled / ball->radius * DEGREES_PER_RADIAN,
                   motion[2] / ball->radius};
}

static void keep_clear_of_walls(World *world, Ball *ball, double seconds) {
    if (props_hold(world, ball, seconds)) survey_walls(world, ball);
    for (int attempt = 0; attempt <= MOST_DEFLECTIONS; attempt++) {
        Vec move = scale(ball->velocity, seconds);
        if (!deflect_from_walls(world, ball, &move, true)) return;
        ball->velocity = attempt < MOST_DEFLECTIONS ? scale(move, 1 / seconds) : (Vec){0, 0};
        survey_walls(world, ball);
    }
}

void crowd_steer(World *world, Ball *ball) {
    survey_walls(world, ball);
    double seconds = world->crowd.until - world->now;
    if (seconds > 0 && ball->pieces.count > 0) keep_clear_of_walls(world, ball, seconds);

    Body *body = body_of(world, ball);
    Member *member = member_of(world, ball);
    Lanes motion = motion_of(ball);
    Lanes change = motion - body->motion;
    body->motion = motion;
    body->shift -= change * into_substep(world);
    member->earlier += change;
    member->course = __builtin_shufflevector(body->shift, motion, 0, 1, 4, 5);
}

// ---- Substeps ----------------------------------------------------------------------------------

static void sweep(World *world, bool push) {
    for (int32_t i = 0; i < world->crowd.sweeps; i++) {
        solver_sweep(world, push);
        props_sweep(world, push);
    }
}

static Lanes slowed_by_table(Lanes motion, float loss) {
    float speed = sqrtf(motion[0] * motion[0] + motion[1] * motion[1]);
    float rim = fabsf(motion[2]);
    float kept = speed > loss ? 1 - loss / speed : 0;
    return motion * (Lanes){kept, kept, rim > loss ? 1 - loss / rim : 0, 1};
}

// Moves the bodies to the end of the substep, then takes away the speed that only pushed them
// apart.
static void end_substep(World *world) {
    Crowd *crowd = &world->crowd;
    float elapsed = into_substep(world);
    if (elapsed == 0) return;
    for (int32_t i = 1; i < crowd->bodies.count; i++) {
        crowd->bodies.items[i].shift += crowd->bodies.items[i].motion * SPEEDS_ONLY(elapsed);
    }
    sweep(world, false);
}

static void apply_forces(World *world) {
    Crowd *crowd = &world->crowd;
    Vec fall = scale(world->settings.gravity, crowd->substep);
    Lanes gained = {(float)fall.x, (float)fall.y, 0, 0};
    float loss = (float)(table_drag(world) * crowd->substep);
    float elapsed = into_substep(world);
    for (int32_t i = 1; i < crowd->bodies.count; i++) {
        Member *member = &crowd->members.items[i];
        Lanes motion = crowd->bodies.items[i].motion;
        member->earlier = motion;
        member->course +=
            __builtin_shufflevector(member->course * elapsed, lanes_of(0), 2, 3, 4, 4);
        member->cramped = member->sunk = false;
        crowd->bodies.items[i].motion = loss > 0 ? slowed_by_table(motion, loss) : motion + gained;
    }
}

// Whether the member's next move leaves the ground that its last survey covered, or could reach a
// wall with its centre.
static bool needs_steering(const Member *member, const Body *body, float substep) {
    Lanes state = __builtin_shufflevector(body->shift, body->motion, 0, 1, 4, 5);
    Lanes off = state - member->course;
    off += __builtin_shufflevector(off, off, 2, 3, 2, 3) * substep;
    Lanes squares = __builtin_shufflevector(off, state * substep, 0, 1, 6, 7) / member->radius;
    squares *= squares;
    return member->cramped | (squares[0] + squares[1] > (float)(CROWD_SLACK * CROWD_SLACK)) |
           (squares[2] + squares[3] > (float)(LONG_MOVE * LONG_MOVE));
}

// Sets every ball on its new path before any looks around, so that each sees the others truly.
static void set_off(World *world) {
    Crowd *crowd = &world->crowd;
    Indices *strays = &crowd->strays;
    strays->count = 0;
    for (int32_t i = 1; i < crowd->members.count; i++) {
        const Member *member = &crowd->members.items[i];
        if (member->ball == NONE) continue;
        const Body *body = &crowd->bodies.items[i];
        Ball *ball = ball_at(world, member->ball);
        ball->position = add_scaled(ball->position, ball->velocity, world->now - ball->since);
        ball->since = world->now;
        ball->velocity = (Vec){body->motion[0], body->motion[1]};
        if (needs_steering(member, body, (float)crowd->substep)) PUSH(*strays) = member->ball;
    }
    for (int32_t i = 0; i < strays->count; i++) {
        motion_advance(world, ball_at(world, strays->items[i]));
        crowd_steer(world, ball_at(world, strays->items[i]));
    }
    survey_watches(world);
    for (int32_t i = 0; i < strays->count; i++)
        predict(world, ball_at(world, strays->items[i]));
}

void crowd_substep(World *world) {
    Crowd *crowd = &world->crowd;
    bool is_empty = crowd->members.count == 1;
    if (!is_empty) {
        end_substep(world);
        apply_forces(world);
    }
    crowd->since = world->now;
    crowd->next_substep++;
    bool is_last = crowd->next_substep == crowd->substeps;
    crowd->until = is_last ? TICK : crowd->next_substep * crowd->substep;
    if (is_empty) return;

    solver_place_pending(world);
    int32_t affordable = SWEEP_BUDGET / (crowd->batches.count + crowd->props.count + 1);
    crowd->sweeps = (int32_t)clamp(affordable, 1, MOST_SWEEPS);
    solver_begin(world);
    props_begin(world);
    sweep(world, true);
    set_off(world);
}

// Counts the ticks for which a member has been unloaded, and for which it has been nearly still.
static void take_stock(const World *world, Ball *ball, const Member *member, Lanes shift) {
    bool needed = member->loaded || member->sunk || ball->overlapped;
    ball->idle_ticks = needed ? 0 : ball->idle_ticks + 1;
    ball->gripped = member->gripped || world->settings.table_friction > 0;

    double moved = fabsf(shift[0]) + fabsf(shift[1]) + (ball->gripped ? fabsf(shift[2]) : 0);
    if (moved > calm_speed(world, ball) * world->now) {
        ball->calm_ticks = 0;
    } else if (ball->calm_ticks < CALM_TICKS) {
        ball->calm_ticks++;
    }
}

void crowd_close(World *world) {
    Crowd *crowd = &world->crowd;
    if (world->now == TICK) {
        end_substep(world);
        crowd->since = TICK;
    }
    solver_finish(world);
    props_finish(world);
    crowd->watches.count = 0;

    for (int32_t i = 1; i < crowd->members.count; i++) {
        const Member *member = &crowd->members.items[i];
        if (member->ball == NONE) continue;
        Ball *ball = ball_at(world, member->ball);
        const Body *body = &crowd->bodies.items[i];
        motion_set(ball, crowd_state(world, ball));
        take_stock(world, ball, member, body->shift + body->motion * into_substep(world));
    }
    crowd->members.count = crowd->bodies.count = 0;
}
