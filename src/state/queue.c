#include "state/queue.h"

static bool precedes(QueueEntry a, QueueEntry b) {
    return (a.time < b.time) | ((a.time == b.time) & (a.id < b.id));
}

static void put_entry(World *world, int32_t slot, QueueEntry entry) {
    world->queue.items[slot] = entry;
    world->queue_slots.items[entry.ball] = slot;
}

// Puts the entry in the hole at `slot`, then moves it up or down to its place.
static void sift(World *world, int32_t slot, QueueEntry entry) {
    QueueEntry *entries = world->queue.items;
    while (slot > 0 && precedes(entry, entries[(slot - 1) / 2])) {
        put_entry(world, slot, entries[(slot - 1) / 2]);
        slot = (slot - 1) / 2;
    }
    for (int32_t child = 2 * slot + 1; child < world->queue.count; child = 2 * slot + 1) {
        if (child + 1 < world->queue.count) child += precedes(entries[child + 1], entries[child]);
        if (!precedes(entries[child], entry)) break;
        put_entry(world, slot, entries[child]);
        slot = child;
    }
    put_entry(world, slot, entry);
}

void queue_update(World *world, Ball *ball) {
    int32_t slot = ball->event.queued ? world->queue_slots.items[index_of(world, ball)] : NONE;
    ball->event.queued = ball->event.time < world->tick;
    if (ball->event.queued) {
        QueueEntry entry = {ball->event.time, index_of(world, ball), ball->id};
        sift(world, slot == NONE ? world->queue.count++ : slot, entry);
    } else if (slot != NONE) {
        QueueEntry last = world->queue.items[--world->queue.count];
        if (slot < world->queue.count) sift(world, slot, last);
    }
}
