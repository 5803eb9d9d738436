#include "api/emitters.h"

#include "api/check.h"
#include "events/emission.h"
#include "events/tick.h"
#include "state/ids.h"

#include <string.h>

static CaromId emitter_id_at(const World *world, int32_t index) {
    return world->emitters.items[index].definition.id;
}

Emitter *emitters_find(const World *world, CaromId id) {
    int32_t index = find_id(world, world->emitters.count, emitter_id_at, id);
    return index == NONE ? NULL : &world->emitters.items[index];
}

void emitters_remove(World *world, Emitter *emitter) {
    Emitter *end = world->emitters.items + --world->emitters.count;
    memmove(emitter, emitter + 1, (size_t)(end - emitter) * sizeof *emitter);
}

CaromEmitter emitters_describe(const World *world, const Emitter *emitter) {
    CaromEmitter described = emitter->definition;
    double wait = emission_time(emitter) - carom_time(world);
    described.has_next_in = wait > TICK_SNAP;
    described.next_in = described.has_next_in ? smaller(wait, range_most(CAROM_BAD_NEXT_IN)) : 0;
    return described;
}

CaromId carom_add_emitter(CaromWorld *world, const CaromEmitter *definition) {
    CaromEmitter checked;
    CaromStatus status = world ? check_emitter(definition, &checked) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    if (!has_ids_for(world, 1)) return CAROM_OUT_OF_IDS;
    if (!RESERVE_MORE(world->emitters, 1) || !RESERVE(world->emissions, world->emitters.capacity))
        return CAROM_OUT_OF_MEMORY;
    tick_interrupt(world);
    checked.id = fresh_id(world);
    PUSH(world->emitters) = (Emitter){checked, tick_start(world) + checked.next_in, 0, 0};
    return checked.id;
}

CaromStatus carom_set_emitter(CaromWorld *world, CaromId id, const CaromEmitter *definition) {
    CaromEmitter checked;
    CaromStatus status = world ? check_emitter(definition, &checked) : CAROM_DISPOSED;
    if (status != CAROM_OK) return status;
    Emitter *emitter = emitters_find(world, id);
    if (!emitter) return CAROM_STALE_ID;
    tick_interrupt(world);
    checked.id = id;

    Emitter changed = {checked, emitter->start, 0, emitter->made};
    if (checked.has_next_in && checked.next_in != emitters_describe(world, emitter).next_in) {
        changed.start = tick_start(world) + checked.next_in;
    } else if (emitter->sent > 0) {
        // The next ball follows the last by the new interval.
        changed.start += (emitter->sent - 1) / emitter->definition.rate;
        changed.sent = 1;
    }
    // An emitter makes up for no lost time.
    bool is_late = emission_time(&changed) < tick_start(world);
    *emitter = is_late ? (Emitter){checked, tick_start(world), 0, changed.made} : changed;
    return CAROM_OK;
}
