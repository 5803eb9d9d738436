// Decides what holds a ball up: nothing, one wall, or two that wedge it.
#ifndef CAROM_MOTION_SUPPORT_H
#define CAROM_MOTION_SUPPORT_H

#include "state/world.h"

// More walls than this through one ball's rim add nothing that the stall count does not catch.
#define MAX_SUPPORTS 8

typedef struct {
    Touch touch;
    double tolerance; // Metres within which it touches.
    int32_t piece;
    bool on_tip;
} Support;

// Faces come before tips.
typedef struct {
    Support items[MAX_SUPPORTS];
    int count;
} Supports;

// Whether a piece's tip is a joint that the ball must not feel at `position`: the tip is one-way,
// and the ball is on its way through a nearer one-way piece, of that wall or of any other.
INTERNAL bool is_tip_hidden(const World *world, const Ball *ball, const Piece *piece, Vec position,
                            double time);

// As piece_touch, for a piece as it stands now, but false for a hidden tip.
INLINE bool ball_touch(const World *world, const Ball *ball, const Piece *piece, Vec position,
                       double tolerance, Touch *touch) {
    return piece_touch(piece, position, tolerance, touch) &&
           (!piece->open_side || piece_faces(piece, position, tolerance) ||
            !is_tip_hidden(world, ball, piece, position, world->now));
}

// Lists the faces and tips that the ball touches now at `position`, or would if larger by `room`.
INTERNAL void supports_find(const World *world, const Ball *ball, Vec position, double room,
                            Supports *supports);

// Whether one of the first `count` has this normal already.
INTERNAL bool supports_repeat(const Supports *supports, int count, Vec normal);

// Whether the touch is inside a curve that fits the ball like a glove.
static inline bool is_socket(const Ball *ball, const Piece *piece, Touch touch) {
    return touch.bend <= 0 && fabs(piece->curvature) * ball->radius > 1 - SOCKET_ROOM;
}

typedef enum { UNSUPPORTED, SUPPORTED, NEEDS_SOLVER } SupportResult;

// Sets a supported ball riding or wedged, and changes nothing of any other.
INTERNAL SupportResult support_settle(World *world, Ball *ball);

// Whether a wall touches the ball exactly opposite the one with this normal.
INTERNAL bool support_pinches(const World *world, const Ball *ball, Vec normal);

// Takes from the ball's velocity whatever leads into the walls that it touches, if they move as
// one.
INTERNAL void support_confine(const World *world, Ball *ball);

#endif
