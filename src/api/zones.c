#include "api/zones.h"

#include "api/check.h"
#include "events/tick.h"
#include "geometry/region.h"
#include "state/ids.h"
#include "state/visits.h"

#include <string.h>

static CaromId zone_id_at(const World *world, int32_t index) {
    return zone_at(world, index)->definition.id;
}

int32_t zones_find(const World *world, CaromId id) {
    return find_id(world, world->sensors.zones.count, zone_id_at, id);
}

static void remove_node(Grid *grid, int32_t node) {
    for (int32_t i = node + 1; i < grid->nodes.count; i++) {
        grid->nodes.items[i - 1] = grid->nodes.items[i];
        grid->nodes.items[i - 1].item = i - 1;
    }
    grid->nodes.count--;
    grid_refile(grid);
}

void zones_remove(World *world, int32_t index) {
    visits_forget_zone(world, index);
    size_t later = (size_t)(--world->sensors.zones.count - index);
    memmove(zone_at(world, index), zone_at(world, index + 1), later * sizeof(Zone));
    remove_node(&world->zone_grid, index);
    remove_node(&world->exit_grid, index);
}

static void define_zone(World *world, int32_t index, const CaromZone *definition, CaromId id) {
    Zone *zone = zone_at(world, index);
    zone->definition = *definition;
    zone->definition.id = id;
    grid_unfile(&world->zone_grid, index);
    grid_file(&world->zone_grid, index, aabb_of(region_box(definition)));
    grid_unfile(&world->exit_grid, index);
    if (definition->has_sends_to)
        grid_file(&world->exit_grid, index, aabb_around(vec_of(definition->sends_to), 0));
}

static bool reserve_zone(World *world) {
    return RESERVE_MORE(world->sensors.zones, 1) && grid_reserve(&world->zone_grid, 1) &&
           grid_reserve(&world->exit_grid, 1) &&
           reserve_scratch(world, world->balls.count, world->wall_grid.nodes.count,
                           world->sensors.zones.count + 1);
}

CaromId carom_add_zone(CaromWorld *world, const CaromZone *definition) {
    CaromZone checked;
    CaromStatus status = world ? check_zone(definition, &checked) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    if (!has_ids_for(world, 1)) return CAROM_OUT_OF_IDS;
    if (!reserve_zone(world)) return CAROM_OUT_OF_MEMORY;
    tick_interrupt(world);
    int32_t index = world->sensors.zones.count;
    PUSH(world->sensors.zones) = (Zone){.inside = 0};
    grid_append(&world->zone_grid, index);
    grid_append(&world->exit_grid, index);
    define_zone(world, index, &checked, fresh_id(world));
    return zone_id_at(world, index);
}

CaromStatus carom_set_zone(CaromWorld *world, CaromId id, const CaromZone *definition) {
    CaromZone checked;
    CaromStatus status = world ? check_zone(definition, &checked) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    int32_t index = zones_find(world, id);
    if (index == NONE) return CAROM_STALE_ID;
    tick_interrupt(world);
    define_zone(world, index, &checked, id);
    return CAROM_OK;
}
