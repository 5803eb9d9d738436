#include "impacts/impulses.h"

// Conjugate gradients need one step for each impact, and more when some turn out to carry nothing.
#define MOST_STEPS 40

// The share of the approach that may be left.
#define RESIDUAL 1e-14

// Impulses that cancel to this share of their effect, as between closing walls, can mend nothing.
#define SINGULAR 1e-12

static double reduced_mass(const Impact *impact) {
    double mass = impact->a->mass;
    return impact->b ? mass * impact->b->mass / (mass + impact->b->mass) : mass;
}

// 1/kg: the change of a ball's rim speed for an impulse along its rim.
static double turn_of(const Ball *ball) {
    return ball ? 1 / (ball->inertia_factor * ball->mass) : 0;
}

static double slip_of(const Impact *impact) {
    const Ball *a = impact->a;
    double slip = dot(relative_velocity(impact), perp(impact->normal)) - a->spin * a->radius;
    return impact->b ? slip - impact->b->spin * impact->b->radius : slip;
}

// Friction stops the slip if it can, and otherwise takes as much of it as Coulomb's law allows.
static double friction_impulse(const Impact *impact) {
    double limit = impact->surface.friction * impact->impulse;
    double give = 1 / reduced_mass(impact) + turn_of(impact->a) + turn_of(impact->b);
    return clamp(-slip_of(impact) / give, -limit, limit);
}

// Changes the relative velocity by `change`, shared by mass.
static void exchange(const Impact *impact, Vec change) {
    Ball *a = impact->a;
    Ball *b = impact->b;
    if (!b) {
        a->velocity = add(a->velocity, change);
        return;
    }
    double per_mass = 1 / (a->mass + b->mass);
    a->velocity = add_scaled(a->velocity, change, b->mass * per_mass);
    b->velocity = add_scaled(b->velocity, change, -a->mass * per_mass);
}

static void apply_friction(const Impact *impact, double impulse) {
    exchange(impact, scale(perp(impact->normal), impulse * (1 / reduced_mass(impact))));
    impact->a->spin -= impulse * turn_of(impact->a) / impact->a->radius;
    if (impact->b) impact->b->spin -= impulse * turn_of(impact->b) / impact->b->radius;
}

void impulses_of_one(Impact *impact) {
    double change = (1 + impact->surface.restitution) * impact->speed;
    exchange(impact, scale(impact->normal, change));
    impact->impulse = change * reduced_mass(impact);
    if (impact->surface.friction > 0) apply_friction(impact, friction_impulse(impact));
}

void impulses_kick(Impact *impact) {
    double change = larger(impact->kick - dot(relative_velocity(impact), impact->normal), 0);
    exchange(impact, scale(impact->normal, change));
    impact->impulse += change * impact->a->mass;
}

// ---- Several at once ---------------------------------------------------------------------------

typedef struct {
    Impact *impacts, *end;
    WaveBall *balls;
} Group;

static WaveBall *gains_of(Group group, const Ball *ball) {
    return &group.balls[ball->event.in_wave];
}

// Works out what the trial impulses would do, along the normals or along the tangents. Returns
// twice the kinetic energy of that change alone.
static double try_impulses(Group group, bool along_tangent) {
    for (const Impact *impact = group.impacts; impact < group.end; impact++) {
        WaveBall *a = gains_of(group, impact->a);
        WaveBall *b = impact->b ? gains_of(group, impact->b) : a;
        a->gain = b->gain = (Vec){0, 0};
        a->turn = b->turn = 0;
    }
    double energy = 0;
    for (const Impact *impact = group.impacts; impact < group.end; impact++) {
        Vec way = along_tangent ? perp(impact->normal) : impact->normal;
        const Ball *balls[] = {impact->a, impact->b};
        for (int side = 0; side < 2 && balls[side]; side++) {
            WaveBall *ball = gains_of(group, balls[side]);
            Vec gain = scale(way, (side ? -impact->trial : impact->trial) / balls[side]->mass);
            double turn = along_tangent ? -impact->trial * turn_of(balls[side]) : 0;
            energy += balls[side]->mass * dot(gain, add_scaled(gain, ball->gain, 2)) +
                      turn * (turn + 2 * ball->turn) / turn_of(balls[side]);
            ball->gain = add(ball->gain, gain);
            ball->turn += turn;
        }
    }
    return energy;
}

static double parting_from_trial(Group group, const Impact *impact) {
    Vec gain = gains_of(group, impact->a)->gain;
    return dot(impact->b ? subtract(gain, gains_of(group, impact->b)->gain) : gain, impact->normal);
}

// The impulse that would stop this approach alone, unless it would have to pull.
static double wanted_impulse(const Impact *impact) {
    return impact->impulse > 0 || impact->residual > 0 ? impact->residual * reduced_mass(impact)
                                                       : 0;
}

// Finds the least impulses that stop every approach, by conjugate gradients. Returns the steps.
static int compress(Group group) {
    double first = 0;
    double last = INFINITY;
    int steps = 0;
    for (; steps < MOST_STEPS; steps++) {
        double left = 0;
        for (const Impact *impact = group.impacts; impact < group.end; impact++)
            left += impact->residual * wanted_impulse(impact);
        if (steps == 0) first = left;
        if (left <= square(RESIDUAL) * first) break;

        double farthest = INFINITY;
        double slope = 0;
        for (Impact *impact = group.impacts; impact < group.end; impact++) {
            impact->trial = wanted_impulse(impact) + impact->trial * (left / last);
            if (impact->trial < 0) farthest = smaller(farthest, -impact->impulse / impact->trial);
            slope += impact->trial * impact->residual;
        }
        double energy = try_impulses(group, false);
        if (!(energy > SINGULAR * left && slope > 0)) break;
        double step = smaller(slope / energy, farthest);
        last = step < farthest ? left : INFINITY;
        for (Impact *impact = group.impacts; impact < group.end; impact++) {
            double impulse = impact->impulse + step * impact->trial;
            impact->impulse = impulse > SKIN * impact->impulse ? impulse : 0;
            impact->residual -= step * parting_from_trial(group, impact);
        }
    }
    return steps;
}

// Each impact gives back its own share of its compression. Mixed restitutions could make energy
// that way, so the whole is held to what the liveliest of them allows.
static void apply_restitution(Group group) {
    double most_elastic = 0;
    double approach = 0;
    for (Impact *impact = group.impacts; impact < group.end; impact++) {
        impact->trial = (1 + impact->surface.restitution) * impact->impulse;
        most_elastic = larger(most_elastic, impact->surface.restitution);
        approach += impact->trial * impact->speed;
    }
    double energy = try_impulses(group, false);
    double share = energy > 0 ? smaller((1 + most_elastic) * approach / energy, 1) : 0;
    for (Impact *impact = group.impacts; impact < group.end; impact++) {
        impact->impulse = share * impact->trial;
        exchange(impact, scale(impact->normal, impact->impulse / reduced_mass(impact)));
    }
}

// Each impact asks for friction as if it were alone, and all get the share that takes most energy
// away.
static void apply_friction_together(Group group) {
    double slowing = 0;
    for (Impact *impact = group.impacts; impact < group.end; impact++) {
        impact->trial = friction_impulse(impact);
        slowing -= impact->trial * slip_of(impact);
    }
    if (slowing <= 0) return;
    double energy = try_impulses(group, true);
    double share = slowing < energy ? slowing / energy : 1;
    for (const Impact *impact = group.impacts; impact < group.end; impact++)
        apply_friction(impact, share * impact->trial);
}

void impulses_together(World *world, Impact *impacts, int32_t count) {
    Group group = {impacts, impacts + count, world->wave.balls.items};
    for (Impact *impact = impacts; impact < group.end; impact++) {
        impact->impulse = impact->trial = 0;
        impact->residual = impact->speed;
    }
    int steps = compress(group);
    apply_restitution(group);
    apply_friction_together(group);
    world->work += (int64_t)count * (steps + 2) / 2;
}
