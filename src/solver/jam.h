// What happens to an island that walls squeeze with no way out.
#ifndef CAROM_SOLVER_JAM_H
#define CAROM_SOLVER_JAM_H

#include "state/world.h"

// N·s: the most that a contact between the island's balls may give in a substep, given the island's
// mass and their fastest approach. A rigid row that is nearly straight would turn a slow press into
// any speed at all; at this limit, which is twice what shows a jam, it yields while it buckles.
INTERNAL float jam_limit(const World *world, const Island *island, float mass, float approach);

// Takes an island that has just been solved, and twice the kinetic energy of its reactions. In a
// jam, friction gives way and rows buckle. If that does not free it, its most squeezed ball is
// crushed.
INTERNAL void relieve_jam(World *world, Island *island, float mass, float energy);

#endif
