// One pass of the solver over an island's contacts.
#ifndef CAROM_SOLVER_ITERATION_H
#define CAROM_SOLVER_ITERATION_H

#include "base/lanes.h"
#include "base/linkage.h"

// What the pass is to do, and the sums that it keeps, each spread over the lanes.
typedef struct {
    float momentum;    // The share of the last pass's change of impulse that is repeated first.
    float per_substep; // 1/s
    float resistance;  // To rolling.
    Lanes residual;    // Radii a second: the largest change that a contact needed.
    Lanes load;        // Radii a second: the sum of the normal impulses between balls,
    Lanes load_change; // and of their changes.
    Lanes progress;    // Joules: the sum of mass × change².
    Lanes work;        // Joules: the sum of mass × impulse × the speed with no impulses.
} Iteration;

// Goes on from the last two passes' results, as in Nesterov's method.
INLINE void extrapolate(Lanes *value, Lanes *earlier, float momentum) {
    Lanes latest = *value;
    *value += (latest - *earlier) * momentum;
    *earlier = latest;
}

#endif
