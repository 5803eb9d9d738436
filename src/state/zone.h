// What is held of zones, and of the balls that have been in them.
#ifndef CAROM_STATE_ZONE_H
#define CAROM_STATE_ZONE_H

#include "state/timers.h"

typedef struct {
    CaromZone definition;
    double entered, visitors;
    int32_t inside;
} Zone;

// A ball's stay in a zone. It outlasts the stay, so that a ball which returns is known. In a
// ball's list the stays that go on come first.
typedef struct {
    int32_t zone;
    int32_t next; // Of the same ball, or the next free one.
    bool is_inside;
} Visit;

typedef struct {
    ARRAY(Zone) zones;
    ARRAY(Visit) visits;
    int32_t free_visit; // Or NONE.
    Timers crossings;   // When each ball may next cross an edge.
    bool is_behind;     // An edit may have put balls in or out, even ones at rest.
} Sensors;

#endif
