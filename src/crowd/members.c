#include "crowd/members.h"

#include "broadphase/balls.h"
#include "crowd/islands.h"
#include "state/contacts.h"

#include <float.h>

// Rounds towards zero, so that joining the crowd adds no energy.
static float truncated(double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    bits &= UINT64_MAX << (DBL_MANT_DIG - FLT_MANT_DIG);
    memcpy(&value, &bits, sizeof bits);
    return (float)value;
}

static float left_in_substep(const World *world) {
    return (float)(world->crowd.until - world->now);
}

void crowd_build(World *world) {
    Crowd *crowd = &world->crowd;
    Vec down = is_zero(gravity_of(world)) ? (Vec){0, 0} : unit(gravity_of(world));
    crowd->up = -lanes_of_pair(down.x, down.y);
    PUSH(crowd->bodies) = (SolverBody){.reaction = {0, 0, 0, 1}};
    PUSH(crowd->states) = (SolverState){.ball = NONE};
    islands_add(crowd);
}

void crowd_add_body(World *world, const Ball *ball) {
    Crowd *crowd = &world->crowd;
    if (!balls_reserve_members(crowd, crowd->bodies.count)) {
        world->out_of_memory = true;
        return;
    }
    Lanes motion = {truncated(ball->velocity.x), truncated(ball->velocity.y),
                    truncated(ball->spin * ball->radius), (float)ball->mass};
    world->wanted_tick = smaller(world->wanted_tick, tick_for(world, ball->radius));
    crowd->body_of.items[index_of(world, ball)] = crowd->bodies.count;
    PUSH(crowd->bodies) = (SolverBody){.motion = motion,
                                       .shift = motion * left_in_substep(world),
                                       .reaction = {0, 0, 0, (float)(1 / ball->inertia_factor)}};
    PUSH(crowd->states) = (SolverState){.origin = ball->position,
                                        .radius = (float)ball->radius,
                                        .restitution = (float)ball->surface.restitution,
                                        .friction = (float)ball->surface.friction,
                                        .ball = index_of(world, ball),
                                        .id = ball->id};
    islands_add(crowd);
}

void crowd_join(World *world, Ball *ball) {
    if (ball->regime == CROWDED) return;
    // The others have had this substep's fall already. If it is too long, it is about to be cut.
    bool falls = ball->regime == FLYING && tick_for(world, ball->radius) >= world->tick;
    Vec fall = falls ? ball->acceleration : (Vec){0, 0};
    ball->velocity = add_scaled(ball->velocity, fall, world->crowd.until - world->now);
    if (ball->regime == RIDING) ride_tally(world, ball, 0, world->crowd.until - world->now);
    set_regime(ball, CROWDED);
    crowd_add_body(world, ball);
    member_anchor(world, body_of(world, ball), ball->position);
    solver_state_at(&world->crowd, body_of(world, ball))->change =
        lanes_of_pair(fall.x * world->substep, fall.y * world->substep);
    replan_later(world, ball);
}

void crowd_leave(World *world, Ball *ball) {
    if (ball->regime != CROWDED) return;
    contacts_release_all(world, ball);
    set_regime(ball, FLYING);
}

void member_anchor(World *world, int32_t body, Vec position) {
    SolverState *state = solver_state_at(&world->crowd, body);
    state->origin = (Vec){0, 0};
    state->origin = subtract(position, member_position(&world->crowd, body, world->now));
}

void member_take_motion(World *world, const Ball *ball) {
    SolverBody *body = body_at(&world->crowd, body_of(world, ball));
    Lanes motion = {(float)ball->velocity.x, (float)ball->velocity.y,
                    (float)(ball->spin * ball->radius), body->motion[MASS]};
    body->shift += (motion - body->motion) * left_in_substep(world);
    body->motion = motion;
    member_anchor(world, body_of(world, ball), ball->position);
}
