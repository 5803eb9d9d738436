// Everything that a world holds. No array holds a pointer, so a snapshot is a plain copy.
#ifndef CAROM_STATE_WORLD_H
#define CAROM_STATE_WORLD_H

#include "base/scratch.h"
#include "geometry/grid.h"
#include "state/ball.h"
#include "state/crowd.h"
#include "state/regime.h"
#include "state/wall.h"
#include "state/wave.h"
#include "state/zone.h"

// m/s². Table friction slows a ball by its coefficient times this.
#define TABLE_GRAVITY 9.81

// Impacts, or events, that are listed for a step with no budget. One with a budget stops at half
// as many, and lists all that its last piece of work adds.
#define MAX_LOGGED 4096

// The next ball, or burst, is due at `start` + `sent` / rate on the world's clock.
typedef struct {
    CaromEmitter definition;
    double start, sent;
    double made; // Balls since the emitter was added.
} Emitter;

typedef struct {
    double time;
    int32_t ball;
    CaromId id;
} QueueEntry;

struct CaromWorld {
    CaromSettings settings;

    // The clock reads origin + ticks × LONGEST_TICK + now. An edit within a tick moves the origin.
    double origin, ticks, now;
    double tick, substep; // Seconds. A shorter tick adds a power of ½ to `ticks`, which is exact.
    double wanted_tick;  // The longest that suits all who have joined the crowd since it was built.
    int64_t tick_number; // Ticks of this length since the origin.
    bool tick_open;
    bool spinners_sleep; // Some ball at rest still turns.
    bool out_of_memory;  // In this tick, so the clock must not move on.
    bool stopped_early;  // The last step did.

    // Removed bodies keep their slots until enough have gathered.
    ARRAY(Ball) balls; // In the order that spatial_sort.h keeps.
    Indices by_age;
    Indices ball_ids; // As in the balls, but close together for sorting.
    int64_t searches_since_sort;
    ARRAY(Wall) walls;
    ARRAY(Mover) movers;
    ARRAY(Emitter) emitters;
    Pieces pieces;
    ARRAY(CaromVector) points;
    int32_t removed_balls;
    int64_t removed_parts; // Pieces and points.
    CaromId last_id;       // The youngest body's.
    CaromId last_seen_id;  // The highest ever given out, even in a future undone by a snapshot.

    // What each ball covers on its present path. While an awake ball has yet to be planned it is
    // NOWHERE, so that each pair is looked at once.
    ARRAY(Aabb) swept_aabbs;
    PairPool pairs;
    int64_t radius_log_sum; // Of all balls, in 1/256 octaves.
    Scratch scratch;

    Aabb free_flight_aabb; // Where nothing but gravity acts: inside the bounds, and nowhere on a
                           // table.
    int32_t next_to_start; // The ball that the opening of the tick has got to, or NONE after it.
    bool has_new_members;  // The opening has met members that have no body yet.
    Indices awake;
    Indices unplanned; // Balls whose paths have changed. The clock waits for them.
    ARRAY(QueueEntry) queue;
    Indices queue_slots; // Where each queued ball is in it.
    Timers emissions;
    Timers wall_changes;  // Reversals, and the ends of moves.
    bool walls_move;      // Some wall does now.
    Indices broken_walls; // In this piece of work, at whose end they are removed.
    Wave wave;
    Crowd crowd;
    Sensors sensors;

    int64_t work;   // In this call of step: see WORK_PER_TICK.
    bool lists_all; // This step has a budget: see MAX_LOGGED.
    double impact_count;
    ARRAY(CaromImpact) impacts;
    int32_t withheld_impacts; // The last of those, which a step that stops at one leaves for later.
    ARRAY(CaromEvent) events;

    // These are large and so come last: WebAssembly reaches a near field in fewer instructions.
    Grid ball_grid; // Node i is ball i's fat AABB: a box that it will not leave without looking
                    // again.
    Grid wall_grid;
    Grid zone_grid; // Node i is zone i,
    Grid exit_grid; // and here the point that it sends balls to, if it is a portal.
};

typedef CaromWorld World;

// Applies a macro to each array that is part of the state.
#define EACH_ARRAY(DO)                                                                             \
    DO(balls)                                                                                      \
    DO(by_age)                                                                                     \
    DO(ball_ids)                                                                                   \
    DO(walls)                                                                                      \
    DO(movers)                                                                                     \
    DO(emitters)                                                                                   \
    DO(pieces)                                                                                     \
    DO(points)                                                                                     \
    DO(ball_grid.nodes)                                                                            \
    DO(ball_grid.buckets)                                                                          \
    DO(wall_grid.nodes)                                                                            \
    DO(wall_grid.buckets)                                                                          \
    DO(zone_grid.nodes)                                                                            \
    DO(zone_grid.buckets)                                                                          \
    DO(exit_grid.nodes)                                                                            \
    DO(exit_grid.buckets)                                                                          \
    DO(pairs.pool)                                                                                 \
    DO(scratch)                                                                                    \
    DO(swept_aabbs)                                                                                \
    DO(awake)                                                                                      \
    DO(unplanned)                                                                                  \
    DO(queue)                                                                                      \
    DO(queue_slots)                                                                                \
    DO(emissions)                                                                                  \
    DO(wall_changes)                                                                               \
    DO(broken_walls)                                                                               \
    DO(wave.front)                                                                                 \
    DO(wave.impacts)                                                                               \
    DO(wave.balls)                                                                                 \
    DO(wave.groups)                                                                                \
    DO(crowd.contacts)                                                                             \
    DO(crowd.body_of)                                                                              \
    DO(crowd.bodies)                                                                               \
    DO(crowd.states)                                                                               \
    DO(crowd.nodes)                                                                                \
    DO(crowd.islands)                                                                              \
    DO(crowd.batches)                                                                              \
    DO(crowd.wall_contacts)                                                                        \
    DO(crowd.waiting)                                                                              \
    DO(crowd.candidates)                                                                           \
    DO(sensors.zones)                                                                              \
    DO(sensors.visits)                                                                             \
    DO(sensors.crossings)                                                                          \
    DO(impacts)                                                                                    \
    DO(events)

// Room for one more item during a step. If there is none, the step is told to stop.
#define ROOM_IN_STEP(world, array)                                                                 \
    (RESERVE_MORE(array, 1) || ((world)->out_of_memory = true, false))

// Whether one more impact or event is to be listed, and can be.
#define ROOM_IN_LIST(world, list)                                                                  \
    (((world)->lists_all || (list).count < MAX_LOGGED) && RESERVE_MORE(list, 1))

static inline Ball *ball_at(const World *world, int32_t index) {
    return &world->balls.items[index];
}

static inline Ball *ball_by_age(const World *world, int32_t age) {
    return ball_at(world, world->by_age.items[age]);
}

static inline int32_t index_of(const World *world, const Ball *ball) {
    return (int32_t)((size_t)((const char *)ball - (const char *)world->balls.items) /
                     sizeof *ball);
}

static inline Piece *piece_at(const World *world, int32_t index) {
    return &world->pieces.items[index];
}

static inline Wall *wall_of(const World *world, const Piece *piece) {
    return &world->walls.items[piece->wall];
}

static inline Mover *mover_of(const World *world, const Wall *wall) {
    return &world->movers.items[wall->mover];
}

// How the piece's wall moves at `time`.
INLINE Frame frame_of(const World *world, const Piece *piece, double time) {
    if (!piece->moves) return (Frame){{0, 0}, {0, 0}, 0};
    const Mover *mover = mover_of(world, wall_of(world, piece));
    Frame frame = mover->frame;
    frame.pivot = add_scaled(frame.pivot, frame.velocity, time - mover->since);
    return frame;
}

// Whether the piece's surface moves at all.
static inline bool is_driven(const World *world, const Piece *piece) {
    return piece->moves || wall_of(world, piece)->definition.belt != 0;
}

// A piece as it stands at `time`. One that moves is worked out in `posed`.
INLINE const Piece *piece_when(const World *world, int32_t index, double time, Piece *posed) {
    const Piece *piece = piece_at(world, index);
    if (!piece->moves) return piece;
    const Mover *mover = mover_of(world, wall_of(world, piece));
    if (time == mover->since) return piece;
    Transform transform = frame_transform(&mover->frame, time - mover->since);
    *posed = *piece;
    piece_transform(posed, piece, &transform);
    return posed;
}

static inline int32_t body_of(const World *world, const Ball *ball) {
    return world->crowd.body_of.items[index_of(world, ball)];
}

// The ball's path from `time` on. A curved ride only comes close to it: see Sweep.
INLINE Path path_of(const World *world, const Ball *ball, double time) {
    int32_t body = ball->regime == CROWDED ? body_of(world, ball) : NO_BODY;
    if (body == NO_BODY) return ball_path(ball, time);
    return (Path){member_position(&world->crowd, body, time),
                  vec_in(body_at(&world->crowd, body)->motion),
                  {0, 0}};
}

// Whole ticks after this one until the crowd is built afresh.
static inline int32_t ticks_to_rebuild(const World *world) {
    return REBUILD_TICKS - 1 - (int32_t)(world->tick_number % REBUILD_TICKS);
}

// The share of the crowd's substep that is still to come.
static inline double substep_left(const World *world) {
    return (world->crowd.until - world->now) / world->substep;
}

// Seconds for which a member's course holds.
static inline double course_seconds(const World *world, int32_t body) {
    return world->crowd.until - world->now +
           solver_state_at(&world->crowd, body)->course_left * world->substep;
}

// Call on changing a ball's path in an open tick. Whatever was foreseen of the old one goes stale.
static inline void replan_later(World *world, Ball *ball) {
    ball->version++;
    ball->chatter.stall++;
    if (ball->event.unplanned) return;
    ball->event.unplanned = true;
    world->swept_aabbs.items[index_of(world, ball)] = NOWHERE;
    PUSH(world->unplanned) = index_of(world, ball);
}

// Room for the deepest use of scratch: three lists of balls, and two each of walls and of zones.
static inline bool reserve_scratch(World *world, int64_t balls, int64_t wall_nodes, int64_t zones) {
    return RESERVE(world->scratch, 3 * (balls + 1) + 2 * (wall_nodes + 1) + 2 * (zones + 1));
}

static inline double tick_start(const World *world) {
    return world->origin + world->ticks / TICKS_PER_SECOND;
}

static inline double world_time(const World *world) {
    return tick_start(world) + world->now;
}

// Lists what has just happened to a ball, if the list has room.
static inline void log_event(World *world, CaromEventType type, const Ball *ball, CaromId other) {
    if (!ROOM_IN_LIST(world, world->events)) return;
    PUSH(world->events) = (CaromEvent){world_time(world), {ball->id, other}, type};
}

static inline Vec gravity_of(const World *world) {
    return vec_of(world->settings.gravity);
}

static inline double table_drag(const World *world) {
    return world->settings.table_friction * TABLE_GRAVITY;
}

// Seconds: the tick that suits a member of this size, which `acceleration` presses on others.
static inline double tick_under(const World *world, double acceleration, double radius) {
    double tick = LONGEST_TICK;
    if (world->settings.independent) return tick;
    while (acceleration * square(tick) / 2 > FALL_PER_TICK * radius && tick > SHORTEST_TICK)
        tick /= 2;
    return tick;
}

// The same under gravity. A scene with none is taken to be seen from above, on Earth.
static inline double tick_for(const World *world, double radius) {
    Vec gravity = gravity_of(world);
    return tick_under(world, is_zero(gravity) ? TABLE_GRAVITY : length(gravity), radius);
}

static inline bool is_tick_too_long(const World *world) {
    return world->wanted_tick < world->tick;
}

// The material where two surfaces meet.
static inline Surface surface_between(const World *world, Surface a, Surface b) {
    double restitution = smaller(a.restitution, b.restitution);
    double friction = smaller(a.friction, b.friction);
    return (Surface){restitution == INFINITY ? world->settings.restitution : restitution,
                     friction == INFINITY ? world->settings.friction : friction};
}

static inline Surface surface_on(const World *world, const Ball *ball, const Piece *piece) {
    return surface_between(world, ball->surface, wall_of(world, piece)->surface);
}

static inline Surface surface_from(CaromSurface given) {
    return (Surface){given.has_restitution ? given.restitution : INFINITY,
                     given.has_friction ? given.friction : INFINITY};
}

#endif
