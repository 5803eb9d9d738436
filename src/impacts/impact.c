#include "impacts/impact.h"

#include "broadphase/neighbours.h"
#include "crowd/members.h"
#include "crowd/wake.h"
#include "impacts/hardness.h"
#include "impacts/impulses.h"

// Radii. An approach that would go deeper than this before the next substep cannot wait for it.
#define DEEPEST_WAIT 0.05

// A wall that moves or kicks can keep a ball bouncing ever faster, with no loss. Each such impact
// counts as this much, so that a ball which has some thousands in one tick has collapsed.
#define LOSS_ON_ACTIVE_WALL (1.0F / 128)

// ---- Finding -----------------------------------------------------------------------------------

bool impact_between(const World *world, Ball *first, Ball *second, Impact *impact) {
    Ball *a = first->id < second->id ? first : second;
    Ball *b = a == first ? second : first;
    Path path_a = pose_of(world, a);
    Path path_b = pose_of(world, b);
    Vec offset = subtract(path_a.position, path_b.position);
    if (!balls_touch(a, b, offset)) return false;
    Vec normal = unit(offset);
    *impact = (Impact){.a = a,
                       .b = b,
                       .normal = normal,
                       .tolerance = touch_tolerance(a, b),
                       .speed = -dot(subtract(path_a.velocity, path_b.velocity), normal),
                       .surface = surface_between(world, a->surface, b->surface)};
    return true;
}

bool impact_on_wall(const World *world, Ball *ball, Path path, Support support, Impact *impact) {
    const Piece *piece = piece_at(world, support.piece);
    const Wall *wall = wall_of(world, piece);
    Frame frame = frame_of(world, piece, world->now);
    Touch touch = support.touch;
    Vec point = add_scaled(path.position, touch.normal, -ball->radius);
    Vec surface =
        add_scaled(velocity_at(&frame, point), perp(touch.normal), belt_speed(wall, touch));
    *impact =
        (Impact){.a = ball,
                 .piece = piece,
                 .normal = touch.normal,
                 .wall_velocity = surface,
                 .bend = touch.bend,
                 .separating = separating_acceleration(&frame, touch, path.position, path.velocity),
                 .kick = has_collapsed(ball) ? 0 : wall->definition.kick,
                 .tolerance = support.tolerance,
                 .speed = -dot(subtract(path.velocity, surface), touch.normal),
                 .surface = surface_on(world, ball, piece)};
    return touch.distance - ball->radius <= support.tolerance + touch_room(ball);
}

static bool is_in_socket(const Impact *impact) {
    return !impact->b && impact->a->regime != CROWDED &&
           is_socket(impact->a, impact->piece, (Touch){.bend = impact->bend});
}

bool impact_is_due(const World *world, const Impact *impact) {
    const Ball *a = impact->a;
    const Ball *b = impact->b ? impact->b : a;
    if (impact->speed * LONGEST_TICK * TOUCH_SKINS <= impact->tolerance || is_in_socket(impact))
        return false;
    if (!is_in_crowd(a) || !is_in_crowd(b)) return true;
    if (is_hard(world, a, b, impact->speed, impact->surface.restitution)) return true;
    // Two balls that have collapsed are still struck by others, which would drive them together.
    bool is_endless = impact->b ? is_stalled(a) && is_stalled(b) : has_collapsed(a);
    double depth = impact->speed * (world->crowd.until - world->now);
    return depth > DEEPEST_WAIT * smaller(a->radius, b->radius) && !is_endless;
}

void impact_wake(World *world, const Impact *impact) {
    if (!impact->b) return;
    wake_struck(world, impact->a, impact->b->mass * fabs(impact->speed));
    wake_struck(world, impact->b, impact->a->mass * fabs(impact->speed));
}

// ---- Laws --------------------------------------------------------------------------------------

static void join_crowd(World *world, const Impact *impact) {
    Ball *a = impact->a;
    Ball *b = impact->b;
    crowd_join(world, a);
    crowd_join(world, b);
    if (a->island_size < b->island_size) {
        a->island_size = b->island_size;
    }
    b->island_size = a->island_size;
}

static void meet_crowd(World *world, Impact *impact) {
    const Ball *b = impact->b ? impact->b : impact->a;
    if (is_hard(world, impact->a, b, impact->speed, impact->surface.restitution)) return;
    impact->is_negligible =
        impact->speed <= least_rebound(world, smaller(impact->a->radius, b->radius));
    if (impact->b) join_crowd(world, impact);
}

static void meet_freely(World *world, Impact *impact) {
    const Ball *a = impact->a;
    const Ball *b = impact->b;
    double separating =
        square(cross(impact->normal, relative_velocity(impact))) / (a->radius + b->radius);
    double pressing = dot(subtract(b->acceleration, a->acceleration), impact->normal) - separating;
    double noise = FORCE_NOISE * (magnitude(a->acceleration) + magnitude(b->acceleration));
    const Ball *smallest = a->radius < b->radius ? a : b;
    double rebound = impact->surface.restitution * impact->speed;
    bool lasts = pressing > noise && is_last_hop(smallest, rebound, pressing, impact->tolerance);
    bool is_jammed = is_stalled(a) && is_stalled(b);
    impact->is_negligible =
        impact->speed == 0 || is_last_hop(smallest, impact->speed, pressing, impact->tolerance);
    if (lasts || is_jammed) impact->surface.restitution = 0;
    if (lasts || (has_collapsed(a) && has_collapsed(b))) join_crowd(world, impact);
}

// In a socket every direction is head on, and a whole ring pinches the ball from all sides.
static void meet_socket(Impact *impact) {
    Ball *ball = impact->a;
    impact->normal = scale(unit(relative_velocity(impact)), -1);
    ball->chatter.stall += STALL_PER_LOSS;
    if (impact->piece->shape == PIECE_CIRCLE || is_stalled(ball)) {
        impact->surface.restitution = 0;
    }
    ball->unsettled = true;
}

static void meet_wall_freely(const World *world, Impact *impact) {
    Ball *ball = impact->a;
    double pressing = -dot(gravity_of(world), impact->normal) - impact->separating;
    double rebound = impact->surface.restitution * impact->speed;
    ball->chatter.stall += (int32_t)(STALL_PER_LOSS * (1 - square(impact->surface.restitution)));
    impact->is_negligible =
        impact->speed == 0 || is_last_hop(ball, impact->speed, pressing, impact->tolerance);

    if (support_pinches(world, ball, impact->normal)) {
        impact->surface = (Surface){0, 0};
        impact->kick = 0;
    } else if (is_stalled(ball) || is_last_hop(ball, rebound, pressing, impact->tolerance)) {
        impact->surface.restitution = 0;
    }
    ball->unsettled = impact->surface.restitution == 0;
}

static bool is_on_active_wall(const World *world, const Impact *impact) {
    return !impact->b &&
           (impact->piece->moves || wall_of(world, impact->piece)->definition.kick > 0);
}

static void choose_law(World *world, Impact *impact) {
    impact->speed = larger(impact->speed, 0);
    // A wall that has kept a ball bouncing for this long is left to the solver.
    if (is_on_active_wall(world, impact) && has_collapsed(impact->a)) crowd_join(world, impact->a);
    if (impact->a->regime == CROWDED || (impact->b && impact->b->regime == CROWDED)) {
        meet_crowd(world, impact);
    } else if (impact->b) {
        meet_freely(world, impact);
    } else if (is_in_socket(impact)) {
        meet_socket(impact);
    } else {
        meet_wall_freely(world, impact);
    }
    impact->is_negligible &= impact->kick == 0;
}

// m/s along the normal. A member has had the whole substep's fall in advance, unless it is held up.
static double early_fall(const World *world, const Ball *ball, Vec normal) {
    if (!ball || ball->regime != CROWDED) return 0;
    double fall = dot(gravity_of(world), normal) * world->substep;
    double change =
        dot(vec_in(solver_state_at(&world->crowd, body_of(world, ball))->change), normal);
    return substep_left(world) * clamp(change, smaller(fall, 0), larger(fall, 0));
}

// The fall that a member has had in advance must not be reflected, or each bounce would make or
// lose energy.
static void allow_for_early_fall(const World *world, Impact *impact) {
    double early =
        early_fall(world, impact->a, impact->normal) - early_fall(world, impact->b, impact->normal);
    if (early == 0 || impact->speed == 0) return;
    double restitution = impact->surface.restitution;
    double shortfall = (1 + restitution) * early / impact->speed;
    impact->surface.restitution += clamp(shortfall, -restitution, restitution);
}

// ---- Reports -----------------------------------------------------------------------------------

// Counts the impact, and opens a record of it if the list has room.
static void begin_report(World *world, Impact *impact) {
    impact->report = NONE;
    if (impact->is_negligible) return;
    world->impact_count++;
    impact->a->impacts++;
    if (impact->b) impact->b->impacts++;
    if (!ROOM_IN_LIST(world, world->impacts)) return;
    impact->report = world->impacts.count;
    PUSH(world->impacts) = (CaromImpact){
        .time = world_time(world),
        .point = to_public(add_scaled(impact->a->position, impact->normal, -impact->a->radius)),
        .normal = to_public(impact->normal),
        .before = {to_public(impact->a->velocity), to_public(other_velocity(impact))},
        .ids = {impact->a->id,
                impact->b ? impact->b->id : wall_of(world, impact->piece)->definition.id},
    };
}

// Counts a bounce against a wall that breaks.
static void wear_wall(World *world, Wall *wall, const Ball *ball) {
    int32_t *left = &wall->definition.breaks_after;
    if (*left == 0 || !ROOM_IN_STEP(world, world->broken_walls) || --*left > 0) return;
    PUSH(world->broken_walls) = (int32_t)(wall - world->walls.items);
    log_event(world, CAROM_BROKEN, ball, wall->definition.id);
}

static void finish_report(World *world, const Impact *impact) {
    if (!impact->b) {
        Wall *wall = wall_of(world, impact->piece);
        wall->impacts += !impact->is_negligible;
        wall->impulse += impact->impulse;
        if (!impact->is_negligible) wear_wall(world, wall, impact->a);
    }
    if (impact->report == NONE) return;
    CaromImpact *report = &world->impacts.items[impact->report];
    report->after[0] = to_public(impact->a->velocity);
    report->after[1] = to_public(other_velocity(impact));
    report->impulse = impact->impulse;
}

// ---- Resolving ---------------------------------------------------------------------------------

static void finish_impact(World *world, Ball *ball) {
    ball->stride = FIRST_STRIDE;
    if (ball->regime == CROWDED) member_take_motion(world, ball);
    replan_later(world, ball);
}

void impacts_resolve(World *world, Impact *impacts, int32_t count) {
    Impact *end = impacts + count;
    for (Impact *impact = impacts; impact < end; impact++)
        choose_law(world, impact);
    for (Impact *impact = impacts; impact < end; impact++) {
        float loss = (float)(1 - square(impact->surface.restitution));
        if (is_on_active_wall(world, impact)) loss += LOSS_ON_ACTIVE_WALL;
        impact->a->chatter.loss += loss;
        if (impact->b) impact->b->chatter.loss += loss;
        // Joining the crowd changes a velocity.
        impact->speed = larger(-dot(relative_velocity(impact), impact->normal), 0);
        allow_for_early_fall(world, impact);
        begin_report(world, impact);
    }
    if (count == 1) {
        impulses_of_one(impacts);
    } else {
        impulses_together(world, impacts, count);
    }
    for (Impact *impact = impacts; impact < end; impact++) {
        if (impact->kick > 0) impulses_kick(impact);
        if (!impact->b && is_stalled(impact->a)) support_confine(world, impact->a);
        finish_report(world, impact);
        finish_impact(world, impact->a);
        if (impact->b) finish_impact(world, impact->b);
    }
}
