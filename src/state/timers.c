#include "state/timers.h"

static bool comes_first(Timer a, Timer b) {
    return a.time < b.time || (a.time == b.time && a.id < b.id);
}

void timers_push(Timers *timers, Timer timer) {
    Timer *heap = timers->items;
    int32_t hole = timers->count++;
    for (; hole > 0 && comes_first(timer, heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = timer;
}

Timer timers_pop(Timers *timers) {
    Timer *heap = timers->items;
    Timer first = heap[0];
    int32_t last = --timers->count;
    int32_t hole = 0;
    for (int32_t child = 1; child < last; hole = child, child = 2 * hole + 1) {
        child += child + 1 < last && comes_first(heap[child + 1], heap[child]);
        if (!comes_first(heap[child], heap[last])) break;
        heap[hole] = heap[child];
    }
    heap[hole] = heap[last];
    return first;
}
