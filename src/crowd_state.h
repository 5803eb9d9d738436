// What the crowd solver holds. Contacts last from tick to tick; the rest is built for each.
#ifndef CAROM_CROWD_STATE_H
#define CAROM_CROWD_STATE_H

#include "array.h"
#include "lanes.h"
#include "vector.h"

// A contact's place when it is not in the solver, or is about to be.
#define UNPLACED (-1)
#define PENDING (-2)

// Between two balls, or a ball and a piece. Its forces start the next tick's solution.
typedef struct {
    int32_t a, b;  // Balls; for a piece, b is NONE. While the contact is free, a is the next free.
    int32_t place; // Its lane or prop.
    float normal, tangent, rolling; // m/s²: relative acceleration.
    float excused; // Metres of overlap made by an edit: eased apart, never pushed apart.
} Contact;

// A ball as the solver sees it.
typedef struct {
    Lanes motion; // (vx, vy, spin × radius, 1 / inertia factor)
    Lanes shift;  // The integral of `motion`.
} Body;

typedef struct {
    Lanes earlier; // The motion before this substep, for reading between substeps.
    Lanes course;  // (x, y, vx, vy): the shift that its neighbours expect of it.
    int32_t ball;  // NONE once it has left.
    float radius;
    bool cramped; // Its centre is near a wall.
    bool loaded;  // Another ball pressed on it at the end of the tick.
    bool gripped; // Something would slow its spin.
    bool sunk;    // It is in a wall by more than the slop.
} Member;

// Four contacts between balls, no two with a body in common. Impulses are changes of relative
// speed.
typedef struct {
    int32_t a[LANE_COUNT], b[LANE_COUNT]; // Bodies. An empty lane joins body 0 to itself.
    Lanes offset_x, offset_y;             // From b to a, less their shifts.
    Lanes rest;                           // The distance at which they touch.
    Lanes size;                           // The smaller radius.
    Lanes lever;                          // b's part of the two radii.
    Lanes share;                          // a's part of a change of relative speed.
    Lanes slip_share;                     // The impulse that stops a unit of slip.
    Lanes friction;
    Lanes normal_x, normal_y;
    Lanes allowed; // The speed at which they may close; negative to push them apart.
    Lanes normal, tangent, rolling;
    int32_t contact[LANE_COUNT];
} Batch;

// A contact between a member and a piece.
typedef struct {
    int32_t member, piece, contact; // The contact is NONE once the member has left.
    float friction;
    float normal_x, normal_y;
    float
        allowed; // The speed at which the ball may approach; INFINITY if it is not over the piece.
    float push;  // The speed that clears an overlap.
    float normal, tangent, rolling;
} Prop;

// Two bodies that may meet in this tick, of which one is in the crowd and so changes its path at
// each substep. It holds while neither version moves on.
typedef struct {
    int32_t ball, other; // The other is a ball or a piece.
    uint32_t version, other_version;
    bool is_piece;
} Watch;

typedef struct {
    ARRAY(Contact) contacts;
    int32_t free_contact; // One more than its index, so that 0 is none.
    ARRAY(Body) bodies;   // Body 0 and member 0 stand for no ball.
    ARRAY(Member) members;
    Indices pending; // Contacts to be placed at the next substep.
    Indices strays;  // Scratch: members that must look around again.
    ARRAY(Batch) batches;
    ARRAY(Prop) props;
    ARRAY(Watch) watches;
    int32_t substeps, next_substep;
    int32_t sweeps;      // In each substep.
    double substep;      // Seconds.
    double since, until; // The present substep's start and end.
} Crowd;

#endif
