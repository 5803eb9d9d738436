// A ball as the engine holds it.
#ifndef CAROM_STATE_BALL_H
#define CAROM_STATE_BALL_H

#include "base/friction.h"
#include "base/tolerances.h"
#include "geometry/sweep.h"
#include "state/pairs.h"

// How a ball's motion is computed. The order matters: those from FLYING on are awake. Only
// set_regime changes it.
typedef enum {
    GONE,    // Removed; its slot waits to be reclaimed.
    STILL,   // At rest by itself, exactly.
    ASLEEP,  // In an island that has settled.
    FLYING,  // No lasting contact.
    RIDING,  // Lasting contact with walls only.
    CROWDED, // Lasting contact with other balls, or an overlap to ease apart.
} Regime;

typedef enum { PATH_ENDS, HITS_BALL, HITS_FACE, HITS_TIP } EventKind;

// For events/: the next thing foreseen for a ball.
typedef struct {
    double time;
    int32_t partner;  // A ball or a piece.
    uint32_t version; // The partner ball's: if that has moved on, the event is stale.
    uint8_t kind;     // An EventKind.
    bool queued;
    bool unplanned;  // The ball waits in the world's list, and none of this holds.
    int32_t in_wave; // Its place in the round of impacts that is being solved, or NONE.
} Event;

// For events/: signs that a ball's events in this tick are going nowhere.
typedef struct {
    float loss;    // The sum of 1 - e² over them.
    int32_t stall; // See STALL_JAMMED.
    int32_t sends; // By portals.
} Chatter;

#define OWN_BALLS 10
#define OWN_PIECES 2

// For broadphase/: the pieces and balls that meet a ball's fat AABB.
typedef struct {
    bool stale;   // It is new or has been edited, so the lists may lack something that it overlaps.
    bool partial; // It is in a heap, and has ignored some of the balls that overlap it.
    PairList pieces;
    Pair own_pieces[OWN_PIECES];
    PairList balls; // In no order: see neighbours_sort.
    Pair own_balls[OWN_BALLS];
} Neighbourhood;

// For motion/: what a riding ball rests on.
typedef struct {
    double load, other_load;    // N/kg along the normal, as the ride begins.
    int32_t piece, other_piece; // Only a wedged ball has another, and a load on it.
    bool on_tip : 1, curved : 1;
    FrictionMode mode;
} Ride;

// For solver/: what its time in the crowd has shown.
typedef struct {
    Lanes travel;     // Metres lately: (x, y, rim, 0).
    float calm_ticks; // For which it has been slow enough to sleep.
    float idle_ticks; // For which no other ball has pressed on it.
    float speed;      // m/s, when the crowd was last dissolved.
    float load_scale; // Of a sleeper's forces on walls: see loads_weigh_piles.
} CrowdHistory;

// A body's own restitution and friction, or INFINITY where it sets none.
typedef struct {
    double restitution, friction;
} Surface;

// The parts are in the order in which a tick needs them, the rarest last.
typedef struct {
    // The path, as it stood at `since`. Times count from the start of the tick.
    Vec position, velocity, acceleration;
    double since;
    double radius;
    double until;     // When the path must be planned again.
    float drift;      // m/s³: see Sweep.
    uint32_t version; // Counts changes of path.
    float stride;     // Radii that it may travel on one plan.
    uint8_t regime;   // A Regime.
    bool unsettled;   // It may have come to rest on a wall.
    bool unweighed;   // It has fallen asleep, or been leant on, since its `load_scale` was set.

    Event event;
    double mass, inertia_factor;
    double angle, spin, spin_rate; // Degrees, rad/s, rad/s².
    Chatter chatter;
    Neighbourhood near;
    CaromId id;
    int32_t first_visit; // To a zone, or NONE.
    int32_t island_size;
    uint32_t tag;
    double impacts; // Its tally.
    Surface surface;
    union {
        Ride ride;            // Unless it is in the crowd,
        CrowdHistory history; // and while it is, asleep too.
    };
    double rest_began; // On the world's clock: since when its load on walls is untallied.
} Ball;

typedef struct {
    Vec position, velocity;
    double angle, spin;
    double impulse; // N·s/kg that a curved ride has given its wall since the path began.
} State;

static inline bool is_awake(const Ball *ball) {
    return ball->regime >= FLYING;
}

// For a ball that is not in the crowd.
static inline bool is_motionless(const Ball *ball) {
    return is_zero(ball->velocity) && is_zero(ball->acceleration) && ball->spin_rate == 0;
}

static inline bool is_in_crowd(const Ball *ball) {
    return ball->regime == CROWDED || ball->regime == ASLEEP;
}

// Makes a ball of the crowd show afresh that it is calm enough to sleep.
static inline void restart_calm(Ball *ball) {
    if (is_in_crowd(ball)) ball->history.calm_ticks = 0;
}

// From 0 for a ball by itself to 1 in a large island.
static inline double coarseness_of(int32_t island_size) {
    return smaller((double)island_size / LARGE_ISLAND, 1);
}

static inline Path ball_path(const Ball *ball, double now) {
    double age = now - ball->since;
    Vec gained = scale(ball->acceleration, age);
    return (Path){add_scaled(ball->position, add_scaled(ball->velocity, gained, 0.5), age),
                  add(ball->velocity, gained), ball->acceleration};
}

static inline double ball_skin(const Ball *ball) {
    return skin_of(magnitude(ball->position) + ball->radius +
                       magnitude(ball->velocity) * LONGEST_TICK,
                   ball->radius);
}

static inline Sweep ball_sweep(const Ball *ball, double now, double until) {
    return (Sweep){ball_path(ball, now), ball->radius, until - now,
                   ball_skin(ball),      ball->drift,  now - ball->since};
}

// Metres. Nearer than this, the ball touches the piece.
static inline double touch_distance(const Ball *ball, const Piece *piece) {
    return TOUCH_SKINS * (ball_skin(ball) + skin_of(piece_magnitude(piece), ball->radius));
}

// Whether a rebound at this speed, against this acceleration, is too low a hop to follow. `touch`
// is the distance within which the two bodies touch.
static inline bool is_last_hop(const Ball *ball, double speed, double pressing, double touch) {
    return square(speed) <= 2 * pressing * (LAST_HOP * ball->radius + 4 * touch);
}

#endif
