#include "api/walls.h"

#include "api/check.h"
#include "api/wall_store.h"
#include "events/tick.h"
#include "events/wall_removal.h"
#include "motion/mover.h"
#include "state/ids.h"

static CaromId wall_id_at(const World *world, int32_t index) {
    return world->walls.items[index].definition.id;
}

Wall *walls_find(const World *world, CaromId id) {
    int32_t index = find_id(world, world->walls.count, wall_id_at, id);
    return index != NONE && !world->walls.items[index].removed ? &world->walls.items[index] : NULL;
}

static void describe_motion(const World *world, const Mover *mover, CaromWall *wall) {
    Pose pose = mover_pose(world, mover);
    Transform transform = pose_transform(pose);
    if (wall->is_arc) wall->center = to_public(transformed(&transform, vec_of(wall->center)));
    // Rounding could open a whole circle, which looks the same at any angle.
    if (wall->is_arc && fabs(wall->to - wall->from) < 360) {
        wall->from += pose.angle;
        wall->to += pose.angle;
    }
    wall->velocity = to_public(mover->own.velocity);
    wall->spin = mover->own.spin;
    if (wall->has_pivot) wall->pivot = to_public(transformed(&transform, mover->own.pivot));
    wall->has_reverse_in = mover->own.reverses_at < INFINITY;
    wall->reverse_in = wall->has_reverse_in ? larger(mover->own.reverses_at - world->now, 0) : 0;
}

CaromWall walls_describe(const World *world, const Wall *wall) {
    CaromWall described = wall->definition;
    if (!described.is_arc) described.points = world->points.items + wall->first_point;
    if (wall->mover != NONE) describe_motion(world, mover_of(world, wall), &described);
    return described;
}

void walls_remove(World *world, Wall *wall) {
    wall_remove(world, wall);
    walls_compact(world);
}

static bool needs_mover(const CaromWall *definition) {
    return !is_zero(vec_of(definition->velocity)) || definition->spin != 0 ||
           definition->has_pivot || definition->has_reverse_every || definition->has_reverse_in;
}

static Vec middle_of(const World *world, const Wall *wall) {
    if (wall->definition.is_arc) return vec_of(wall->definition.center);
    Vec sum = {0, 0};
    for (int32_t i = 0; i < wall->definition.point_count; i++)
        sum = add(sum, vec_of(world->points.items[wall->first_point + i]));
    return divide(sum, wall->definition.point_count);
}

static void add_mover(World *world, Wall *wall) {
    const CaromWall *definition = &wall->definition;
    Vec pivot = definition->has_pivot ? vec_of(definition->pivot) : middle_of(world, wall);
    // About the origin, a wall that only travels keeps the digits of its points.
    Vec anchor = definition->spin != 0 ? pivot : (Vec){0, 0};
    double interval = definition->has_reverse_every ? definition->reverse_every : INFINITY;
    wall->mover = world->movers.count;
    PUSH(world->movers) = (Mover){
        .wall = (int32_t)(wall - world->walls.items),
        .pose = {anchor, anchor, 0},
        .own = {vec_of(definition->velocity), definition->spin, pivot, definition->has_pivot,
                interval, definition->has_reverse_in ? definition->reverse_in : interval},
        .move.ends_at = INFINITY,
    };
    mover_advance(world, mover_of(world, wall));
}

CaromId carom_add_wall(CaromWorld *world, const CaromWall *definition) {
    CaromWall checked;
    CaromStatus status = world ? check_wall(definition, &checked) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    if (!has_ids_for(world, 1)) return CAROM_OUT_OF_IDS;
    Wall built;
    bool is_mobile = needs_mover(&checked);
    if (!RESERVE_MORE(world->walls, 1) || !wall_build(world, &checked, is_mobile, &built)) {
        return CAROM_OUT_OF_MEMORY;
    }
    tick_interrupt(world);
    built.definition.id = fresh_id(world);
    PUSH(world->walls) = built;
    Wall *wall = &world->walls.items[world->walls.count - 1];
    if (is_mobile) add_mover(world, wall);
    wall_install(world, wall);
    walls_compact(world);
    return built.definition.id;
}

// Replaces a wall, keeping its id and its tally. `move` may be null.
static CaromStatus replace(World *world, Wall *wall, const CaromWall *definition,
                           const CaromMove *move) {
    Wall built;
    bool is_mobile = move || needs_mover(definition);
    if (!wall_build(world, definition, is_mobile, &built)) return CAROM_OUT_OF_MEMORY;
    tick_interrupt(world);
    wall_uninstall(world, wall);
    built.definition.id = wall->definition.id;
    built.impacts = wall->impacts;
    built.impulse = wall->impulse;
    *wall = built;
    if (is_mobile) add_mover(world, wall);
    wall_install(world, wall);
    if (move) mover_start(world, mover_of(world, wall), move);
    walls_compact(world);
    return CAROM_OK;
}

static bool have_one_outline(const CaromWall *a, const CaromWall *b) {
    if (a->is_arc || b->is_arc) {
        return a->is_arc == b->is_arc && same_point(vec_of(a->center), vec_of(b->center)) &&
               a->radius == b->radius && a->from == b->from && a->to == b->to;
    }
    bool is_same =
        a->point_count == b->point_count && a->closed == b->closed && a->smooth == b->smooth;
    for (int32_t i = 0; is_same && i < a->point_count; i++)
        is_same = same_point(vec_of(a->points[i]), vec_of(b->points[i]));
    return is_same;
}

CaromStatus carom_set_wall(CaromWorld *world, CaromId id, const CaromWall *definition) {
    CaromWall checked;
    CaromStatus status = world ? check_wall(definition, &checked) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    Wall *wall = walls_find(world, id);
    if (!wall) return CAROM_STALE_ID;
    CaromWall present = walls_describe(world, wall);
    CaromMove rest;
    bool moves_on = wall->mover != NONE && mover_remainder(world, mover_of(world, wall), &rest) &&
                    have_one_outline(&present, &checked);
    return replace(world, wall, &checked, moves_on ? &rest : NULL);
}

CaromStatus carom_move(CaromWorld *world, CaromId wall, const CaromMove *move) {
    CaromMove checked;
    CaromStatus status = world ? check_move(move, &checked) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    Wall *found = walls_find(world, wall);
    if (!found) return CAROM_STALE_ID;
    if (found->mover == NONE) {
        CaromWall present = walls_describe(world, found);
        return replace(world, found, &present, &checked);
    }
    tick_interrupt(world);
    mover_start(world, mover_of(world, found), &checked);
    return CAROM_OK;
}
