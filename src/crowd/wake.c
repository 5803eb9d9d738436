#include "crowd/wake.h"

#include "broadphase/neighbours.h"
#include "crowd/members.h"
#include "crowd/wall_loads.h"
#include "state/contacts.h"

// A sleeper wakes when the forces on it fail to balance by this share of their sum.
#define IMBALANCE 0.15

static bool is_balanced(const World *world, Ball *sleeper) {
    Vec net = scale(gravity_of(world), sleeper->mass);
    double sum = length(net) + sleeper->mass * table_drag(world) / IMBALANCE;
    PairSpan contacts = neighbours_in_contact(world, sleeper);
    FOR_EACH_PAIR_IN (pair, contacts) {
        Vec other = path_of(world, ball_at(world, pair->other), world->now).position;
        net = add(net,
                  force_along(contact_of(world, pair), unit(subtract(sleeper->position, other))));
        sum += contact_of(world, pair)->normal;
    }
    FOR_EACH_PAIR (pair, world->pairs, sleeper->near.pieces) {
        Touch touch;
        if (pair->contact == NONE) continue;
        if (!piece_touch(piece_at(world, pair->other), sleeper->position,
                         PINCH_ROOM * sleeper->radius, &touch))
            continue;
        net = add_scaled(net, force_along(contact_of(world, pair), touch.normal), sleeper->mass);
        sum += contact_of(world, pair)->normal * sleeper->mass;
    }
    return length(net) <= IMBALANCE * sum;
}

bool may_lean_on(const World *world, const Ball *member, Ball *sleeper) {
    return magnitude(member->velocity) <= 2 * calm_speed(world, LARGE_ISLAND, member->radius) &&
           is_balanced(world, sleeper);
}

static void wake_one(World *world, Ball *ball) {
    bool was_asleep = ball->regime == ASLEEP;
    loads_tally(world, ball);
    motion_advance(world, ball);
    PairSpan contacts = neighbours_in_contact(world, ball);
    FOR_EACH_PAIR_IN (pair, contacts)
        contact_withdraw(world, pair);
    world->swept_aabbs.items[index_of(world, ball)] = NOWHERE;
    if (was_asleep && world->tick_open) {
        crowd_join(world, ball);
    } else {
        set_regime(ball, was_asleep ? CROWDED : FLYING);
        if (world->tick_open) replan_later(world, ball);
    }
    if (world->tick_open) PUSH(world->awake) = index_of(world, ball);
}

// Wakes about `most` of the sleepers that contacts join to the ball, the nearest first.
static void wake_up_to(World *world, Ball *ball, double most) {
    Indices woken = scratch_take(&world->scratch, world->balls.count);
    PUSH(woken) = index_of(world, ball);
    if (!is_awake(ball)) wake_one(world, ball);
    for (int32_t i = 0; i < woken.count && woken.count < most; i++) {
        PairSpan contacts = neighbours_in_contact(world, ball_at(world, woken.items[i]));
        FOR_EACH_PAIR_IN (pair, contacts) {
            if (ball_at(world, pair->other)->regime != ASLEEP) continue;
            PUSH(woken) = pair->other;
            wake_one(world, ball_at(world, pair->other));
        }
    }
    world->work += 2 * (int64_t)woken.count;
    scratch_return(&world->scratch, woken);
}

void wake(World *world, Ball *ball) {
    wake_up_to(world, ball, INFINITY);
}

void wake_struck(World *world, Ball *ball, double momentum) {
    if (is_awake(ball)) return;
    double sharers = momentum / (ball->mass * calm_speed(world, LARGE_ISLAND, ball->radius));
    wake_up_to(world, ball, ball->island_size >= LARGE_ISLAND ? sharers : INFINITY);
}
