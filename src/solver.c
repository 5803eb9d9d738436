#include "solver.h"

// A contact is a spring whose period is four substeps, damped ten times over. Stiffer ones never
// settle. These three follow from stepping that spring implicitly.
#define SPRING_TURN (PI / 2)
#define DAMPING_RATIO 10.0
#define SPRING (SPRING_TURN * (2 * DAMPING_RATIO + SPRING_TURN))
#define PUSH_PER_SUBSTEP (SPRING_TURN / (2 * DAMPING_RATIO + SPRING_TURN))
#define LEAK (1 / (1 + SPRING))

// Contacts are dealt from this many far-apart places in the list, so that a batch rarely has to
// wait for the one before it.
#define STREAMS 16

// How many of the last batches are searched for a free lane.
#define OPEN_BATCHES 4

#define INLINE static inline __attribute__((always_inline))

// ---- Placing -----------------------------------------------------------------------------------

static int free_lane(const Batch *batch, int32_t a, int32_t b) {
    int lane = NONE;
    for (int i = LANE_COUNT - 1; i >= 0; i--) {
        if (batch->a[i] == a || batch->a[i] == b || batch->b[i] == a || batch->b[i] == b)
            return NONE;
        if (batch->a[i] == 0) lane = i;
    }
    return lane;
}

static int32_t find_place(World *world, int32_t a, int32_t b) {
    Crowd *crowd = &world->crowd;
    int32_t count = crowd->batches.count;
    for (int32_t i = count - 1; i >= 0 && i >= count - OPEN_BATCHES; i--) {
        if (crowd->batches.items[i].a[LANE_COUNT - 1] != 0) continue;
        int lane = free_lane(&crowd->batches.items[i], a, b);
        if (lane != NONE) return i * LANE_COUNT + lane;
    }
    if (!ROOM_IN_STEP(world, crowd->batches)) return UNPLACED;
    PUSH(crowd->batches) = (Batch){.rest = lanes_of(-1)};
    return count * LANE_COUNT;
}

static void place(World *world, int32_t index) {
    Crowd *crowd = &world->crowd;
    Contact *contact = &crowd->contacts.items[index];
    if (contact->place != PENDING) return;
    const Ball *a = ball_at(world, contact->a);
    const Ball *b = ball_at(world, contact->b);
    contact->place = find_place(world, a->member, b->member);
    if (contact->place == UNPLACED) return;

    const Body *body_a = &crowd->bodies.items[a->member];
    const Body *body_b = &crowd->bodies.items[b->member];
    Vec offset = subtract(ball_path(a, world->now).position, ball_path(b, world->now).position);
    float share = (float)(b->mass / (a->mass + b->mass));
    float substep = (float)crowd->substep;

    Batch *batch = &crowd->batches.items[contact->place / LANE_COUNT];
    int lane = contact->place % LANE_COUNT;
    batch->a[lane] = a->member;
    batch->b[lane] = b->member;
    batch->contact[lane] = index;
    batch->offset_x[lane] = (float)offset.x - (body_a->shift[0] - body_b->shift[0]);
    batch->offset_y[lane] = (float)offset.y - (body_a->shift[1] - body_b->shift[1]);
    batch->rest[lane] = (float)(a->radius + b->radius) - contact->excused;
    batch->size[lane] = (float)smaller(a->radius, b->radius);
    batch->lever[lane] = (float)b->radius / (float)(a->radius + b->radius);
    batch->share[lane] = share;
    batch->slip_share[lane] = 1 / (1 + share * body_a->motion[3] + (1 - share) * body_b->motion[3]);
    batch->friction[lane] = (float)surface_between(world, a->surface, b->surface).friction;
    batch->normal[lane] = contact->normal * substep;
    batch->tangent[lane] = contact->tangent * substep;
    batch->rolling[lane] = contact->rolling * substep;
}

void solver_place_pending(World *world) {
    Indices *pending = &world->crowd.pending;
    int32_t stream_length = (pending->count + STREAMS - 1) / STREAMS;
    for (int32_t first = 0; first < stream_length; first++) {
        for (int32_t i = first; i < pending->count; i += stream_length) {
            place(world, pending->items[i]);
        }
    }
    pending->count = 0;
}

void solver_vacate(Crowd *crowd, int32_t place) {
    Batch *batch = &crowd->batches.items[place / LANE_COUNT];
    int lane = place % LANE_COUNT;
    batch->a[lane] = batch->b[lane] = 0;
    batch->rest[lane] = -1;
    batch->normal[lane] = batch->tangent[lane] = batch->rolling[lane] = batch->friction[lane] = 0;
    batch->allowed[lane] = 0;
}

// ---- Solving -----------------------------------------------------------------------------------

// The motions of a batch's bodies: x and y are velocities, z rim speeds, w 1 / inertia factors.
typedef struct {
    LaneMatrix a, b;
} Motions;

INLINE LaneMatrix gather(const Body *bodies, const int32_t *index) {
    return lanes_transpose((LaneMatrix){bodies[index[0]].motion, bodies[index[1]].motion,
                                        bodies[index[2]].motion, bodies[index[3]].motion});
}

INLINE void scatter(Body *bodies, const int32_t *index, LaneMatrix motions) {
    LaneMatrix rows = lanes_transpose(motions);
    bodies[index[0]].motion = rows.x;
    bodies[index[1]].motion = rows.y;
    bodies[index[2]].motion = rows.z;
    bodies[index[3]].motion = rows.w;
}

INLINE Lanes within(Lanes value, Lanes limit) {
    return lanes_max(lanes_min(value, limit), -limit);
}

INLINE void apply(Motions *m, const Batch *batch, Lanes normal, Lanes tangent) {
    Lanes x = normal * batch->normal_x - tangent * batch->normal_y;
    Lanes y = normal * batch->normal_y + tangent * batch->normal_x;
    Lanes share_b = 1 - batch->share;
    m->a.x += batch->share * x;
    m->a.y += batch->share * y;
    m->a.z -= batch->share * m->a.w * tangent;
    m->b.x -= share_b * x;
    m->b.y -= share_b * y;
    m->b.z -= share_b * m->b.w * tangent;
}

// Rolling resistance is a pair of equal and opposite torques.
INLINE void apply_rolling(Motions *m, const Batch *batch, Lanes impulse) {
    m->a.z += impulse * batch->lever * batch->share * m->a.w;
    m->b.z -= impulse * (1 - batch->lever) * (1 - batch->share) * m->b.w;
}

INLINE void resist_rolling(Motions *m, Batch *batch, float resistance) {
    Lanes lever_b = 1 - batch->lever;
    Lanes rolling = batch->lever * m->a.z - lever_b * m->b.z;
    Lanes give = batch->lever * batch->lever * batch->share * m->a.w +
                 lever_b * lever_b * (1 - batch->share) * m->b.w;
    Lanes total = within(batch->rolling - rolling / give, resistance * batch->normal);
    apply_rolling(m, batch, total - batch->rolling);
    batch->rolling = total;
}

INLINE void measure(Batch *batch, const Body *bodies, float per_substep, float slop) {
    LaneMatrix moved = lanes_transpose((LaneMatrix){
        bodies[batch->a[0]].shift - bodies[batch->b[0]].shift,
        bodies[batch->a[1]].shift - bodies[batch->b[1]].shift,
        bodies[batch->a[2]].shift - bodies[batch->b[2]].shift,
        bodies[batch->a[3]].shift - bodies[batch->b[3]].shift,
    });
    Lanes x = batch->offset_x + moved.x;
    Lanes y = batch->offset_y + moved.y;
    Lanes distance = lanes_sqrt(x * x + y * y);
    Lanes per_distance = 1 / lanes_max(distance, lanes_of(1e-15F));
    Lanes gap = distance - batch->rest;
    Lanes overlap = lanes_min(gap + batch->size * slop, lanes_of(0));
    batch->normal_x = x * per_distance;
    batch->normal_y = y * per_distance;
    batch->allowed =
        (lanes_max(gap, lanes_of(0)) + overlap * (float)PUSH_PER_SUBSTEP) * per_substep;
}

void solver_begin(World *world) {
    Crowd *crowd = &world->crowd;
    Body *bodies = crowd->bodies.items;
    float per_substep = (float)(1 / crowd->substep);
    bool resists = world->settings.rolling_resistance > 0;
    float slop =
        (float)(BALL_SLOP + (FIRM_SLOP - BALL_SLOP) * (crowd->sweeps - 1) / (MOST_SWEEPS - 1));
    Batch *end = crowd->batches.items + crowd->batches.count;
    for (Batch *batch = crowd->batches.items; batch < end; batch++) {
        measure(batch, bodies, per_substep, slop);
        Motions m = {gather(bodies, batch->a), gather(bodies, batch->b)};
        apply(&m, batch, batch->normal, batch->tangent);
        if (resists) apply_rolling(&m, batch, batch->rolling);
        scatter(bodies, batch->a, m.a);
        scatter(bodies, batch->b, m.b);
    }
}

INLINE void sweep(World *world, bool push) {
    Crowd *crowd = &world->crowd;
    Body *bodies = crowd->bodies.items;
    float resistance = (float)world->settings.rolling_resistance;
    Lanes zero = lanes_of(0);
    Batch *end = crowd->batches.items + crowd->batches.count;
    for (Batch *batch = crowd->batches.items; batch < end; batch++) {
        Motions m = {gather(bodies, batch->a), gather(bodies, batch->b)};
        Lanes x = m.a.x - m.b.x;
        Lanes y = m.a.y - m.b.y;
        Lanes parting = x * batch->normal_x + y * batch->normal_y;
        Lanes slip = y * batch->normal_x - x * batch->normal_y - m.a.z - m.b.z;

        Lanes normal =
            batch->normal - parting - (push ? batch->allowed : lanes_max(batch->allowed, zero));
        if (push) normal -= lanes_select(batch->allowed < zero, normal * (float)LEAK, zero);
        normal = lanes_max(normal, zero);
        Lanes tangent = within(batch->tangent - slip * batch->slip_share, batch->friction * normal);
        apply(&m, batch, normal - batch->normal, tangent - batch->tangent);
        batch->normal = normal;
        batch->tangent = tangent;

        if (resistance > 0) resist_rolling(&m, batch, resistance);
        scatter(bodies, batch->a, m.a);
        scatter(bodies, batch->b, m.b);
    }
}

void solver_sweep(World *world, bool push) {
    // Two copies of the loop, each with no test of `push` in it.
    if (push) {
        sweep(world, true);
    } else {
        sweep(world, false);
    }
}

void solver_finish(World *world) {
    Crowd *crowd = &world->crowd;
    float per_substep = (float)(1 / crowd->substep);
    bool resists = world->settings.rolling_resistance > 0;
    for (int32_t i = 0; i < crowd->pending.count; i++) {
        crowd->contacts.items[crowd->pending.items[i]].place = UNPLACED;
    }
    for (int32_t i = 0; i < crowd->batches.count; i++) {
        const Batch *batch = &crowd->batches.items[i];
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            if (batch->a[lane] == 0) continue;
            Contact *contact = &crowd->contacts.items[batch->contact[lane]];
            contact->place = UNPLACED;
            contact->normal = batch->normal[lane] * per_substep;
            contact->tangent = batch->tangent[lane] * per_substep;
            contact->rolling = batch->rolling[lane] * per_substep;

            bool loaded = batch->normal[lane] > (float)LOAD_NOISE * batch->size[lane];
            bool gripped = loaded & (resists | (batch->friction[lane] > 0));
            Member *a = &crowd->members.items[batch->a[lane]];
            Member *b = &crowd->members.items[batch->b[lane]];
            a->loaded |= loaded;
            b->loaded |= loaded;
            a->gripped |= gripped;
            b->gripped |= gripped;
        }
    }
    crowd->pending.count = 0;
    crowd->batches.count = 0;
}
