#include "events/dispatch.h"

#include "broadphase/balls.h"
#include "crowd/members.h"
#include "crowd/wake.h"
#include "events/classify.h"
#include "events/predict.h"
#include "events/sensors.h"
#include "impacts/impact.h"
#include "impacts/wave.h"

static void strike(World *world, Impact *impact) {
    bool is_free = !is_in_crowd(impact->a) && !(impact->b && is_in_crowd(impact->b));
    if ((is_free && wave_is_needless(world, impact)) || !impact_is_due(world, impact)) {
        impacts_resolve(world, impact, 1);
        return;
    }
    wave_begin(world, impact);
    int32_t count = wave_round(world);
    // What follows from a lone impact of free balls is foreseen as usual.
    if (is_free && count == 1) wave_end(world);
    // It can miss the impact itself, by rounding.
    if (count == 0 && !world->out_of_memory) impacts_resolve(world, impact, 1);
    if (!impact->a->event.unplanned) replan_later(world, impact->a);
    if (impact->b && !impact->b->event.unplanned) replan_later(world, impact->b);
}

// A path that foresaw an impact may have been only near the truth. The balls then look again.
static void meet_ball(World *world, Ball *ball, Ball *other) {
    Impact impact;
    motion_advance(world, ball);
    if (is_awake(other)) motion_advance(world, other);
    if (impact_between(world, ball, other, &impact)) {
        impact_wake(world, &impact);
        // Small balls that have woken find this impact again, in their own tick.
        if (!is_tick_too_long(world)) strike(world, &impact);
    } else {
        replan_later(world, ball);
        if (is_awake(other)) replan_later(world, other);
    }
}

static void meet_piece(World *world, Ball *ball, int32_t index, bool on_tip) {
    Piece posed;
    const Piece *piece = piece_when(world, index, world->now, &posed);
    motion_advance(world, ball);
    Support support = {(on_tip ? piece_tip_touch : piece_face_touch)(piece, ball->position),
                       touch_distance(ball, piece), index, on_tip};
    Path path = {ball->position, ball->velocity, ball->acceleration};
    Impact impact;
    if ((on_tip || piece_faces(piece, ball->position, support.tolerance)) &&
        is_solid(piece, support.touch) && impact_on_wall(world, ball, path, support, &impact)) {
        strike(world, &impact);
    } else {
        replan_later(world, ball);
    }
}

static void end_path(World *world, Ball *ball) {
    motion_advance(world, ball);
    if (is_out_of_bounds(world, ball)) {
        balls_lose(world, ball, CAROM_REMOVED_BY_BOUNDS, 0);
    } else {
        replan_later(world, ball);
    }
}

void dispatch_event(World *world, Ball *ball) {
    Event event = ball->event;
    if (ball->chatter.stall >= STALL_HOPELESS && ball->regime != CROWDED) {
        motion_advance(world, ball);
        crowd_join(world, ball);
    } else if (event.kind == PATH_ENDS) {
        end_path(world, ball);
    } else if (event.kind != HITS_BALL) {
        meet_piece(world, ball, event.partner, event.kind == HITS_TIP);
    } else if (ball_at(world, event.partner)->version == event.version) {
        meet_ball(world, ball, ball_at(world, event.partner));
    } else if (ball->regime == CROWDED) {
        replan_later(world, ball);
    } else {
        predict(world, ball);
        world->work += ball->near.balls.count / 2;
    }
}

static void replan_member(World *world, Ball *ball) {
    const SolverState *state = solver_state_at(&world->crowd, body_of(world, ball));
    world->work += 2;
    motion_advance(world, ball);
    if (is_out_of_bounds(world, ball)) {
        balls_lose(world, ball, CAROM_REMOVED_BY_BOUNDS, 0);
        return;
    }
    if (!state->crushed) classify(world, ball);
    if (state->crushed) {
        wake(world, ball);
        balls_lose(world, ball, CAROM_CRUSHED, 0);
    } else if (sensors_see_members(world)) {
        sensors_watch(world, ball);
    }
}

static void replan_free_ball(World *world, Ball *ball, int32_t index) {
    if (!motion_flies_on(world, ball, index) && !motion_plan(world, ball)) {
        crowd_join(world, ball);
        return;
    }
    predict(world, ball);
    if (world->sensors.zones.count > 0) sensors_watch(world, ball);
}

void replan_balls(World *world, int64_t limit) {
    while (world->unplanned.count > 0 && world->work < limit && !world->out_of_memory &&
           !is_tick_too_long(world)) {
        int32_t index = world->unplanned.items[--world->unplanned.count];
        Ball *ball = ball_at(world, index);
        ball->event.unplanned = false;
        if (ball->regime == CROWDED) {
            replan_member(world, ball);
        } else if (ball->regime != GONE) {
            replan_free_ball(world, ball, index);
        }
        world->work += 1 + ball->near.balls.count / 2;
    }
}
