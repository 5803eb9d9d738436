#include "solver/substep.h"

#include "crowd/depenetration.h"
#include "crowd/islands.h"
#include "crowd/members.h"
#include "solver/solve.h"
#include "solver/wall_contacts.h"

static Lanes slowed_by_table(Lanes motion, float loss) {
    float speed = sqrtf(motion[0] * motion[0] + motion[1] * motion[1]);
    float rim = fabsf(motion[RIM]);
    float kept = speed > loss ? 1 - loss / speed : 0;
    return motion * (Lanes){kept, kept, rim > loss ? 1 - loss / rim : 0, 1};
}

static void apply_table_friction(Crowd *crowd, float loss) {
    for (int32_t i = NO_BODY + 1; i < crowd->bodies.count; i++) {
        Lanes before = body_at(crowd, i)->motion;
        body_at(crowd, i)->motion = slowed_by_table(before, loss);
        solver_state_at(crowd, i)->change = body_at(crowd, i)->motion - before;
    }
}

static void move_members(World *world, Lanes fall) {
    Crowd *crowd = &world->crowd;
    float substep = (float)world->substep;
    const Lanes course_step = {substep, substep, 0, 0};
    // A straight substep at the final speed falls too far, which would drain the energy of a member
    // in flight. It is set back by the excess, if that is too small a move to need sweeping.
    float least_radius = lanes_sum(lanes_abs(fall)) * (float)(world->substep / CROWD_SLACK);
    float on_table = table_drag(world) > 0 ? 1.0F : 0;
    for (int32_t i = NO_BODY + 1; i < crowd->bodies.count; i++) {
        SolverState *state = solver_state_at(crowd, i);
        SolverBody *body = body_at(crowd, i);
        if (state->ball == NONE) continue;
        state->age++;
        state->course_left--;
        Lanes change = fall + body->reaction * (Lanes){1, 1, 1, 0};
        if (lanes_all(change == fall) && state->radius > least_radius && !state->needs_sweep) {
            body->shift -= fall * (substep / 2);
        }
        bool overlaps = state->correction[PUSH_SUM] > 0 && !depenetrate_in_the_open(state, body);
        Lanes before = body->shift;
        state->change = state->change * on_table + change;
        body->motion += change;
        body->shift += body->motion * substep;
        state->course += SHUFFLE(state->course, state->course, 2, 3, 2, 3) * course_step;

        if (!overlaps && !member_strays(state, body, substep)) continue;
        member_anchor(world, i, add(state->origin, vec_in(before)));
        if (overlaps) depenetrate(world, i);
        if (member_strays(state, body, substep)) replan_later(world, ball_at(world, state->ball));
        state->needs_sweep = false;
    }
}

void crowd_substep(World *world) {
    Crowd *crowd = &world->crowd;
    crowd_set_substep(world, crowd->substeps_done + 1);

    Vec gained = scale(gravity_of(world), world->substep);
    Lanes fall = lanes_of_pair(gained.x, gained.y);
    // Gravity cancels between two members, so a sleeper must seem to rise.
    body_at(crowd, NO_BODY)->motion = -fall;
    if (table_drag(world) > 0)
        apply_table_friction(crowd, (float)(table_drag(world) * world->substep));
    for (int32_t i = NO_BODY + 1; i < crowd->bodies.count; i++) {
        if (is_root(crowd, i)) solve_island(world, &crowd->islands.items[i], fall);
    }
    wall_contacts_tally(world);
    move_members(world, fall);
}
