#include "crowd/wall_guard.h"

#include "motion/support.h"
#include "state/contacts.h"

#define MAX_LIMITS 16

// Radii. A centre this near a wall may come no nearer at all.
#define CORE_FLOOR 1e-3

// Radii. A wall this near the centre is at the ball's core.
#define CORE_REACH 0.55

// Radii. A ball whose centre has come this near a wall, and is not leaving it, stops sliding along
// it if the wall moves or curves into its path.
#define DEEPEST_SLIDE 0.2

// Radians by which a wall may turn before the ball is aimed along it afresh.
#define AIM_TURN 0.2

// The sine of the narrowest angle between closing walls out of which a ball still squirts.
#define NARROWEST_EXIT 0.01

// The share of a velocity that the solver's floats may lose.
#define FLOAT_NOISE 0x1p-22

// What one wall asks of a velocity's part along its normal, in m/s.
typedef struct {
    Vec normal;
    double distance; // Radii.
    double own;      // The wall's speed.
    double room;     // What the gap allows on top of that.
    double lift; // What keeps a ball that is deep in the wall from coming any nearer, and wins it
                 // some room.
    double noise;
    bool holds; // The ball is too deep to slide: see DEEPEST_SLIDE.
    Wall *wall;
} Limit;

typedef struct {
    Limit items[MAX_LIMITS];
    int count;
    Vec nearest_velocity; // The nearest wall's, at the ball.
} Limits;

// How much the guard asks of a velocity, from the most to the least.
typedef enum { KEEP_ALL_OUT, LIFT_CORE, HOLD_CORE } GuardLevel;

double core_radius(const Ball *ball, const Piece *piece) {
    double distance = piece_distance(piece, ball->position);
    double least = CORE_FLOOR * ball->radius + touch_distance(ball, piece);
    return distance > least ? smaller(distance, ball->radius) / 2 : least;
}

// The lift owes nothing to the ball's own speed, or each one would raise the next.
static Limit limit_of(const Ball *ball, const Frame *frame, Touch touch, double seconds) {
    Vec carried = velocity_at(frame, ball->position);
    double spin = fabs(frame->spin);
    double separating = separating_acceleration(frame, touch, ball->position, ball->velocity);
    double rate = turning_rate(frame, touch, ball->position, ball->velocity);
    double room = larger(touch.distance - ball->radius, 0) / seconds +
                  larger(separating, 0) * smaller(seconds, AIM_TURN / rate) / 2;
    double pressing = larger(-separating_acceleration(frame, touch, ball->position, carried), 0);
    double depth = SWEPT_WITHIN * ball->radius - touch.distance;
    double noise = FLOAT_NOISE * (magnitude(ball->velocity) + magnitude(carried));
    double lift = pressing * smaller(seconds, AIM_TURN / spin) / 2 + depth * spin / AIM_TURN;
    bool lifts = touch.distance < (is_moving(frame) ? SWEPT_WITHIN : DEEPEST_SLIDE) * ball->radius;
    double distance = touch.distance / ball->radius;
    return (Limit){.normal = touch.normal,
                   .distance = distance,
                   .own = dot(carried, touch.normal),
                   .room = room,
                   .lift = lifts ? lift + 2 * noise : 0,
                   .noise = noise,
                   .holds = distance < DEEPEST_SLIDE && (is_moving(frame) || separating < 0)};
}

// Lists the limits of the ball's walls, the nearest first. The farthest are left out if there are
// too many.
static void find_limits(const World *world, const Ball *ball, double seconds, Limits *limits) {
    limits->count = 0;
    limits->nearest_velocity = ball->velocity;
    FOR_EACH_PAIR (pair, world->pairs, ball->near.pieces) {
        if (!is_in_solver(world, pair)) continue;
        Piece posed;
        const Piece *piece = piece_when(world, pair->other, world->now, &posed);
        Touch touch;
        if (!ball_touch(world, ball, piece, ball->position, PINCH_ROOM * ball->radius, &touch))
            continue;
        Frame frame = frame_of(world, piece, world->now);
        Limit limit = limit_of(ball, &frame, touch, seconds);
        limit.wall = wall_of(world, piece);
        int hole = limits->count < MAX_LIMITS ? limits->count++ : MAX_LIMITS;
        for (; hole > 0 && limits->items[hole - 1].distance > limit.distance; hole--) {
            if (hole < MAX_LIMITS) limits->items[hole] = limits->items[hole - 1];
        }
        if (hole < MAX_LIMITS) limits->items[hole] = limit;
        if (hole == 0) limits->nearest_velocity = velocity_at(&frame, ball->position);
    }
}

// m/s by which the velocity falls short of the limit.
static double shortfall(const Limit *limit, GuardLevel level, Vec velocity) {
    if (level != KEEP_ALL_OUT && limit->distance > CORE_REACH) return -INFINITY;
    double extra = level == HOLD_CORE ? 0 : limit->lift > 0 ? limit->lift : -limit->room;
    return limit->own + extra - limit->noise - dot(velocity, limit->normal);
}

// The nearest velocity that meets every limit. Each one that is broken is met exactly, as near the
// wanted velocity as the earlier ones allow.
static bool meet_limits(const Limits *limits, GuardLevel level, Vec *velocity) {
    Vec best = *velocity;
    for (int i = 0; i < limits->count; i++) {
        const Limit *limit = &limits->items[i];
        if (shortfall(limit, level, best) <= 0) continue;
        best = add_scaled(*velocity, limit->normal, shortfall(limit, level, *velocity));
        Vec along = perp(limit->normal);
        double low = -INFINITY;
        double high = INFINITY;
        for (int j = 0; j < i; j++) {
            double lack = shortfall(&limits->items[j], level, best);
            double slope = dot(along, limits->items[j].normal);
            bool is_opposite = dot(limit->normal, limits->items[j].normal) < 0;
            if (is_opposite && fabs(slope) < NARROWEST_EXIT && lack > 0) return false;
            if (slope > 0) low = larger(low, lack / slope);
            if (slope < 0) high = smaller(high, lack / slope);
        }
        if (low > high) return false;
        best = add_scaled(best, along, clamp(0, low, high));
    }
    *velocity = best;
    return true;
}

static bool find_way_out(const Limits *limits, Ball *member) {
    const Limit *nearest = limits->items;
    bool is_stuck = nearest->holds && shortfall(nearest, KEEP_ALL_OUT, member->velocity) > 0;
    if (is_stuck || member->chatter.stall >= STALL_HOPELESS)
        member->velocity = limits->nearest_velocity;
    if (meet_limits(limits, KEEP_ALL_OUT, &member->velocity)) return true;
    if (meet_limits(limits, LIFT_CORE, &member->velocity)) return true;
    // Walls that move as one always leave this way out.
    member->velocity = limits->nearest_velocity;
    return meet_limits(limits, HOLD_CORE, &member->velocity);
}

bool project_off_walls(const World *world, Ball *member, double seconds) {
    Limits limits;
    find_limits(world, member, seconds, &limits);
    if (limits.count == 0) return true;
    Vec before = member->velocity;
    bool has_way_out = find_way_out(&limits, member);
    // The change is tallied on the nearest walls that could have given it.
    Vec change = subtract(member->velocity, before);
    for (const Limit *limit = limits.items; limit < limits.items + limits.count; limit++) {
        double given =
            shortfall(limit, KEEP_ALL_OUT, before) > 0 ? larger(dot(change, limit->normal), 0) : 0;
        limit->wall->impulse += member->mass * given;
        change = add_scaled(change, limit->normal, -given);
    }
    return has_way_out;
}

double time_to_core(World *world, const Ball *member, double seconds) {
    Sweep sweep = {.path = path_of(world, member, world->now), .horizon = seconds};
    double first = INFINITY;
    FOR_EACH_PAIR (pair, world->pairs, member->near.pieces) {
        if (!is_in_solver(world, pair)) continue;
        Piece posed;
        const Piece *piece = piece_when(world, pair->other, world->now, &posed);
        Frame frame = frame_of(world, piece, world->now);
        sweep.radius = core_radius(member, piece);
        if (!piece->moves && length(sweep.path.velocity) * seconds < sweep.radius / 2) continue;
        sweep.skin = smaller(ball_skin(member), THICKEST_SKIN * sweep.radius);
        first = smaller(first, sweep_moving(&sweep, piece, &frame, false, &world->work));
        if (is_tip_hidden(world, member, piece, sweep.path.position, world->now)) continue;
        first = smaller(first, sweep_moving(&sweep, piece, &frame, true, &world->work));
    }
    return first;
}
