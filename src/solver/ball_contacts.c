#include "solver/ball_contacts.h"

#include "crowd/depenetration.h"
#include "crowd/islands.h"
#include "state/contacts.h"

// Contacts of one colour have no ball in common, so they can be solved at once.
#define COLORS 32

// In a large island a colour takes this many batches in a row, so that each rarely has to wait for
// the one before it.
#define LONGEST_RUN 8

// A contact's error counts this many times more for each radius that it has sunk beyond the slop.
#define WEIGHT_PER_RADIUS 240
// Beyond this, overlap that cannot be undone would only cost passes.
#define MOST_WEIGHT 64

// ---- Impulses ----------------------------------------------------------------------------------

// The reactions of a batch's bodies: x and y are velocities, z rim speeds, w 1 / inertia factors.
typedef struct {
    LaneMatrix a, b;
} Reactions;

#define GATHER(bodies, index, field)                                                               \
    lanes_transpose((LaneMatrix){(bodies)[(index)[0]].field, (bodies)[(index)[1]].field,           \
                                 (bodies)[(index)[2]].field, (bodies)[(index)[3]].field})

INLINE Reactions gather(const SolverBody *bodies, const Batch *batch) {
    return (Reactions){GATHER(bodies, batch->a, reaction), GATHER(bodies, batch->b, reaction)};
}

INLINE void scatter_side(SolverBody *bodies, const int32_t *index, LaneMatrix reactions) {
    LaneMatrix rows = lanes_transpose(reactions);
    bodies[index[0]].reaction = rows.x;
    bodies[index[1]].reaction = rows.y;
    bodies[index[2]].reaction = rows.z;
    bodies[index[3]].reaction = rows.w;
}

INLINE void scatter(SolverBody *bodies, const Batch *batch, const Reactions *r) {
    scatter_side(bodies, batch->a, r->a);
    scatter_side(bodies, batch->b, r->b);
}

INLINE void apply_push(Reactions *r, const Batch *batch, Push push) {
    r->a.x += batch->share_a * push.x;
    r->a.y += batch->share_a * push.y;
    r->a.z -= batch->share_a * r->a.w * push.tangent;
    r->b.x -= batch->share_b * push.x;
    r->b.y -= batch->share_b * push.y;
    r->b.z -= batch->share_b * r->b.w * push.tangent;
}

// Rolling resistance is a pair of equal and opposite torques.
INLINE void apply_rolling(Reactions *r, const Batch *batch, Lanes impulse) {
    r->a.z += impulse * batch->lever * batch->share_a * r->a.w;
    r->b.z -= impulse * (1 - batch->lever) * batch->share_b * r->b.w;
}

INLINE void apply_impulses(SolverBody *bodies, const Batch *batch, Reactions r) {
    apply_push(&r, batch, push_of(batch, batch->impulse));
    apply_rolling(&r, batch, batch->impulse.rolling);
    scatter(bodies, batch, &r);
}

INLINE void scale_impulses(Batch *batch, Lanes factor) {
    batch->impulse.normal *= factor;
    batch->impulse.tangent *= factor;
    batch->impulse.rolling *= factor;
}

INLINE ContactLanes relative_speeds(const Batch *batch, LaneMatrix a, LaneMatrix b) {
    Lanes x = a.x - b.x;
    Lanes y = a.y - b.y;
    return (ContactLanes){x * batch->normal_x + y * batch->normal_y,
                          y * batch->normal_x - x * batch->normal_y - a.z - b.z,
                          batch->lever * a.z - (1 - batch->lever) * b.z};
}

// Sets the normals, and returns the gaps.
INLINE Lanes update_normals(Batch *batch, const SolverBody *bodies) {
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
    batch->normal_x = x * per_distance;
    batch->normal_y = y * per_distance;
    return distance - batch->rest;
}

// ---- Placing -----------------------------------------------------------------------------------

void ball_contacts_add(World *world, const Ball *ball, Pair *pair) {
    Crowd *crowd = &world->crowd;
    Contact *contact = contact_with_ball(world, ball, pair);
    if (!contact || contact->stage != CONTACT_IDLE || !ROOM_IN_STEP(world, crowd->waiting)) return;
    int32_t own = body_of(world, ball);
    int32_t other = crowd->body_of.items[pair->other];
    Island *island = other == NO_BODY ? island_of(crowd, own) : islands_join(crowd, own, other);
    island->leans |= other == NO_BODY;
    bool older_first = ball->id < world->ball_ids.items[pair->other];
    if (older_first != contact->older_first) contact->rolling = -contact->rolling;
    contact->older_first = older_first;
    contact->stage = CONTACT_WAITING;
    contact->place = crowd->waiting.count;
    PUSH(crowd->waiting) = (WaitingContact){own, other, pair->other, pair->contact, NONE};
    APPEND_LAST(crowd->waiting, island->waiting);
}

// The lanes that each colour has yet to fill.
typedef struct {
    int32_t next_lane[COLORS], lanes_left[COLORS];
    int32_t first_batch;
} Coloring;

// Returns the first lane, or NONE.
static int32_t add_batches(World *world, int32_t count) {
    Crowd *crowd = &world->crowd;
    // Room for all that wait saves copying the batches many times as a crowd forms.
    if (!RESERVE(crowd->batches, crowd->waiting.count / LANE_COUNT) ||
        !RESERVE_MORE(crowd->batches, count)) {
        world->out_of_memory = true;
        return NONE;
    }
    for (int32_t i = 0; i < count; i++)
        PUSH(crowd->batches) = (Batch){.rest = lanes_of(-1), .next = NONE};
    return (crowd->batches.count - count) * LANE_COUNT;
}

// A ball with more contacts than there are colours gets a batch for each of the rest.
static int32_t take_lane(World *world, Coloring *coloring, SolverState *a, SolverState *b) {
    uint32_t unused = ~(a->colors | b->colors);
    if (unused == 0) return add_batches(world, 1);
    int color = __builtin_ctz(unused);
    if (coloring->lanes_left[color] == 0) {
        int32_t run = (world->crowd.batches.count - coloring->first_batch) / 32 + 1;
        if (run > LONGEST_RUN) run = LONGEST_RUN;
        coloring->next_lane[color] = add_batches(world, run);
        if (coloring->next_lane[color] == NONE) return NONE;
        coloring->lanes_left[color] = run * LANE_COUNT;
    }
    a->colors |= 1U << color;
    b->colors |= 1U << color;
    coloring->lanes_left[color]--;
    return coloring->next_lane[color]++;
}

// NO_BODY stands in for each sleeper in turn while its lane is filled.
static void copy_sleeper(Crowd *crowd, const Ball *sleeper) {
    *solver_state_at(crowd, NO_BODY) = (SolverState){.origin = sleeper->position,
                                                     .radius = (float)sleeper->radius,
                                                     .friction = (float)sleeper->surface.friction,
                                                     .ball = NONE};
}

static void fill_lane(World *world, WaitingContact waiting, int32_t place) {
    Crowd *crowd = &world->crowd;
    const SolverState *a = solver_state_at(crowd, waiting.a);
    const SolverState *b = solver_state_at(crowd, waiting.b);
    Contact *contact = &crowd->contacts.items[waiting.contact];
    contact->stage = CONTACT_SOLVED;
    contact->place = place;

    Batch *batch = &crowd->batches.items[(uint32_t)place / LANE_COUNT];
    uint32_t lane = (uint32_t)place % LANE_COUNT;
    float friction = smaller_float(a->friction, b->friction);
    batch->a[lane] = waiting.a;
    batch->b[lane] = waiting.b;
    batch->contact[lane] = waiting.contact;
    *lane_of(&batch->offset_x, lane) = (float)(a->origin.x - b->origin.x);
    *lane_of(&batch->offset_y, lane) = (float)(a->origin.y - b->origin.y);
    *lane_of(&batch->rest, lane) = a->radius + b->radius;
    *lane_of(&batch->per_size, lane) = 1 / smaller_float(a->radius, b->radius);
    *lane_of(&batch->lever, lane) = b->radius / (a->radius + b->radius);
    *lane_of(&batch->friction, lane) =
        friction == INFINITY ? (float)world->settings.friction : friction;
    *lane_of(&batch->impulse.normal, lane) = contact->normal;
    *lane_of(&batch->impulse.tangent, lane) = contact->tangent;
    *lane_of(&batch->impulse.rolling, lane) =
        world->settings.rolling_resistance > 0 ? contact->rolling : 0;
}

static void set_colors(Crowd *crowd, const Batch *batch, uint32_t colors) {
    for (int lane = 0; lane < LANE_COUNT; lane++)
        solver_state_at(crowd, batch->a[lane])->colors =
            solver_state_at(crowd, batch->b[lane])->colors = colors;
}

// Completes a batch whose lanes have been filled, with their impulses still in newtons.
static void warm_start(Crowd *crowd, Batch *batch, float substep) {
    SolverBody *bodies = crowd->bodies.items;
    set_colors(crowd, batch, 0);
    Lanes mass_a = GATHER(bodies, batch->a, motion).w;
    Lanes mass_b = GATHER(bodies, batch->b, motion).w;
    Lanes per_mass = 1 / lanes_max(mass_a + mass_b, lanes_of(1e-30F));
    Reactions r = gather(bodies, batch);
    LaneMask leans = (mass_b == 0) & (mass_a > 0);
    batch->share_a = lanes_select(leans, lanes_of(1), mass_b * per_mass);
    batch->share_b = lanes_select(leans, lanes_of(0), mass_a * per_mass);
    batch->mass = mass_a * batch->share_a;
    batch->slip_share = 1 / (1 + batch->share_a * r.a.w + batch->share_b * r.b.w);
    scale_impulses(batch, substep / lanes_max(batch->mass, lanes_of(1e-30F)));
    update_normals(batch, bodies);
    apply_impulses(bodies, batch, r);
}

// Contacts come a few at a time, and would each leave most of a new batch empty. So if the island's
// last batch has lanes left, it is put back as it was before its warm start, as the first colour.
static bool reopen_batch(World *world, int32_t index, Coloring *coloring) {
    Crowd *crowd = &world->crowd;
    Batch *batch = &crowd->batches.items[index];
    int32_t used = LANE_COUNT;
    while (used > 0 && batch->a[used - 1] == NO_BODY)
        used--;
    if (used == LANE_COUNT) return false;
    coloring->next_lane[0] = index * LANE_COUNT + used;
    coloring->lanes_left[0] = LANE_COUNT - used;
    set_colors(crowd, batch, 1);
    scale_impulses(batch, lanes_of(-1));
    apply_impulses(crowd->bodies.items, batch, gather(crowd->bodies.items, batch));
    scale_impulses(batch, -batch->mass / (float)world->substep);
    return true;
}

void ball_contacts_place(World *world, Island *island) {
    Crowd *crowd = &world->crowd;
    if (island->waiting.first == NONE) return;
    Coloring coloring = {.first_batch = crowd->batches.count};
    int32_t last = island->batches.last;
    bool is_reopened = last != NONE && reopen_batch(world, last, &coloring);
    FOR_EACH_IN (index, island->waiting, crowd->waiting) {
        WaitingContact waiting = crowd->waiting.items[index];
        if (waiting.contact == NONE) continue;
        if (waiting.b == NO_BODY) copy_sleeper(crowd, ball_at(world, waiting.sleeper));
        int32_t place = take_lane(world, &coloring, solver_state_at(crowd, waiting.a),
                                  solver_state_at(crowd, waiting.b));
        if (place == NONE) break;
        fill_lane(world, waiting, place);
        crowd->waiting.items[index].contact = NONE;
        world->work++;
    }
    if (is_reopened) warm_start(crowd, &crowd->batches.items[last], (float)world->substep);
    for (int32_t i = coloring.first_batch; i < crowd->batches.count; i++) {
        Batch *batch = &crowd->batches.items[i];
        if (batch->a[0] == NO_BODY) continue;
        warm_start(crowd, batch, (float)world->substep);
        CONCATENATE(crowd->batches, island->batches, ((List){i, i}));
    }
    island->waiting = NO_ITEMS;
}

// ---- Solving -----------------------------------------------------------------------------------

// An open contact may close by its gap in the substep. A shut one may not close at all, and is
// never pushed open, however deep it is.
INLINE void measure_batch(Crowd *crowd, Batch *batch, Iteration *iteration, bool is_jammed) {
    const SolverBody *bodies = crowd->bodies.items;
    Lanes gap = update_normals(batch, bodies);
    batch->speed =
        relative_speeds(batch, GATHER(bodies, batch->a, motion), GATHER(bodies, batch->b, motion));
    batch->room = lanes_max(gap, lanes_of(0)) * iteration->per_substep;
    iteration->approach = lanes_max(iteration->approach, -(batch->speed.normal + batch->room));
    Lanes depth = -gap * batch->per_size;
    Lanes weight = 1 + (depth - (float)BALL_SLOP) * WEIGHT_PER_RADIUS;
    batch->weight = lanes_min(lanes_max(weight, lanes_of(1)), lanes_of(MOST_WEIGHT));
    if (!lanes_all(depth <= (float)BALL_SLOP)) add_corrections(crowd, batch, depth, is_jammed);
}

// Sets the normal and tangent impulses that the contacts need now, and returns their change.
// `before` is what the reactions hold of them.
INLINE ContactLanes solve_batch(Batch *batch, const Reactions *r, ContactLanes before,
                                Iteration *iteration) {
    ContactLanes gained = relative_speeds(batch, r->a, r->b);
    Lanes normal = lanes_max(
        before.normal - iteration->relaxation * (batch->speed.normal + batch->room + gained.normal),
        lanes_of(0));
    normal = lanes_min(normal, iteration->limit / batch->mass);
    Lanes slip = batch->speed.tangent + gained.tangent;
    Lanes tangent =
        lanes_within(before.tangent - slip * batch->slip_share, batch->friction * normal);
    batch->impulse.normal = normal;
    batch->impulse.tangent = tangent;

    ContactLanes change = {normal - before.normal, tangent - before.tangent, lanes_of(0)};
    Lanes weighed = change.normal * batch->weight;
    iteration->error += weighed * weighed + change.tangent * change.tangent;
    iteration->work +=
        batch->mass * (normal * batch->speed.normal + tangent * batch->speed.tangent);
    return change;
}

// Rolling has a pass of its own, which keeps it out of the registers of the usual one.
static void resist_rolling(Crowd *crowd, const Island *island, Iteration *iteration) {
    if (iteration->resistance == 0) return;
    FOR_EACH_IN (index, island->batches, crowd->batches) {
        Batch *batch = &crowd->batches.items[index];
        extrapolate(&batch->impulse.rolling, &batch->earlier.rolling, iteration->momentum);
        Reactions r = gather(crowd->bodies.items, batch);
        Lanes lever_b = 1 - batch->lever;
        Lanes rolling = batch->speed.rolling + batch->lever * r.a.z - lever_b * r.b.z;
        Lanes give = batch->lever * batch->lever * batch->share_a * r.a.w +
                     lever_b * lever_b * batch->share_b * r.b.w;
        give = lanes_max(give, lanes_of(1e-30F)); // An empty lane has none.
        Lanes total = lanes_within(batch->impulse.rolling - rolling / give,
                                   iteration->resistance * batch->impulse.normal);
        apply_rolling(&r, batch, total - batch->impulse.rolling);
        scatter(crowd->bodies.items, batch, &r);
        batch->impulse.rolling = total;
        iteration->work += batch->mass * total * batch->speed.rolling;
    }
}

void ball_contacts_begin(Crowd *crowd, const Island *island, Iteration *iteration) {
    SolverBody *bodies = crowd->bodies.items;
    FOR_EACH_IN (index, island->batches, crowd->batches) {
        Batch *batch = &crowd->batches.items[index];
        // The normals turn, so the whole of the old push is replaced.
        Push given = push_of(batch, batch->impulse);
        measure_batch(crowd, batch, iteration, island->slips);
        Reactions r = gather(bodies, batch);
        solve_batch(batch, &r, batch->impulse, iteration);
        Push needed = push_of(batch, batch->impulse);
        apply_push(&r, batch,
                   (Push){needed.x - given.x, needed.y - given.y, needed.tangent - given.tangent});
        scatter(bodies, batch, &r);
    }
    resist_rolling(crowd, island, iteration);
}

void ball_contacts_iterate(Crowd *crowd, const Island *island, Iteration *iteration) {
    SolverBody *bodies = crowd->bodies.items;
    // A copy, which can stay in registers.
    Iteration pass = *iteration;
    FOR_EACH_IN (index, island->batches, crowd->batches) {
        Batch *batch = &crowd->batches.items[index];
        ContactLanes before = batch->impulse;
        extrapolate(&before.normal, &batch->earlier.normal, pass.momentum);
        extrapolate(&before.tangent, &batch->earlier.tangent, pass.momentum);
        Reactions r = gather(bodies, batch);
        apply_push(&r, batch, push_of(batch, solve_batch(batch, &r, before, &pass)));
        scatter(bodies, batch, &r);
    }
    *iteration = pass;
    resist_rolling(crowd, island, iteration);
}

void ball_contacts_apply(Crowd *crowd, const Island *island) {
    FOR_EACH_IN (index, island->batches, crowd->batches) {
        const Batch *batch = &crowd->batches.items[index];
        apply_impulses(crowd->bodies.items, batch, gather(crowd->bodies.items, batch));
    }
}

void ball_contacts_scale(Crowd *crowd, const Island *island, float factor) {
    FOR_EACH_IN (index, island->batches, crowd->batches)
        scale_impulses(&crowd->batches.items[index], lanes_of(factor));
}

void ball_contacts_finish(World *world) {
    Crowd *crowd = &world->crowd;
    float per_substep = (float)(1 / world->substep);
    Lanes resistance = lanes_of((float)world->settings.rolling_resistance);
    for (int32_t i = 0; i < crowd->batches.count; i++) {
        const Batch *batch = &crowd->batches.items[i];
        LaneMask grips = batch->friction + resistance > 0;
        LaneMask contact_flags = (batch->impulse.normal > 0) & (ON_BALL | (grips & HAS_FRICTION));
#pragma GCC unroll 4
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            if (batch->a[lane] == NO_BODY) continue;
            contact_take_impulses(&crowd->contacts.items[batch->contact[lane]], batch, lane,
                                  per_substep);
            solver_state_at(crowd, batch->a[lane])->contact_flags |= contact_flags[lane];
            solver_state_at(crowd, batch->b[lane])->contact_flags |= contact_flags[lane];
        }
    }
    for (int32_t i = 0; i < crowd->waiting.count; i++) {
        int32_t index = crowd->waiting.items[i].contact;
        if (index != NONE) crowd->contacts.items[index].stage = CONTACT_IDLE;
    }
    crowd->batches.count = crowd->waiting.count = 0;
}
