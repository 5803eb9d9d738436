#include "state/invariants.h"

#include "state/contacts.h"

#ifdef CAROM_VALIDATE

static void validate_contact(const World *world, const Ball *ball, const Pair *pair,
                             bool is_solved) {
    if (pair->contact == NONE) return;
    VALIDATE(is_in_crowd(ball));
    VALIDATE(is_in_solver(world, pair) == is_solved);
}

static void validate_pairs(const World *world, const Ball *ball) {
    FOR_EACH_PAIR (pair, world->pairs, ball->near.balls) {
        const Ball *other = ball_at(world, pair->other);
        int twins = 0;
        FOR_EACH_PAIR (twin, world->pairs, other->near.balls)
            twins += twin->other == index_of(world, ball) && twin->contact == pair->contact;
        VALIDATE(twins == 1);
        bool is_solved = body_of(world, ball) != NO_BODY || body_of(world, other) != NO_BODY;
        validate_contact(world, ball, pair, is_solved);
    }
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        VALIDATE(piece_at(world, pair->other)->wall != NONE);
        validate_contact(world, ball, pair, body_of(world, ball) != NO_BODY);
    }
}

void validate_world(const World *world) {
    int32_t gone = 0;
    VALIDATE(world->scratch.count == 0);
    for (int32_t i = 0; i < world->balls.count; i++) {
        const Ball *ball = ball_at(world, i);
        gone += ball->regime == GONE;
        VALIDATE(!ball->event.queued && !ball->event.unplanned && ball->event.in_wave == NONE);
        int32_t body = body_of(world, ball);
        VALIDATE((body != NO_BODY) == (ball->regime == CROWDED && is_built(&world->crowd)));
        VALIDATE(body == NO_BODY || solver_state_at(&world->crowd, body)->ball == i);
        if (ball->regime == GONE) {
            VALIDATE(ball->near.balls.count + ball->near.pieces.count == 0);
        } else if (is_awake(ball)) {
            VALIDATE((world->swept_aabbs.items[i][0] == INFINITY) == (body == NO_BODY));
        } else {
            VALIDATE(is_zero(ball->velocity) && is_zero(ball->acceleration));
            VALIDATE(aabbs_overlap(world->swept_aabbs.items[i], aabb_around(ball->position, 0)));
        }
        validate_pairs(world, ball);
    }
    VALIDATE(gone == world->removed_balls);
}

#else

void validate_world(const World *world) {
    (void)world;
}

#endif
