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

void zones_remove(World *world, int32_t index) {
    visits_forget_zone(world, index);
    size_t later = (size_t)(--world->sensors.zones.count - index);
    memmove(zone_at(world, index), zone_at(world, index + 1), later * sizeof(Zone));
}

static void define_zone(Zone *zone, const CaromZone *definition, CaromId id) {
    zone->definition = *definition;
    zone->definition.id = id;
    zone->aabb = aabb_of(region_box(definition));
}

CaromId carom_add_zone(CaromWorld *world, const CaromZone *definition) {
    CaromZone checked;
    CaromStatus status = world ? check_zone(definition, &checked) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    if (!has_ids_for(world, 1)) return CAROM_OUT_OF_IDS;
    if (!RESERVE_MORE(world->sensors.zones, 1)) return CAROM_OUT_OF_MEMORY;
    tick_interrupt(world);
    Zone *zone = &PUSH(world->sensors.zones);
    *zone = (Zone){.inside = 0};
    define_zone(zone, &checked, fresh_id(world));
    return zone->definition.id;
}

CaromStatus carom_set_zone(CaromWorld *world, CaromId id, const CaromZone *definition) {
    CaromZone checked;
    CaromStatus status = world ? check_zone(definition, &checked) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    int32_t index = zones_find(world, id);
    if (index == NONE) return CAROM_STALE_ID;
    tick_interrupt(world);
    define_zone(zone_at(world, index), &checked, id);
    return CAROM_OK;
}
