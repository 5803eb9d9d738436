// The textbook formulas, each for one moment, in two or three dimensions. The lessons quote them.
#include "api/check.h"
#include "base/vector.h"

// A vector whose part outside the span of the others is smaller than this, relative to its own
// size, is rounding error rather than a new direction.
#define DEPENDENT_BELOW 1e-13

// Plane vectors have z = 0.
typedef struct {
    double x, y, z;
} Vec3;

static double dot3(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vec3 add_scaled3(Vec3 a, Vec3 b, double factor) {
    return (Vec3){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

static Vec3 subtract3(Vec3 a, Vec3 b) {
    return add_scaled3(a, b, -1);
}

// How many times `direction` fits into v's shadow on it.
static double shadow(Vec3 v, Vec3 direction) {
    return dot3(v, direction) / dot3(direction, direction);
}

static Vec3 reflected(Vec3 v, Vec3 normal, double restitution) {
    // Dividing last keeps the answer exact wherever the numbers allow.
    Vec3 change = add_scaled3((Vec3){0, 0, 0}, normal, (1 + restitution) * dot3(v, normal));
    double size = dot3(normal, normal);
    return (Vec3){v.x - change.x / size, v.y - change.y / size, v.z - change.z / size};
}

static double signed_distance(Vec3 point, Vec3 wall_point, Vec3 normal) {
    return dot3(add_scaled3(point, wall_point, -1), normal) / sqrt(dot3(normal, normal));
}

static Vec3 nearest_point(Vec3 point, Vec3 from, Vec3 to) {
    Vec3 along = subtract3(to, from);
    if (dot3(along, along) == 0) return from;
    double share = clamp(shadow(subtract3(point, from), along), 0, 1);
    return add_scaled3(from, along, share);
}

// p and u are one ball's place and velocity as seen from the other.
static double time_of_impact(Vec3 p, Vec3 u, double reach) {
    double a = dot3(u, u);
    double b = dot3(p, u);
    double c = dot3(p, p) - square(reach);
    if (b >= 0) return INFINITY; // They are not closing.
    if (c <= 0) return 0;        // They already touch.
    // This is b² - ac, in a form that keeps its digits for small balls that are far apart.
    Vec3 closest = add_scaled3(p, u, -b / a);
    double discriminant = a * (square(reach) - dot3(closest, closest));
    if (discriminant < 0) return INFINITY; // They miss.
    return c / (sqrt(discriminant) - b);
}

typedef struct {
    Vec3 velocity;
    double mass;
} Particle;

// n is the unit normal, from b towards a.
static void collide(Particle *a, Particle *b, Vec3 n, double restitution) {
    double speed = dot3(subtract3(b->velocity, a->velocity), n);
    if (speed <= 0) return;
    double impulse = (1 + restitution) * speed / (1 / a->mass + 1 / b->mass);
    a->velocity = add_scaled3(a->velocity, n, impulse / a->mass);
    b->velocity = add_scaled3(b->velocity, n, -impulse / b->mass);
}

static Vec3 moving_bounce(Vec3 v, Vec3 wall_velocity, Vec3 normal, double restitution) {
    Vec3 seen = subtract3(v, wall_velocity);
    if (dot3(seen, normal) >= 0) return v;
    return add_scaled3(wall_velocity, reflected(seen, normal, restitution), 1);
}

// n is the unit normal, and `push` is the wall's impulse along it for each kilogram of ball.
static Vec rubbed(Vec v, double *spin, const CaromBall *ball, Vec n, double push) {
    double k = ball->inertia_factor;
    double slip = dot(v, perp(n)) - *spin * ball->radius;
    double limit = ball->surface.friction * push;
    double grip = clamp(-slip * k / (1 + k), -limit, limit);
    *spin -= grip / (k * ball->radius);
    return add_scaled(v, perp(n), grip);
}

// Each check below keeps the first fault in `status`, so a formula reads as a straight line.
static void require(CaromStatus *status, bool holds, CaromStatus fault) {
    if (*status == CAROM_OK && !holds) *status = fault;
}

static void require_finite(CaromStatus *status, Vec3 v) {
    require(status, isfinite(v.x) && isfinite(v.y) && isfinite(v.z), CAROM_NOT_FINITE);
}

static void require_restitution(CaromStatus *status, double restitution) {
    require(status, isfinite(restitution), CAROM_NOT_FINITE);
    require(status, restitution >= 0 && restitution <= 1, CAROM_BAD_RESTITUTION);
}

static Vec3 load(CaromStatus *status, const double *numbers, int dimensions) {
    require(status, dimensions == 2 || dimensions == 3, CAROM_BAD_DIMENSIONS);
    require(status, numbers != 0, CAROM_NULL_POINTER);
    if (*status != CAROM_OK || !numbers) return (Vec3){0, 0, 0};
    Vec3 v = {numbers[0], numbers[1], dimensions == 3 ? numbers[2] : 0};
    require_finite(status, v);
    return v;
}

// Scales by a power of two, which is exact, so that squaring neither overflows nor vanishes.
static Vec3 as_direction(CaromStatus *status, Vec3 v, CaromStatus if_zero) {
    double largest = larger(fabs(v.x), larger(fabs(v.y), fabs(v.z)));
    require(status, largest > 0, if_zero);
    if (*status != CAROM_OK) return (Vec3){0, 1, 0};
    int exponent = 0;
    (void)frexp(largest, &exponent);
    return (Vec3){ldexp(v.x, -exponent), ldexp(v.y, -exponent), ldexp(v.z, -exponent)};
}

static Vec3 load_normal(CaromStatus *status, const double *numbers, int dimensions) {
    return as_direction(status, load(status, numbers, dimensions), CAROM_ZERO_NORMAL);
}

static Vec3 load_unit_normal(CaromStatus *status, const double *numbers, int dimensions) {
    Vec3 n = load_normal(status, numbers, dimensions);
    double size = sqrt(dot3(n, n));
    return (Vec3){n.x / size, n.y / size, n.z / size};
}

// Adding zero turns -0 into 0, which is what callers compare with.
static CaromStatus store(CaromStatus status, double *numbers, Vec3 v, int dimensions) {
    require_finite(&status, v);
    require(&status, numbers != 0, CAROM_NULL_POINTER);
    if (status != CAROM_OK || !numbers) return status;
    numbers[0] = v.x + 0.0;
    if (dimensions > 1) numbers[1] = v.y + 0.0;
    if (dimensions > 2) numbers[2] = v.z + 0.0;
    return CAROM_OK;
}

CaromStatus carom_reflect(double *v, const double *normal, int dimensions, double restitution) {
    CaromStatus status = CAROM_OK;
    Vec3 incident = load(&status, v, dimensions);
    Vec3 n = load_normal(&status, normal, dimensions);
    require_restitution(&status, restitution);
    return store(status, v, reflected(incident, n, restitution), dimensions);
}

// The second pass removes what rounding left of the first.
static Vec3 orthogonal_part(Vec3 v, const Vec3 *axes, int count) {
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++)
            v = add_scaled3(v, axes[i], -shadow(v, axes[i]));
    }
    return v;
}

CaromStatus carom_project(double *v, const double *basis, int count, int dimensions) {
    CaromStatus status = CAROM_OK;
    Vec3 point = load(&status, v, dimensions);
    require(&status, count >= 0, CAROM_BAD_COUNT);
    require(&status, count <= dimensions, CAROM_DEPENDENT_BASIS);
    Vec3 axes[3];
    Vec3 projection = {0, 0, 0};
    for (int i = 0; i < count && i < 3 && status == CAROM_OK; i++) {
        Vec3 given = load(&status, basis, dimensions);
        given = as_direction(&status, given, CAROM_DEPENDENT_BASIS);
        if (status != CAROM_OK) break;
        axes[i] = orthogonal_part(given, axes, i);
        require(&status, dot3(axes[i], axes[i]) > square(DEPENDENT_BELOW), CAROM_DEPENDENT_BASIS);
        projection = add_scaled3(projection, axes[i], shadow(point, axes[i]));
        basis += dimensions;
    }
    return store(status, v, count == dimensions ? point : projection, dimensions);
}

CaromStatus carom_distance(double *distance, const double *point, const double *wall_point,
                           const double *normal, int dimensions) {
    CaromStatus status = CAROM_OK;
    Vec3 x = load(&status, point, dimensions);
    Vec3 a = load(&status, wall_point, dimensions);
    Vec3 n = load_normal(&status, normal, dimensions);
    return store(status, distance, (Vec3){signed_distance(x, a, n), 0, 0}, 1);
}

CaromStatus carom_bounce(double *position, double *velocity, double radius,
                         const double *wall_point, const double *normal, int dimensions,
                         double restitution) {
    CaromStatus status = CAROM_OK;
    Vec3 x = load(&status, position, dimensions);
    Vec3 v = load(&status, velocity, dimensions);
    Vec3 a = load(&status, wall_point, dimensions);
    Vec3 n = load_normal(&status, normal, dimensions);
    require(&status, isfinite(radius), CAROM_NOT_FINITE);
    require(&status, radius >= 0, CAROM_BAD_RADIUS);
    require_restitution(&status, restitution);

    double gap = signed_distance(x, a, n) - radius;
    if (gap < 0) {
        x = add_scaled3(x, n, -2 * gap / sqrt(dot3(n, n)));
        if (dot3(v, n) < 0) v = reflected(v, n, restitution);
    }
    require(&status, isfinite(gap), CAROM_NOT_FINITE);
    require_finite(&status, v);
    status = store(status, position, x, dimensions);
    return store(status, velocity, v, dimensions);
}

CaromStatus carom_normal(double *normal, const double *from, const double *to) {
    CaromStatus status = CAROM_OK;
    Vec3 start = load(&status, from, 2);
    Vec3 along = add_scaled3(load(&status, to, 2), start, -1);
    require_finite(&status, along);
    along = as_direction(&status, along, CAROM_ZERO_NORMAL);
    Vec n = unit(perp((Vec){along.x, along.y}));
    return store(status, normal, (Vec3){n.x, n.y, 0}, 2);
}

CaromStatus carom_nearest_point(double *point, const double *from, const double *to,
                                int dimensions) {
    CaromStatus status = CAROM_OK;
    Vec3 x = load(&status, point, dimensions);
    Vec3 a = load(&status, from, dimensions);
    Vec3 b = load(&status, to, dimensions);
    Vec3 along = subtract3(b, a);
    require_finite(&status, (Vec3){dot3(along, along), dot3(subtract3(x, a), along), 0});
    return store(status, point, nearest_point(x, a, b), dimensions);
}

CaromStatus carom_time_of_impact(double *time, const double *offset, const double *velocity,
                                 double reach, int dimensions) {
    CaromStatus status = CAROM_OK;
    Vec3 p = load(&status, offset, dimensions);
    Vec3 u = load(&status, velocity, dimensions);
    require(&status, isfinite((dot3(p, p) + square(reach)) * dot3(u, u)), CAROM_NOT_FINITE);
    require(&status, reach >= 0, CAROM_BAD_RADIUS);
    require(&status, time != 0, CAROM_NULL_POINTER);
    // A speed whose square vanishes is rest.
    if (status == CAROM_OK && time) *time = dot3(u, u) > 0 ? time_of_impact(p, u, reach) : INFINITY;
    return status;
}

static void require_ball(CaromStatus *status, const CaromBall *ball) {
    CaromBall checked;
    if (*status == CAROM_OK) *status = check_ball(ball, &checked);
}

static void require_mass(CaromStatus *status, double mass) {
    CaromBall ball = carom_default_ball((CaromVector){0, 0}, 1);
    ball.mass = mass;
    require_ball(status, &ball);
}

CaromStatus carom_collide(double *first_velocity, double first_mass, double *second_velocity,
                          double second_mass, const double *normal, int dimensions,
                          double restitution) {
    CaromStatus status = CAROM_OK;
    Particle a = {load(&status, first_velocity, dimensions), first_mass};
    Particle b = {load(&status, second_velocity, dimensions), second_mass};
    Vec3 n = load_unit_normal(&status, normal, dimensions);
    require_mass(&status, first_mass);
    if (second_mass != INFINITY) require_mass(&status, second_mass);
    require_restitution(&status, restitution);
    if (status != CAROM_OK) return status;
    collide(&a, &b, n, restitution);
    require_finite(&status, b.velocity);
    status = store(status, first_velocity, a.velocity, dimensions);
    return store(status, second_velocity, b.velocity, dimensions);
}

CaromStatus carom_moving_bounce(double *velocity, const double *wall_velocity, const double *normal,
                                int dimensions, double restitution) {
    CaromStatus status = CAROM_OK;
    Vec3 v = load(&status, velocity, dimensions);
    Vec3 w = load(&status, wall_velocity, dimensions);
    Vec3 n = load_normal(&status, normal, dimensions);
    require_restitution(&status, restitution);
    return store(status, velocity, moving_bounce(v, w, n, restitution), dimensions);
}

CaromStatus carom_rough_bounce(double *velocity, double *spin, double radius, double inertia_factor,
                               const double *normal, double restitution, double friction) {
    CaromStatus status = CAROM_OK;
    Vec3 v = load(&status, velocity, 2);
    Vec3 n = load_unit_normal(&status, normal, 2);
    require(&status, spin != 0, CAROM_NULL_POINTER);
    if (status != CAROM_OK || !spin) return status;
    CaromBall ball = {.velocity = {v.x, v.y},
                      .radius = radius,
                      .mass = 1,
                      .spin = *spin,
                      .inertia_factor = inertia_factor,
                      .surface = {restitution, friction, true, true}};
    require_ball(&status, &ball);
    double push = -(1 + restitution) * dot3(v, n);
    if (status != CAROM_OK || push <= 0) return status;
    v = reflected(v, n, restitution);
    Vec after = rubbed((Vec){v.x, v.y}, spin, &ball, (Vec){n.x, n.y}, push);
    return store(status, velocity, (Vec3){after.x, after.y, 0}, 2);
}
