// What is held of the impacts at one moment. impacts/wave.h says how they are taken.
#ifndef CAROM_STATE_WAVE_H
#define CAROM_STATE_WAVE_H

#include "state/ball.h"

// Two bodies that touch. It lives only while it is resolved, and so may hold pointers.
typedef struct {
    Ball *a, *b;        // The older ball, and the younger or null.
    const Piece *piece; // Where `b` is null.
    Vec normal;         // From b or the wall towards a.
    Vec wall_velocity;  // Of its surface, at the point.
    double bend;        // The wall's, as in Touch.
    double separating;  // See separating_acceleration.
    double kick;        // The least speed of parting.
    double tolerance;   // Metres of rounding error in the gap.
    double speed;       // Of approach.
    Surface surface;
    bool is_negligible; // It only begins a lasting contact, and is not reported.
    int32_t report;     // Its place in the world's list, or NONE.
    double impulse;     // N·s along the normal.
    double trial;       // N·s: the direction in which impulses.c is searching.
    double residual;    // m/s: the approach that `impulse` leaves.
} Impact;

typedef struct {
    int32_t ball;
    Vec gain;    // Of velocity, from the trial impulses,
    double turn; // and of spin × radius.
} WaveBall;

// Impacts that share balls, and those balls.
typedef struct {
    int32_t first_impact, impact_count, first_ball, ball_count;
} WaveGroup;

typedef struct {
    CaromId id;
    int32_t ball;
} WaveSource;

typedef struct {
    ARRAY(WaveSource) front; // The balls that the next round starts from.
    // These are empty between rounds.
    ARRAY(Impact) impacts;
    ARRAY(WaveBall) balls;
    ARRAY(WaveGroup) groups;
} Wave;

#endif
