#include "motion/mover.h"

static bool has_own_motion(const Mover *mover) {
    return !is_zero(mover->own.velocity) || mover->own.spin != 0;
}

static bool is_due(const World *world, double time) {
    return time <= world->now + TICK_SNAP;
}

// The same angle within ±180°, where it keeps more digits.
static double wrapped(double degrees) {
    return degrees - 360 * floor(degrees / 360 + 0.5);
}

Pose mover_pose(const World *world, const Mover *mover) {
    if (is_due(world, mover->move.ends_at) && !has_own_motion(mover)) return mover->move.goal;
    double elapsed = world->now - mover->since;
    Pose pose = mover->pose;
    pose.pivot = add_scaled(pose.pivot, mover->frame.velocity, elapsed);
    pose.angle = wrapped(pose.angle + mover->frame.spin * elapsed * DEGREES_PER_RADIAN);
    return pose;
}

static void place_points(World *world, const Mover *mover) {
    const Wall *wall = &world->walls.items[mover->wall];
    Transform transform = pose_transform(mover_pose(world, mover));
    int32_t count = wall->definition.point_count;
    for (int32_t i = wall->first_point; i < wall->first_point + count; i++) {
        Vec point = transformed(&transform, vec_of(world->points.items[i + count]));
        world->points.items[i] = to_public(add(point, (Vec){0, 0}));
    }
}

static void place_pieces(World *world, const Mover *mover) {
    const Wall *wall = &world->walls.items[mover->wall];
    Transform transform = pose_transform(mover->pose);
    Piece *pieces = piece_at(world, wall->first_piece);
    for (int32_t i = 0; i < wall->piece_count; i++)
        piece_transform(&pieces[i], &pieces[i + wall->piece_count], &transform);
    world->work += wall->piece_count / 2;
}

static void set_frame(World *world, Mover *mover) {
    Frame frame = {mover->pose.pivot, add(mover->own.velocity, mover->move.velocity),
                   mover->own.spin + mover->move.spin};
    mover->has_changed |=
        !same_point(frame.velocity, mover->frame.velocity) || frame.spin != mover->frame.spin;
    bool starts_or_stops = is_moving(&frame) != is_moving(&mover->frame);
    mover->frame = frame;
    const Wall *wall = &world->walls.items[mover->wall];
    for (int32_t i = 0; starts_or_stops && i < wall->piece_count; i++)
        piece_at(world, wall->first_piece + i)->moves = is_moving(&frame);
}

void mover_advance(World *world, Mover *mover) {
    bool has_moved = is_moving(&mover->frame) && world->now > mover->since;
    mover->pose = mover_pose(world, mover);
    mover->since = world->now;
    if (is_due(world, mover->own.reverses_at)) {
        mover->own.velocity = subtract((Vec){0, 0}, mover->own.velocity);
        mover->own.spin = 0 - mover->own.spin;
        mover->own.reverses_at += mover->own.reverse_every;
    }
    if (is_due(world, mover->move.ends_at)) {
        has_moved |= is_moving(&mover->frame);
        mover->move.velocity = (Vec){0, 0};
        mover->move.spin = 0;
        mover->move.ends_at = INFINITY;
    }
    set_frame(world, mover);
    if (!has_moved) return;
    place_pieces(world, mover);
    if (!is_moving(&mover->frame)) place_points(world, mover);
}

// Describes the same pose about another point of the world.
static Pose anchored_at(Pose pose, Vec pivot) {
    Transform back = {pose.pivot, pose.anchor, direction_of(-pose.angle)};
    return (Pose){transformed(&back, pivot), pivot, pose.angle};
}

void mover_start(World *world, Mover *mover, const CaromMove *move) {
    Transform placing = pose_transform(mover->pose);
    Vec pivot = move->has_pivot ? vec_of(move->pivot) : transformed(&placing, mover->own.pivot);
    Vec by = vec_of(move->by);
    if (move->turn != 0 && mover->own.spin != 0) {
        // A frame has one pivot. A spinning wall's own goes straight to where the turn takes it.
        Transform turning = {pivot, pivot, direction_of(move->turn)};
        by = add(by, subtract(transformed(&turning, mover->pose.pivot), mover->pose.pivot));
    } else if (move->turn != 0) {
        mover->pose = anchored_at(mover->pose, pivot);
    }
    Pose pose = mover->pose;
    double seconds = larger(move->seconds, TICK_SNAP);
    mover->move.velocity = divide(by, seconds);
    mover->move.spin = move->turn / DEGREES_PER_RADIAN / seconds;
    mover->move.ends_at = world->now + seconds;
    mover->move.goal = (Pose){pose.anchor, add(pose.pivot, by), wrapped(pose.angle + move->turn)};
    set_frame(world, mover);
}

bool mover_remainder(const World *world, const Mover *mover, CaromMove *rest) {
    if (mover->move.ends_at == INFINITY || is_due(world, mover->move.ends_at)) return false;
    double seconds = mover->move.ends_at - world->now;
    *rest = (CaromMove){to_public(scale(mover->move.velocity, seconds)),
                        mover->move.spin * seconds * DEGREES_PER_RADIAN,
                        to_public(mover_pose(world, mover).pivot), seconds, true};
    return true;
}

bool is_any_wall_moving(const World *world) {
    for (int32_t i = 0; i < world->movers.count; i++) {
        if (is_moving(&world->movers.items[i].frame)) return true;
    }
    return false;
}

void movers_commit(World *world, double start) {
    for (int32_t i = 0; i < world->movers.count; i++) {
        Mover *mover = &world->movers.items[i];
        mover_advance(world, mover);
        mover->since -= start;
        mover->own.reverses_at -= start;
        mover->move.ends_at -= start;
    }
    world->work += world->movers.count;
}

void movers_show(World *world) {
    for (int32_t i = 0; i < world->movers.count; i++) {
        if (is_moving(&world->movers.items[i].frame)) place_points(world, &world->movers.items[i]);
    }
}
