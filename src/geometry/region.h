// When a point crosses the edge of a zone.
#ifndef CAROM_GEOMETRY_REGION_H
#define CAROM_GEOMETRY_REGION_H

#include "geometry/sweep.h"

// A point on a parabola, from which it may stray by `spread` × t².
typedef struct {
    Path path;
    double horizon; // Seconds to look ahead.
    double skin;    // Metres of rounding error in its position.
    double spread;
} Probe;

INTERNAL Box region_box(const CaromZone *zone);
INTERNAL bool region_holds(const CaromZone *zone, Box box);

// Whether the point is inside now. On the edge it is, and within rounding it stays as it was.
INTERNAL bool region_contains(const CaromZone *zone, const Probe *probe, bool was_inside);

// Whether the point is inside, but so near an edge that region_yield could put it outside.
INTERNAL bool region_is_on_edge(const CaromZone *zone, const Probe *probe);

// The zone's box, grown by enough to meet all that the probe finds against it or in it.
INTERNAL Box region_padded_box(const CaromZone *zone, const Probe *probe);

// If the box `zone` has the box `other` against its right or its top, draws that edge of `entrance`
// in, so that a point on it is outside.
INTERNAL void region_yield(CaromZone *entrance, const CaromZone *zone, const CaromZone *other,
                           const Probe *probe);

// Seconds for which the answer of region_contains is sure to hold, or INFINITY. Asking again then
// closes in on the crossing.
INTERNAL double region_wait(const CaromZone *zone, const Probe *probe, bool is_inside);

#endif
