// The whole engine as one translation unit, so that only its carom_ names are linked:
//
//     cc -Isrc -O2 -ffp-contract=off mine.c src/carom.c -lm
#define INTERNAL static

// GCC 12's vectorizer drops a pair of casts to float and back, which changes results.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-tree-slp-vectorize", "fp-contract=off")
#endif

// NOLINTBEGIN(bugprone-suspicious-include)
#include "base/angle.c"
#include "base/array.c"
#include "base/friction.c"
#include "base/polynomial.c"

#include "geometry/frame.c"
#include "geometry/grid.c"
#include "geometry/outline.c"
#include "geometry/piece.c"
#include "geometry/region.c"
#include "geometry/smooth.c"
#include "geometry/sweep.c"

#include "state/contacts.c"
#include "state/invariants.c"
#include "state/pairs.c"
#include "state/queue.c"
#include "state/timers.c"
#include "state/visits.c"

#include "broadphase/balls.c"
#include "broadphase/neighbours.c"
#include "broadphase/pieces.c"
#include "broadphase/spatial_sort.c"

#include "motion/motion.c"
#include "motion/mover.c"
#include "motion/ride.c"
#include "motion/support.c"

#include "crowd/depenetration.c"
#include "crowd/islands.c"
#include "crowd/members.c"
#include "crowd/wake.c"
#include "crowd/wall_guard.c"
#include "crowd/wall_loads.c"

#include "solver/ball_contacts.c"
#include "solver/jam.c"
#include "solver/sleep.c"
#include "solver/solve.c"
#include "solver/substep.c"
#include "solver/wall_contacts.c"

#include "impacts/impact.c"
#include "impacts/impulses.c"
#include "impacts/wave.c"

#include "events/burst.c"
#include "events/classify.c"
#include "events/dispatch.c"
#include "events/emission.c"
#include "events/opening.c"
#include "events/portals.c"
#include "events/predict.c"
#include "events/sensors.c"
#include "events/tick.c"
#include "events/wall_motion.c"
#include "events/wall_removal.c"

#include "api/balls.c"
#include "api/check.c"
#include "api/emitters.c"
#include "api/formulas.c"
#include "api/paint.c"
#include "api/read.c"
#include "api/snapshot.c"
#include "api/status.c"
#include "api/step.c"
#include "api/wall_store.c"
#include "api/walls.c"
#include "api/wasm.c"
#include "api/world.c"
#include "api/zones.c"
// NOLINTEND(bugprone-suspicious-include)
