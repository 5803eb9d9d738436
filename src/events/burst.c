#include "events/burst.h"

#include "base/angle.h"
#include "geometry/sweep.h"

// Radii between the centres of balls that the burst's width could not part.
#define BURST_SPACING 2.02

// Radii between a wall and a centre that it holds back.
#define WALL_CLEARANCE 0.5

// Degrees. A beam is laid out as a fan this narrow, which is straight to rounding.
#define NARROWEST_FAN 1e-9

// From -1/2 at the right of the burst to 1/2 at its left.
static double share_at(const CaromEmitter *emitter, int32_t index) {
    return (index + 0.5) / emitter->burst - 0.5;
}

// Where a ball starts, as (ahead, to the left), if the burst's width has no room for all. They
// stand on an arc that faces each ball's own way, and take turns among enough ranks to keep it
// compact.
static Vec place_in_ranks(const CaromEmitter *emitter, int32_t index) {
    double count = emitter->burst;
    double spacing = BURST_SPACING * emitter->ball.radius;
    double fan = larger(emitter->spread, NARROWEST_FAN);
    double radians = fan / DEGREES_PER_RADIAN;
    double compact = larger(floor(sqrt(count / larger(radians, 1))), 1);
    double ranks = smaller(compact, ceil(spacing * count / emitter->width));
    double radius =
        larger(spacing / 2 / direction_of(fan * ranks / count / 2).y, emitter->width / radians);

    // A whole number of files, some a ball deeper than others, so that a ring closes.
    int64_t files = (int64_t)(count / ranks);
    int64_t rank = index * files % emitter->burst / files;
    double angle = share_at(emitter, index) * fan;
    Vec facing = direction_of(angle);
    double ahead = square(direction_of(fan / 4).y) - 2 * square(direction_of(angle / 2).y);
    return add_scaled(scale((Vec){ahead, facing.y}, radius), facing, (double)rank * spacing);
}

// The share of the way from the emitter's mouth to a place in the ranks that crosses no wall.
static double share_before_wall(const World *world, Vec mouth, Vec offset, double radius) {
    Sweep sweep = {
        .path = {mouth, offset, {0, 0}}, .radius = WALL_CLEARANCE * radius, .horizon = 1};
    sweep.skin = skin_of(magnitude(mouth) + magnitude(offset), sweep.radius);
    Scratch scratch = world->scratch;
    Indices found = scratch_take(&scratch, world->wall_grid.nodes.count + 1);
    grid_search(&world->wall_grid, path_aabb(&sweep.path, 1, radius), &found);
    double share = 1;
    for (int32_t i = 0; i < found.count; i++) {
        Piece posed;
        const Piece *piece = piece_when(world, found.items[i], world->now, &posed);
        share = smaller(share, smaller(sweep_face(&sweep, piece), sweep_tip(&sweep, piece)));
    }
    return share;
}

CaromBall burst_ball(const World *world, const CaromEmitter *emitter, int32_t index) {
    CaromBall ball = emitter->ball;
    if (emitter->burst <= 1) return ball;
    Vec velocity = vec_of(ball.velocity);
    double share = share_at(emitter, index);
    bool has_room = world->settings.independent ||
                    emitter->width >= 2 * ball.radius * emitter->burst * (1 - SKIN);
    Vec place = has_room ? (Vec){0, share * emitter->width} : place_in_ranks(emitter, index);
    // With no velocity, the left is along x.
    Vec ahead = is_zero(velocity) ? (Vec){0, -1} : unit(velocity);
    Vec mouth = vec_of(ball.position);
    Vec offset = rotate(place, ahead);
    // A ball whose rank lies behind a wall starts in front of it, and is eased clear of the others.
    if (!has_room) offset = scale(offset, share_before_wall(world, mouth, offset, ball.radius));
    ball.position = to_public(add(mouth, offset));
    ball.velocity = to_public(rotate(velocity, direction_of(share * emitter->spread)));
    if (emitter->burst_tags > 0) ball.tag += 1 + (uint32_t)((share + 0.5) * emitter->burst_tags);
    return ball;
}
