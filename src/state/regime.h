// The one place where a ball changes its regime.
#ifndef CAROM_STATE_REGIME_H
#define CAROM_STATE_REGIME_H

#include "base/validate.h"
#include "state/ball.h"

static inline bool may_become(Regime from, Regime to) {
    switch (to) {
    case STILL:
        return from == FLYING || from == RIDING;
    case ASLEEP:
        return from == CROWDED;
    case RIDING:
        return from == FLYING || from == RIDING;
    case FLYING:
        return from != GONE && from != ASLEEP;
    case CROWDED:
        return from == ASLEEP || from == FLYING || from == RIDING;
    default:
        return from >= FLYING;
    }
}

// Changing the regime also clears whatever the old regime leaves behind that the new one must not
// see.
INLINE void set_regime(Ball *ball, Regime regime) {
    VALIDATE(may_become(ball->regime, regime));
    if (regime == CROWDED) {
        ball->acceleration = (Vec){0, 0};
        ball->spin_rate = 0;
        ball->drift = 0;
        ball->until = LONGEST_TICK;
        ball->history = (CrowdHistory){0};
        ball->unweighed = false;
    } else if (regime == ASLEEP) {
        ball->velocity = (Vec){0, 0};
        ball->history.load_scale = 1;
        ball->unweighed = true;
    } else if (regime == STILL && ball->regime == FLYING) {
        ball->ride = (Ride){0};
    } else if (regime == FLYING && (ball->regime == STILL || ball->regime == CROWDED)) {
        ball->unsettled = true;
        ball->island_size = 1;
    }
    ball->regime = (uint8_t)regime;
}

#endif
