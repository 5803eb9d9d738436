// Carom: exact motion of balls among walls, in two dimensions.
//
//     CaromSettings settings = carom_default_settings();
//     CaromWorld *world;
//     carom_create_world(&settings, &world);
//     CaromVector floor[] = {{0, 0}, {8, 0}};
//     carom_add_wall(world, &(CaromWall){.points = floor, .point_count = 2});
//     CaromBall ball = carom_default_ball((CaromVector){4, 5}, 0.2);
//     CaromId id = carom_add_ball(world, &ball);
//     carom_step(world, 1.0 / 60);
//     carom_get_ball(world, id, &ball);
//     carom_destroy_world(world);
//
// Units are metres, seconds and kilograms, and y points up. Angles are degrees and spin is
// radians a second, both anticlockwise. A call that fails returns a negative CaromStatus and
// changes nothing. Worlds share no state, so each may have its own thread.
//
// carom.wasm exports each function without the `carom_` prefix.
#ifndef CAROM_H
#define CAROM_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __EMSCRIPTEN__
#define CAROM_EXPORT(name) __attribute__((export_name(#name)))
#else
#define CAROM_EXPORT(name)
#endif

// ---- Errors ------------------------------------------------------------------------------------

typedef enum {
    CAROM_OK = 0,
    CAROM_NULL_POINTER = -1,
    CAROM_OUT_OF_MEMORY = -2,
    CAROM_NOT_FINITE = -3,
    CAROM_BAD_DIMENSIONS = -4,
    CAROM_ZERO_NORMAL = -5,
    CAROM_DEPENDENT_BASIS = -6,
    CAROM_BAD_TIME = -7,
    CAROM_STALE_ID = -8,
    CAROM_BAD_SNAPSHOT = -9,
    CAROM_BAD_POSITION = -10,
    CAROM_BAD_VELOCITY = -11,
    CAROM_BAD_RADIUS = -12,
    CAROM_BAD_MASS = -13,
    CAROM_BAD_SPIN = -14,
    CAROM_BAD_INERTIA_FACTOR = -15,
    CAROM_BAD_RESTITUTION = -16,
    CAROM_BAD_FRICTION = -17,
    CAROM_BAD_ROLLING_RESISTANCE = -18,
    CAROM_BAD_TABLE_FRICTION = -19,
    CAROM_BAD_GRAVITY = -20,
    CAROM_GRAVITY_ON_TABLE = -21,
    CAROM_BAD_BOUNDS = -22,
    CAROM_BAD_POINTS = -23,
    CAROM_BAD_ARC = -24,
    CAROM_BAD_RATE = -25,
    CAROM_BAD_COUNT = -26,
    CAROM_BAD_SPREAD = -27,
    CAROM_OUT_OF_IDS = -28,
    CAROM_DISPOSED = -29,
    CAROM_BAD_BUDGET = -30,
    CAROM_BAD_WALL_SPEED = -31,
    CAROM_BAD_WALL_SPIN = -32,
    CAROM_BAD_PIVOT = -33,
    CAROM_BAD_REVERSE_EVERY = -34,
    CAROM_BAD_REVERSE_IN = -35,
    CAROM_BAD_BELT = -36,
    CAROM_BAD_KICK = -37,
    CAROM_BAD_SOLID_SIDE = -38,
    CAROM_BAD_MOVE = -39,
    CAROM_BAD_BOX = -40,
    CAROM_BAD_GOAL = -41,
    CAROM_BAD_NEXT_IN = -42,
    CAROM_BAD_BURST = -43,
    CAROM_BAD_WIDTH = -44,
    CAROM_BAD_BREAKS_AFTER = -45,
    CAROM_BAD_SENDS_TO = -46,
} CaromStatus;

// The stable name of a status, such as "bad-radius".
CAROM_EXPORT(status_name)
const char *carom_status_name(CaromStatus status);
// What went wrong and what is allowed, in one English sentence with no full stop.
CAROM_EXPORT(status_message)
const char *carom_status_message(CaromStatus status);

// ---- Formulas ----------------------------------------------------------------------------------
// Vectors hold `dimensions` numbers, 2 or 3. A normal may have any length but zero.

// Mirrors v in place, even if it is departing: v - (1 + e)(v·n)n.
CAROM_EXPORT(reflect)
CaromStatus carom_reflect(double *v, const double *normal, int dimensions, double restitution);

// Projects v in place on the span of `count` independent vectors, stored end to end in `basis`.
CAROM_EXPORT(project)
CaromStatus carom_project(double *v, const double *basis, int count, int dimensions);

// The signed distance of `point` from a wall: negative behind it.
CAROM_EXPORT(distance)
CaromStatus carom_distance(double *distance, const double *point, const double *wall_point,
                           const double *normal, int dimensions);

// If the ball is in the wall, mirrors it out; if it also approaches, reflects its velocity.
CAROM_EXPORT(bounce)
CaromStatus carom_bounce(double *position, double *velocity, double radius,
                         const double *wall_point, const double *normal, int dimensions,
                         double restitution);

// The unit normal on the left of the line from `from` to `to`, in 2D.
CAROM_EXPORT(normal)
CaromStatus carom_normal(double *normal, const double *from, const double *to);

// Moves `point` to the nearest point of the segment from `from` to `to`.
CAROM_EXPORT(nearest_point)
CaromStatus carom_nearest_point(double *point, const double *from, const double *to,
                                int dimensions);

// When two balls in straight flight first touch as they close: 0 if they already do, or INFINITY.
// `offset` and `velocity` are the first's less the second's, and `reach` is their radii's sum.
CAROM_EXPORT(time_of_impact)
CaromStatus carom_time_of_impact(double *time, const double *offset, const double *velocity,
                                 double reach, int dimensions);

// The next three change velocities in place, and only if the bodies approach.

// Two smooth balls. The normal points from the second, whose mass may be INFINITY, to the first.
CAROM_EXPORT(collide)
CaromStatus carom_collide(double *first_velocity, double first_mass, double *second_velocity,
                          double second_mass, const double *normal, int dimensions,
                          double restitution);

// A smooth wall that moves at w where it is struck: w + reflect(v - w).
CAROM_EXPORT(moving_bounce)
CaromStatus carom_moving_bounce(double *velocity, const double *wall_velocity, const double *normal,
                                int dimensions, double restitution);

// A fixed wall with friction, in 2D.
CAROM_EXPORT(rough_bounce)
CaromStatus carom_rough_bounce(double *velocity, double *spin, double radius, double inertia_factor,
                               const double *normal, double restitution, double friction);

// ---- Definitions -------------------------------------------------------------------------------
// A member with a `has_` flag counts if it is not zero, or if the flag is set. So the flag is
// needed only to give a zero, and taking a value away means clearing both. api/fields.h has the
// ranges.

typedef struct CaromWorld CaromWorld;

// Names a ball, wall, emitter or zone. Positive, and larger for younger bodies.
typedef int32_t CaromId;

typedef struct {
    double x, y;
} CaromVector;

typedef struct {
    double left, bottom, right, top;
} CaromBox;

typedef struct {
    CaromVector gravity;
    double restitution;
    double friction;           // Coulomb friction at contacts, which makes balls spin and roll.
    double rolling_resistance; // Slows a rolling ball, so that it can stop.
    // Slows balls by this × 9.81 m/s², as on a table seen from above. It needs zero gravity.
    double table_friction;
    CaromBox bounds; // A ball whose centre leaves them is removed.
    bool has_bounds;
    bool independent; // Balls pass through each other, so each moves exactly as it would alone.
} CaromSettings;

// A body's own material. Of the values that two touching bodies set, the smaller counts; if
// neither sets one, the world's does.
typedef struct {
    double restitution;
    double friction;
    bool has_restitution, has_friction;
} CaromSurface;

// In each body, `tag` is the caller's to use, and `id` is filled in by reads and ignored by writes.
typedef struct {
    CaromVector position; // Of the centre.
    CaromVector velocity;
    double radius;
    double mass;           // By default π·radius².
    double angle;          // Degrees, anticlockwise.
    double spin;           // Anticlockwise.
    double inertia_factor; // The moment of inertia is this × mass × radius².
    CaromSurface surface;
    uint32_t tag;
    CaromId id;
} CaromBall;

// Left and right are as seen along a wall: in the order of its points, or anticlockwise on an arc.
typedef enum { CAROM_BOTH_SIDES, CAROM_LEFT_SIDE, CAROM_RIGHT_SIDE } CaromSide;

// A chain through `points`, or with `is_arc` an arc. It has no thickness. Members that are left
// zero give a wall that stands still and is solid on both sides.
typedef struct {
    const CaromVector *points; // Copied by writes. After a read, valid until the next edit.
    int32_t point_count;
    bool closed; // Joins the last point to the first.
    bool smooth; // Curves through the points. A turn of more than 60° stays a corner.

    bool is_arc;
    CaromVector center;
    double radius;
    // An arc runs anticlockwise from `from` to `to`. With neither, or with angles a full turn or
    // more apart, it is a circle.
    double from, to;

    CaromSurface surface;
    CaromVector velocity; // The wall travels at this rate, and nothing slows it.
    double spin;          // Anticlockwise about the pivot.
    // The pivot travels with the wall. By default it is an arc's centre, or the mean of the points.
    CaromVector pivot;
    double reverse_every; // The time between changes of sign of `velocity` and `spin`.
    double reverse_in;    // The time to the first such change; by default `reverse_every`.
    // The speed of the surface: in the order of the points, or anticlockwise on an arc.
    double belt;
    double kick; // A ball that strikes the wall leaves at least this fast along the normal.
    CaromSide solid_side; // As seen in the direction of `belt`. Balls pass through from the other.
    int32_t breaks_after; // The bounces that it has left. It is removed at the moment of the last.
    bool has_pivot, has_reverse_every, has_reverse_in, has_breaks_after;

    uint32_t tag;
    CaromId id;
} CaromWall;

// Carries a wall steadily by an offset and a turn.
typedef struct {
    CaromVector by;
    double turn;       // Degrees, anticlockwise.
    CaromVector pivot; // It travels with the wall. By default it is the wall's own.
    double seconds;
    bool has_pivot;
} CaromMove;

// One segment or arc of a wall, for drawing. A whole circle starts and ends at one point.
typedef struct {
    CaromVector start, end;
    CaromVector direction; // The unit tangent at the start.
    double curvature;      // 1/m: positive if it turns left, 0 if it is straight.
} CaromPiece;

// Makes copies of `ball` at that ball's position.
typedef struct {
    CaromBall ball; // The copies carry this ball's tag.
    double rate;    // Balls a second, or bursts.
    // The width of a fan. A burst fills it evenly, and a single ball is turned within it at random.
    double spread;
    double width; // A burst starts evenly along a line of this length, across the ball's velocity.
    // The time to the next ball. Without it, a new emitter starts at once and a changed one keeps
    // its beat.
    double next_in;
    int32_t count; // Balls still to come, unless the emitter is endless.
    int32_t burst; // Balls made at once; by default 1.
    // If it is not 0, a burst's balls carry this many tags in even shares, from `ball.tag` + 1 up.
    uint32_t burst_tags;
    uint32_t seed; // Chooses the random turns, and moves on with each ball.
    uint32_t tag;
    CaromId id;
    bool endless;
    bool has_next_in, has_burst;
} CaromEmitter;

// A box, or with `is_circle` a disc, that counts the balls whose centres pass through it.
typedef struct {
    CaromBox box;
    CaromVector center;
    double radius;
    CaromVector sends_to; // A portal: a ball that enters is put here, with its velocity and spin.
    int32_t goal; // How many different balls must enter, for a task. The engine only keeps it.
    uint32_t tag;
    CaromId id;
    bool is_circle;
    bool removes; // The zone takes a ball away as it enters.
    bool has_sends_to;
} CaromZone;

// Counts since the start.
typedef struct {
    double impacts;  // Of a wall or a ball.
    double impulse;  // N·s on a wall, along its normals.
    double entered;  // Times that a ball has entered a zone, or started in it.
    double visitors; // Different balls that have.
    double inside;   // Balls in it now.
    double made;     // Balls that an emitter has made.
} CaromTally;

typedef enum {
    CAROM_ENTERED,
    CAROM_LEFT,
    CAROM_REMOVED_BY_BOUNDS,
    CAROM_REMOVED_BY_ZONE,
    CAROM_CRUSHED,
    CAROM_BROKEN, // The ball has had a wall's last bounce.
    CAROM_SENT,
} CaromEventType;

typedef struct {
    double time;
    CaromId ids[2]; // A ball, then a zone, a wall or 0.
    int32_t type;   // A CaromEventType.
} CaromEvent;

typedef struct {
    double time;
    CaromVector point;
    CaromVector normal; // Of unit length, from the second body towards the first.
    // The two bodies' velocities. A wall's is that of its surface, at the point.
    CaromVector before[2], after[2];
    double impulse; // N·s along the normal, given to the first body.
    CaromId ids[2]; // A ball, then a wall or a younger ball.
} CaromImpact;

typedef struct {
    double kinetic, rotational;
    double potential; // Zero at the origin.
} CaromEnergy;

// The Earth's gravity, a lively bounce, no friction of any kind and no bounds.
CAROM_EXPORT(default_settings)
CaromSettings carom_default_settings(void);
// A solid sphere at rest, of mass π·radius².
CAROM_EXPORT(default_ball)
CaromBall carom_default_ball(CaromVector position, double radius);

// ---- Worlds ------------------------------------------------------------------------------------

CAROM_EXPORT(create_world)
CaromStatus carom_create_world(const CaromSettings *settings, CaromWorld **created);
// Frees the world; the pointer must not be used again. A null world is CAROM_DISPOSED to every
// other function, so clear the pointer to have late calls refused.
CAROM_EXPORT(destroy_world)
void carom_destroy_world(CaromWorld *world);

CAROM_EXPORT(configure)
CaromStatus carom_configure(CaromWorld *world, const CaromSettings *settings);
CAROM_EXPORT(get_settings)
CaromStatus carom_get_settings(const CaromWorld *world, CaromSettings *settings);

// Returns the seconds simulated, or a negative status. It is less than `seconds` only at the work
// limit, or when memory runs out part of the way. How time is cut into steps changes nothing.
CAROM_EXPORT(step)
double carom_step(CaromWorld *world, double seconds);
// The same, but stops just after the next impact, which is then the only one to be read.
CAROM_EXPORT(step_to_impact)
double carom_step_to_impact(CaromWorld *world, double max_seconds);

// The same two, but they also stop once they have done `budget` units of work, from 1 up. Each call
// gets some work done, even if the clock has not moved. With a finite budget they also stop once
// they have listed 2,048 impacts or events, and their lists leave none out.
CAROM_EXPORT(step_within)
double carom_step_within(CaromWorld *world, double seconds, double budget);
CAROM_EXPORT(step_to_impact_within)
double carom_step_to_impact_within(CaromWorld *world, double max_seconds, double budget);

// 1 if a limit or a budget stopped the last step, 0 if its time or its impact did, or a negative
// status.
CAROM_EXPORT(stopped_early)
int32_t carom_stopped_early(const CaromWorld *world);

// 1 if nothing will move, turn or appear until the next edit, 0 if something may, or a negative
// status. A ball that has just been added or changed is not at rest until a step has shown it to
// be.
CAROM_EXPORT(is_at_rest)
int32_t carom_is_at_rest(const CaromWorld *world);

// Seconds and impacts since the start, or a negative status.
CAROM_EXPORT(time)
double carom_time(const CaromWorld *world);
CAROM_EXPORT(impact_count)
double carom_impact_count(const CaromWorld *world);
CAROM_EXPORT(energy)
CaromStatus carom_energy(const CaromWorld *world, CaromEnergy *energy);
// The balls' total, in kg·m/s.
CAROM_EXPORT(momentum)
CaromStatus carom_momentum(const CaromWorld *world, CaromVector *momentum);

// ---- Edits -------------------------------------------------------------------------------------

// Each returns the new body's id, or a negative status.
CAROM_EXPORT(add_ball)
CaromId carom_add_ball(CaromWorld *world, const CaromBall *definition);
CAROM_EXPORT(add_wall)
CaromId carom_add_wall(CaromWorld *world, const CaromWall *definition);
CAROM_EXPORT(add_emitter)
CaromId carom_add_emitter(CaromWorld *world, const CaromEmitter *definition);
CAROM_EXPORT(add_zone)
CaromId carom_add_zone(CaromWorld *world, const CaromZone *definition);

// Makes room for `count` more balls. Adding them needs no such call, but wastes less memory after
// it.
CAROM_EXPORT(reserve_balls)
CaromStatus carom_reserve_balls(CaromWorld *world, int32_t count);

// Each replaces the whole definition. The id of another kind of body is CAROM_STALE_ID.
CAROM_EXPORT(set_ball)
CaromStatus carom_set_ball(CaromWorld *world, CaromId id, const CaromBall *definition);
CAROM_EXPORT(set_wall)
CaromStatus carom_set_wall(CaromWorld *world, CaromId id, const CaromWall *definition);
CAROM_EXPORT(set_emitter)
CaromStatus carom_set_emitter(CaromWorld *world, CaromId id, const CaromEmitter *definition);
CAROM_EXPORT(set_zone)
CaromStatus carom_set_zone(CaromWorld *world, CaromId id, const CaromZone *definition);

// Starts a move, on top of the wall's own motion and in place of an unfinished move. Giving the
// wall another shape or place ends it.
CAROM_EXPORT(move)
CaromStatus carom_move(CaromWorld *world, CaromId wall, const CaromMove *move);

CAROM_EXPORT(remove)
CaromStatus carom_remove(CaromWorld *world, CaromId id);

// ---- Reading -----------------------------------------------------------------------------------
// A moving wall is given where it is now, and its points change with each step.

CAROM_EXPORT(get_ball)
CaromStatus carom_get_ball(const CaromWorld *world, CaromId id, CaromBall *ball);
CAROM_EXPORT(get_wall)
CaromStatus carom_get_wall(const CaromWorld *world, CaromId id, CaromWall *wall);
CAROM_EXPORT(get_emitter)
CaromStatus carom_get_emitter(const CaromWorld *world, CaromId id, CaromEmitter *emitter);
CAROM_EXPORT(get_zone)
CaromStatus carom_get_zone(const CaromWorld *world, CaromId id, CaromZone *zone);
// Of any body. The counts of other kinds are 0.
CAROM_EXPORT(tally)
CaromStatus carom_tally(const CaromWorld *world, CaromId id, CaromTally *tally);

// Each writes at most `capacity` items, oldest first, and returns how many there are in all, or a
// negative status. With a capacity of 0 they only count, and the pointer may be null.
CAROM_EXPORT(read_balls)
int32_t carom_read_balls(const CaromWorld *world, CaromBall *balls, int32_t capacity);
CAROM_EXPORT(read_walls)
int32_t carom_read_walls(const CaromWorld *world, CaromWall *walls, int32_t capacity);
CAROM_EXPORT(read_zones)
int32_t carom_read_zones(const CaromWorld *world, CaromZone *zones, int32_t capacity);
CAROM_EXPORT(read_emitters)
int32_t carom_read_emitters(const CaromWorld *world, CaromEmitter *emitters, int32_t capacity);
CAROM_EXPORT(read_pieces)
int32_t carom_read_pieces(const CaromWorld *world, CaromId wall, CaromPiece *pieces,
                          int32_t capacity);
// The last step's impacts: all of them if it had a budget, and otherwise the first 4,096.
CAROM_EXPORT(read_impacts)
int32_t carom_read_impacts(const CaromWorld *world, CaromImpact *impacts, int32_t capacity);
// The last step's events, likewise.
CAROM_EXPORT(read_events)
int32_t carom_read_events(const CaromWorld *world, CaromEvent *events, int32_t capacity);

// ---- Snapshots ---------------------------------------------------------------------------------
// A snapshot replays bit for bit, in any world of the same build. It is not a storage format.

// Returns the snapshot's size in bytes, or a negative status. Writes it only if it fits.
CAROM_EXPORT(snapshot)
int32_t carom_snapshot(const CaromWorld *world, void *bytes, int32_t capacity);
CAROM_EXPORT(restore)
CaromStatus carom_restore(CaromWorld *world, const void *bytes, int32_t size);

// ---- Painting ----------------------------------------------------------------------------------
// Lengths here are pixels from an image's top left corner, with y down, and at most 1e12. A colour
// is 0xAABBGGRR, not premultiplied: in WebAssembly, the bytes of a canvas's ImageData.

typedef struct {
    CaromVector center;
    double radius; // From 0 up.
    uint32_t color;
} CaromDisc;

// Paints the discs in order, anti-aliased and clipped, over an image of under 2 GiB whose rows
// follow each other with no gap.
CAROM_EXPORT(paint_discs)
CaromStatus carom_paint_discs(uint32_t *pixels, int32_t width, int32_t height,
                              const CaromDisc *discs, int32_t count);

#ifdef __cplusplus
}
#endif

#endif
