#include "crowd/wall_loads.h"

#include "motion/motion.h"
#include "state/contacts.h"

// Sleepers that bear next to nothing are not made to account for a whole pile.
#define MOST_SCALE 4

// N·s that the ball has given the pair's piece, and that the wall's tally does not hold. A member's
// is negative, since its whole substep is tallied in advance.
static double untallied(const World *world, const Ball *ball, const Pair *pair) {
    double rested = ball->mass * (world_time(world) - ball->rest_began);
    const Ride *ride = &ball->ride;
    double load = (pair->other == ride->piece) * ride->load +
                  (pair->other == ride->other_piece) * ride->other_load;
    if (ball->regime == STILL) return load * rested;
    if (ball->regime == RIDING) {
        bool varies = ride->curved && pair->other == ride->piece;
        return ball->mass * (varies ? motion_exact_state(world, ball).impulse
                                    : load * (world->now - ball->since));
    }
    if (pair->contact == NONE) return 0;
    const Contact *contact = contact_of(world, pair);
    if (ball->regime == ASLEEP) return contact->normal * ball->history.load_scale * rested;
    if (!is_in_solver(world, pair)) return 0;
    return -world->crowd.wall_contacts.items[contact->place].tallied * substep_left(world);
}

void loads_tally(const World *world, Ball *ball) {
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces)
        wall_of(world, piece_at(world, pair->other))->impulse += untallied(world, ball, pair);
    ball->rest_began = world_time(world);
}

double wall_impulse(const World *world, const Wall *wall) {
    Aabb around = NOWHERE;
    for (int32_t i = 0; i < wall->piece_count; i++)
        around = lanes_min(around, piece_at(world, wall->first_piece + i)->aabb);
    Scratch scratch = world->scratch;
    Indices found = scratch_take(&scratch, world->balls.count + 1);
    grid_search(&world->ball_grid, around, &found);
    double impulse = wall->impulse;
    for (int32_t i = 0; i < found.count; i++) {
        const Ball *ball = ball_at(world, found.items[i]);
        FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
            if (wall_of(world, piece_at(world, pair->other)) == wall)
                impulse += untallied(world, ball, pair);
        }
    }
    return impulse;
}

// m/s²: the sum of the walls' forces on a ball of the dissolved crowd, for each kilogram.
static Vec force_of_walls(const World *world, const Ball *ball) {
    Vec sum = {0, 0};
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        Touch touch;
        if (pair->contact != NONE && piece_touch(piece_at(world, pair->other), ball->position,
                                                 PINCH_ROOM * ball->radius, &touch))
            sum = add(sum, force_along(contact_of(world, pair), touch.normal));
    }
    return sum;
}

static void weigh_pile(World *world, int32_t first) {
    GridNode *nodes = world->ball_grid.nodes.items;
    Indices pile = scratch_take(&world->scratch, world->balls.count);
    Vec gravity = gravity_of(world);
    double weight = 0; // Less what walls bear through balls that are awake.
    double borne = 0;  // Through sleepers.
    nodes[PUSH(pile) = first].marked = true;
    for (int32_t i = 0; i < pile.count; i++) {
        const Ball *ball = ball_at(world, pile.items[i]);
        weight += ball->mass * dot(gravity, gravity);
        double force = -ball->mass * dot(gravity, force_of_walls(world, ball));
        if (ball->regime == ASLEEP) {
            borne += force;
        } else {
            weight -= force;
        }
        FOR_EACH_PAIR (pair, world->pairs, ball->near.balls) {
            if (pair->contact != NONE && contact_of(world, pair)->normal > 0 &&
                !nodes[pair->other].marked)
                nodes[PUSH(pile) = pair->other].marked = true;
        }
    }
    for (int32_t i = 0; i < pile.count; i++) {
        Ball *ball = ball_at(world, pile.items[i]);
        nodes[pile.items[i]].marked = ball->unweighed = false;
        if (ball->regime != ASLEEP) continue;
        loads_tally(world, ball);
        ball->history.load_scale = borne > 0 ? (float)clamp(weight / borne, 0, MOST_SCALE) : 1;
    }
    scratch_return(&world->scratch, pile);
    world->work += pile.count;
}

void loads_weigh_piles(World *world) {
    for (int32_t i = 0; world->crowd.has_unweighed && i < world->balls.count; i++) {
        if (ball_at(world, i)->unweighed) weigh_pile(world, i);
    }
    world->crowd.has_unweighed = false;
}
