// The geometry of one piece of wall: a segment or an arc of at most half a turn, a whole circle,
// or a dot. A piece has a two-sided face and owns the tip at its start.
#ifndef CAROM_GEOMETRY_PIECE_H
#define CAROM_GEOMETRY_PIECE_H

#include "base/vector.h"
#include "geometry/grid.h"

// A dot is only a tip; it ends an open wall. A circle is only a face.
typedef enum { PIECE_SPAN, PIECE_CIRCLE, PIECE_DOT } PieceShape;

typedef struct {
    Aabb aabb;
    Vec start, direction; // Directions are unit tangents, and zero where the wall has ended.
    double curvature;     // 1/m, positive to the left.
    Vec end, end_direction;
    Vec arrival;       // The direction in which the previous piece reaches the start.
    int32_t wall;      // NONE once removed.
    uint8_t shape;     // A PieceShape.
    uint8_t box_count; // See piece_boxes.
    int8_t open_side;  // The side from which balls pass through, as in Touch, or 0.
    bool moves : 1;    // Its wall is moving now, and its AABB covers the way ahead.
    bool marked : 1;   // Scratch, left false.
} Piece;

typedef ARRAY(Piece) Pieces;

// How a point stands to a face or a tip.
typedef struct {
    Vec normal; // Unit, from the wall towards the point.
    double distance;
    double bend; // 1/m: the curvature of a path that keeps this distance; positive over a hump.
    int8_t side; // 1 on the wall's right and -1 on its left.
} Touch;

// The span that leaves `start` in `direction` and curves evenly to `end`.
INTERNAL Piece piece_through(Vec start, Vec direction, Vec end);
INTERNAL Piece piece_segment(Vec start, Vec end);

// The size of the piece's coordinates, which sets their rounding error.
static inline double piece_magnitude(const Piece *piece) {
    return magnitude(piece->start) + magnitude(piece->end);
}

static inline Vec piece_right(const Piece *piece) {
    return (Vec){piece->direction.y, -piece->direction.x};
}

// Zero on the face and positive on its right, and near it equal to the distance. Written about the
// start rather than the centre, it is as precise for a nearly straight arc as for a segment.
static inline double piece_level(const Piece *piece, Vec point) {
    Vec offset = subtract(point, piece->start);
    return dot(offset, piece_right(piece)) + piece->curvature / 2 * dot(offset, offset);
}

// 1 on the right of the face and -1 on its left. A point on it counts as above it.
static inline int8_t piece_side(const Piece *piece, double level) {
    return (level != 0 ? level : -piece->direction.x) < 0 ? -1 : 1;
}

// Whether the nearest point of the face's line or circle lies on the piece.
static inline bool piece_faces(const Piece *piece, Vec point, double tolerance) {
    if (piece->shape != PIECE_SPAN) return piece->shape == PIECE_CIRCLE;
    return larger(dot(subtract(piece->start, point), piece->direction),
                  dot(subtract(point, piece->end), piece->end_direction)) <= tolerance;
}

// Whether the point lies beyond both faces that meet at the tip.
static inline bool piece_tip_faces(const Piece *piece, Vec point) {
    Vec offset = subtract(point, piece->start);
    return piece->shape != PIECE_CIRCLE && dot(offset, piece->direction) <= 0 &&
           dot(offset, piece->arrival) >= 0;
}

static inline Touch piece_face_touch(const Piece *piece, Vec point) {
    double level = piece_level(piece, point);
    int8_t side = piece_side(piece, level);
    Vec outwards = scale(piece_right(piece), side);
    if (piece->curvature == 0) return (Touch){outwards, fabs(level), 0, side};

    Vec slope = add_scaled(piece_right(piece), subtract(point, piece->start), piece->curvature);
    double steepness = length(slope); // The distance from the arc's centre, in its radii.
    if (steepness == 0) return (Touch){outwards, fabs(2 * level), 0, side};
    return (Touch){scale(slope, side / steepness), 2 * fabs(level) / (1 + steepness),
                   side * piece->curvature / steepness, side};
}

static inline Touch piece_tip_touch(const Piece *piece, Vec point) {
    Vec offset = subtract(point, piece->start);
    double distance = length(offset);
    int8_t side = cross(offset, add(piece->arrival, piece->direction)) < 0 ? -1 : 1;
    if (distance == 0) return (Touch){{0, 1}, 0, 0, side};
    return (Touch){divide(offset, distance), distance, 1 / distance, side};
}

// Metres from the point to the piece, ends included.
static inline double piece_distance(const Piece *piece, Vec point) {
    if (piece_faces(piece, point, 0)) return piece_face_touch(piece, point).distance;
    return smaller(length(subtract(point, piece->start)), length(subtract(point, piece->end)));
}

static inline bool is_solid(const Piece *piece, Touch touch) {
    return touch.side != piece->open_side;
}

// The touch of the face or the tip, whichever is nearer. False if the point is on the open side, or
// if the wall comes nearer still just beyond this piece, which makes the touch another's business.
INTERNAL bool piece_touch(const Piece *piece, Vec point, double tolerance, Touch *touch);

// A piece is covered with several boxes, so that a long slanting one is not near everything.
#define MAX_PIECE_BOXES 16
INTERNAL uint8_t piece_box_count(const Piece *piece);
// Writes its `box_count` boxes.
INTERNAL void piece_boxes(const Piece *piece, Box boxes[MAX_PIECE_BOXES]);

#endif
