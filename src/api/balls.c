#include "api/balls.h"

#include "api/check.h"
#include "api/fields.h"
#include "broadphase/balls.h"
#include "broadphase/neighbours.h"
#include "crowd/members.h"
#include "crowd/wake.h"
#include "events/tick.h"
#include "state/ids.h"

CaromStatus carom_reserve_balls(CaromWorld *world, int32_t count) {
    if (!world) return CAROM_DISPOSED;
    if (count < 0) return CAROM_BAD_COUNT;
    return balls_reserve(world, count) ? CAROM_OK : CAROM_OUT_OF_MEMORY;
}

static CaromId ball_id_at(const World *world, int32_t age) {
    return ball_by_age(world, age)->id;
}

Ball *balls_find(const World *world, CaromId id) {
    int32_t age = find_id(world, world->by_age.count, ball_id_at, id);
    Ball *ball = age == NONE ? NULL : ball_by_age(world, age);
    return ball && ball->regime != GONE ? ball : NULL;
}

CaromBall carom_default_ball(CaromVector position, double radius) {
    CaromBall ball = {DEFAULTS(BALL_FIELDS)};
    ball.position = position;
    ball.radius = radius;
    ball.mass = PI * square(radius);
    return ball;
}

CaromId carom_add_ball(CaromWorld *world, const CaromBall *definition) {
    CaromBall checked;
    CaromStatus status = world ? check_ball(definition, &checked) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    if (!has_ids_for(world, 1)) return CAROM_OUT_OF_IDS;
    if (!balls_reserve(world, 1)) return CAROM_OUT_OF_MEMORY;
    tick_interrupt(world);
    return balls_append(world, &checked, fresh_id(world))->id;
}

// A ball may fall beyond what could be typed in. It can still be edited where it is.
static CaromStatus check_change(State state, const CaromBall *given, CaromBall *ball) {
    CaromBall changed = *given;
    if (same_point(vec_of(changed.position), state.position))
        changed.position = (CaromVector){0, 0};
    if (same_point(vec_of(changed.velocity), state.velocity))
        changed.velocity = (CaromVector){0, 0};
    if (changed.spin == state.spin) changed.spin = 0;
    CaromStatus status = check_ball(&changed, ball);
    ball->position = given->position;
    ball->velocity = given->velocity;
    ball->spin = given->spin;
    return status;
}

CaromStatus carom_set_ball(CaromWorld *world, CaromId id, const CaromBall *definition) {
    if (!world) return CAROM_DISPOSED;
    if (!definition) return CAROM_NULL_POINTER;
    Ball *ball = balls_find(world, id);
    if (!ball) return CAROM_STALE_ID;
    CaromBall checked;
    CaromStatus status = check_change(motion_state(world, ball), definition, &checked);
    if (status != CAROM_OK) return status;
    tick_interrupt(world);
    wake(world, ball);
    bool is_placed = !same_point(ball->position, vec_of(definition->position)) ||
                     ball->radius != definition->radius;
    // A ball that is moved or thrown flies exactly, until it presses on another again.
    if (is_placed || !same_point(ball->velocity, vec_of(definition->velocity))) {
        crowd_leave(world, ball);
        ball->near.stale = true;
    }
    if (is_placed) neighbours_forget(world, ball);
    balls_define(world, ball, &checked);
    restart_calm(ball);
    return CAROM_OK;
}
