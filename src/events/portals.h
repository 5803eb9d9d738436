// Zones that send balls to a point.
#ifndef CAROM_EVENTS_PORTALS_H
#define CAROM_EVENTS_PORTALS_H

#include "geometry/region.h"
#include "state/world.h"

// Whether a zone sends on the ball that has just been found in it.
INTERNAL bool portal_takes(const World *world, const CaromZone *zone, const Ball *ball,
                           const Probe *probe);

// Puts the ball at the portal's exit now. Whatever it overlaps there is eased apart from it.
INTERNAL void portal_send(World *world, const CaromZone *portal, Ball *ball);

#endif
