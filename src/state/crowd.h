// What the solver holds of the crowd: the balls that press on each other, which are its members.
// Contacts last for as long as their balls are near. The rest is built afresh every few ticks, and
// after each edit.
#ifndef CAROM_STATE_CROWD_H
#define CAROM_STATE_CROWD_H

#include "base/array.h"
#include "base/lanes.h"
#include "base/tolerances.h"
#include "base/vector.h"

typedef enum {
    CONTACT_FREE,    // An empty slot, whose place is the next one.
    CONTACT_IDLE,    // Not in the solver.
    CONTACT_WAITING, // For the next substep to give it a lane.
    CONTACT_SOLVED,
} ContactStage;

// Between two balls, or a ball and a piece. Its forces start the next solution.
typedef struct {
    float normal, tangent, rolling; // Newtons; on a wall, for each kilogram.
    int32_t place;                  // Its WaitingContact, its lane or its WallContact.
    bool older_first;               // The sign of `rolling` depends on which ball is taken first.
    uint8_t stage;                  // A ContactStage.
} Contact;

// The lanes of a SolverBody's vectors, after x and y. RIM is spin × radius. The last lane holds the
// mass in `motion`, and 1 / inertia factor in `reaction`, so that one load fetches it with the
// rest.
enum { RIM = 2, MASS = 3, INVERSE_INERTIA = 3 };

// The lane of a SolverState's `correction` that sums the lengths of the pushes in its x and y.
enum { PUSH_SUM = 2 };

// The lanes of a WallContact's vectors.
enum { NORMAL, TANGENT, ROLLING };

// A member as the iterations see it. In an open tick, this and its SolverState are the truth about
// its motion; the Ball is brought up to date only when it is advanced.
typedef struct {
    Lanes motion;   // (vx, vy, spin × radius, mass)
    Lanes shift;    // The integral of `motion`, up to the end of the substep.
    Lanes reaction; // What its contacts add to `motion` in a substep, and 1 / inertia factor.
    Lanes earlier_reaction; // After the iteration before the last.
} SolverBody;

// The body of an empty lane or of a sleeping ball, which nothing moves.
#define NO_BODY 0

// The rest of a member, which the iterations do not read.
typedef struct {
    Lanes change;     // Of motion in this substep, for reading between substeps.
    Lanes course;     // (x, y, vx, vy): the shift that its neighbours expect of it.
    Lanes correction; // See depenetration.h.
    Vec origin;       // Its position, less its shift.
    float radius;
    float restitution, friction; // As in Surface.
    int32_t ball;                // NONE once it has been removed.
    CaromId id;
    uint32_t colors;        // Scratch for ball_contacts_place, left 0.
    int8_t age;             // Substeps since it was given its body.
    int8_t course_left;     // Substeps after this one for which its course holds.
    uint8_t restless_reach; // Scratch for sleep.
    bool near_wall;         // Somewhere on its course.
    bool needs_sweep;       // Its centre is near a wall, so that every move is swept.
    bool overlaps;          // It overlaps something by more than the slop.
    bool crushed;           // It is to be removed.
    bool near_edge;         // Of a zone or of the bounds, somewhere on its course.
    uint8_t contact_flags;  // When the crowd is dissolved: the flags below.
} SolverState;

// What a member's contacts did in the last substep.
enum {
    ON_BALL = 1,        // Another ball presses on it.
    HAS_FRICTION = 2,   // Something would slow its spin.
    ON_DRIVEN_WALL = 4, // A wall that moves or runs presses on it.
};

// The three ways in which a contact acts: along its normal, against slip and against rolling.
typedef struct {
    Lanes normal, tangent, rolling;
} ContactLanes;

// Four contacts between balls, with no ball in common. Impulses are changes of relative speed.
typedef struct {
    int32_t a[LANE_COUNT], b[LANE_COUNT]; // Bodies.
    Lanes normal_x, normal_y;             // From b towards a.
    ContactLanes impulse;
    ContactLanes speed;     // Relative, with no impulses.
    Lanes room;             // The speed at which the gap may close.
    Lanes share_a, share_b; // Each one's part of a change of relative speed.
    Lanes slip_share;       // The impulse that stops a unit of slip.
    Lanes friction;
    Lanes weight;             // Of its error, which grows as it sinks beyond the slop.
    Lanes mass;               // The reduced mass.
    Lanes offset_x, offset_y; // From b's origin to a's.
    Lanes rest;               // The distance at which they touch.
    Lanes per_size;           // 1 / the smaller radius.
    Lanes lever;              // b's part of the two radii.
    ContactLanes earlier;     // The impulse after the iteration before the last.
    int32_t contact[LANE_COUNT];
    int32_t next;
} Batch;

// A contact between a member and a piece.
typedef struct {
    Lanes impulse, speed, earlier; // As in Batch.
    Lanes drive;                   // The wall's own speeds, without its belt's.
    float normal_x, normal_y;      // Zero while the ball is not over the piece.
    float room;                    // As in Batch.
    float
        rise;  // m/s at which a still hollow seems to rise to meet the ball. `speed` is less by it.
    float gap; // Metres; negative for the overlap that can be undone.
    float friction, slip_share;
    float tallied; // N·s that this substep has added to the wall's tally.
    int32_t body, piece;
    int32_t contact; // NONE once released.
    int32_t next;
    int32_t next_facing; // See Island.
} WallContact;

typedef struct {
    int32_t a, b;    // Bodies.
    int32_t sleeper; // The ball, where `b` is NO_BODY.
    int32_t contact; // NONE once it has a lane or is released.
    int32_t next;
} WaitingContact;

// Items of one array, chained by their `next`.
typedef struct {
    int32_t first, last;
} List;

#define FOR_EACH_IN(index, list, array)                                                            \
    for (int32_t index = (list).first; (index) != NONE; (index) = (array).items[index].next)

// Members that contacts join. Each is solved, and sleeps, with no regard to any other.
typedef struct {
    List bodies, batches, wall_contacts, waiting;
    int32_t first_facing; // Of the wall contacts that have a normal in this substep.
    int32_t size;
    bool leans; // On sleeping balls, so that it is part of a large pile.
    bool slips; // It has jammed between walls, and its friction has given way.
} Island;

// A body's place in its island, which is kept under the index of the island's root body.
typedef struct {
    int32_t parent, next;
} IslandNode;

// Two bodies that may have an impact in this tick, of which one is a member and so changes its
// path at each substep. It holds while neither version moves on.
typedef struct {
    int32_t ball, other; // The other is a ball or a piece.
    uint32_t version, other_version;
    float from; // They cannot meet before this time.
    bool is_piece;
} Candidate;

typedef struct {
    ARRAY(Contact) contacts;
    int32_t free_contact; // The first empty slot, or NONE.
    Indices body_of;      // For each ball: its body, or NO_BODY.

    ARRAY(SolverBody) bodies; // NO_BODY, then one for each member, as in the next three.
    ARRAY(SolverState) states;
    ARRAY(IslandNode) nodes;
    ARRAY(Island) islands;

    ARRAY(Batch) batches;
    ARRAY(WallContact) wall_contacts;
    ARRAY(WaitingContact) waiting;
    ARRAY(Candidate) candidates;

    Lanes up;              // Against gravity: a unit vector, or zero.
    bool has_unweighed;    // Some sleeper may be.
    bool near_edge;        // Some member may be.
    int32_t substeps_done; // In this tick.
    double until;          // The end of the present substep.
} Crowd;

static inline bool is_built(const Crowd *crowd) {
    return crowd->bodies.count > 0;
}

static inline SolverBody *body_at(const Crowd *crowd, int32_t body) {
    return &crowd->bodies.items[body];
}

static inline SolverState *solver_state_at(const Crowd *crowd, int32_t body) {
    return &crowd->states.items[body];
}

static inline Vec vec_in(Lanes lanes) {
    return (Vec){lanes[0], lanes[1]};
}

// Where a member is at the end of the substep, and at a time within it.
static inline Vec member_goal(const Crowd *crowd, int32_t body) {
    return add(solver_state_at(crowd, body)->origin, vec_in(body_at(crowd, body)->shift));
}

static inline Vec member_position(const Crowd *crowd, int32_t body, double time) {
    return add_scaled(member_goal(crowd, body), vec_in(body_at(crowd, body)->motion),
                      time - crowd->until);
}

// The change of relative velocity that a contact's impulses make, and their part along the tangent.
typedef struct {
    Lanes x, y, tangent;
} Push;

INLINE Push push_of(const Batch *batch, ContactLanes impulse) {
    return (Push){impulse.normal * batch->normal_x - impulse.tangent * batch->normal_y,
                  impulse.normal * batch->normal_y + impulse.tangent * batch->normal_x,
                  impulse.tangent};
}

// The change of motion that a wall contact's impulses make.
INLINE Lanes reaction_to(const WallContact *contact, Lanes impulse, const SolverBody *body) {
    return (Lanes){impulse[NORMAL] * contact->normal_x - impulse[TANGENT] * contact->normal_y,
                   impulse[NORMAL] * contact->normal_y + impulse[TANGENT] * contact->normal_x,
                   (impulse[ROLLING] - impulse[TANGENT]) * body->reaction[INVERSE_INERTIA], 0};
}

#endif
