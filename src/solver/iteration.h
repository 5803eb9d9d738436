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
    float relaxation;  // The factor by which the normal impulses between balls overshoot.
    float limit;       // N·s: the most that a contact between balls may give. See jam.h.
    Lanes approach;    // m/s: the fastest at any contact between balls. The first pass finds it.
    Lanes error;       // (m/s)²: the sum of the squares of the changes that the contacts needed.
    Lanes work;        // Joules: the sum of mass × impulse × the speed with no impulses.
    float hollow_work; // The part of -`work` that still hollows only seem to do, by rising.
} Iteration;

// Goes on from the last two passes' results, as in Nesterov's method.
INLINE void extrapolate(Lanes *value, Lanes *earlier, float momentum) {
    Lanes latest = *value;
    *value += (latest - *earlier) * momentum;
    *earlier = latest;
}

#endif
