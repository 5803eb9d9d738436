#include "geometry/region.h"

#include "base/polynomial.h"

// Skins outside the edge: a point counts as having entered at the first, and as having left at the
// second. A wait aims one skin further, so that it is long enough for the clock to move.
#define ENTERED 1
#define LEFT 3

// Skins. Nothing that is farther from an edge than this is affected by it.
#define EDGE_WIDTH 5

// How far inside an edge the point is: a polynomial in time, in metres near the edge.
typedef struct {
    double terms[5];
} Depth;

// A circle has one edge, and a box has four. Returns how many.
static int depths_in(const CaromZone *zone, const Path *path, Depth depths[4]) {
    Vec velocity = path->velocity;
    Vec half = scale(path->acceleration, 0.5);
    if (zone->is_circle) {
        Vec offset = subtract(path->position, vec_of(zone->center));
        double factor = -0.5 / zone->radius;
        depths[0] = (Depth){{factor * dot(offset, offset) + zone->radius / 2,
                             factor * 2 * dot(offset, velocity),
                             factor * (dot(velocity, velocity) + 2 * dot(offset, half)),
                             factor * 2 * dot(velocity, half), factor * dot(half, half)}};
        return 1;
    }
    depths[0] = (Depth){{path->position.x - zone->box.left, velocity.x, half.x}};
    depths[1] = (Depth){{path->position.y - zone->box.bottom, velocity.y, half.y}};
    depths[2] = (Depth){{zone->box.right - path->position.x, -velocity.x, -half.x}};
    depths[3] = (Depth){{zone->box.top - path->position.y, -velocity.y, -half.y}};
    return 4;
}

static double skin_at(const CaromZone *zone, const Probe *probe) {
    return probe->skin + (zone->is_circle ? SKIN * zone->radius : 0);
}

Box region_box(const CaromZone *zone) {
    Vec center = vec_of(zone->center);
    return zone->is_circle ? box_padded(box_between(center, center), zone->radius) : zone->box;
}

bool region_holds(const CaromZone *zone, Box box) {
    if (!zone->is_circle) return box_holds(zone->box, box);
    Vec farthest = {larger(zone->center.x - box.left, box.right - zone->center.x),
                    larger(zone->center.y - box.bottom, box.top - zone->center.y)};
    return length(farthest) <= zone->radius;
}

bool region_contains(const CaromZone *zone, const Probe *probe, bool was_inside) {
    Depth depths[4];
    int count = depths_in(zone, &probe->path, depths);
    for (int i = 0; i < count; i++) {
        if (depths[i].terms[0] < -(was_inside ? LEFT : ENTERED) * skin_at(zone, probe))
            return false;
    }
    return true;
}

bool region_is_on_edge(const CaromZone *zone, const Probe *probe) {
    Box point = box_between(probe->path.position, probe->path.position);
    return !zone->is_circle && region_contains(zone, probe, false) &&
           !box_holds(zone->box, box_padded(point, EDGE_WIDTH * probe->skin));
}

Box region_padded_box(const CaromZone *zone, const Probe *probe) {
    return box_padded(region_box(zone), EDGE_WIDTH * skin_at(zone, probe));
}

void region_yield(CaromZone *entrance, const CaromZone *zone, const CaromZone *other,
                  const Probe *probe) {
    if (zone->is_circle || other->is_circle || zone == other) return;
    Box a = zone->box;
    Box b = other->box;
    // Each box reaches ENTERED skins past its edge, so this makes the two meet exactly.
    double inset = 2 * ENTERED * probe->skin;
    if (fabs(b.left - a.right) <= inset && b.bottom < a.top && a.bottom < b.top)
        entrance->box.right = smaller(entrance->box.right, b.left - inset);
    if (fabs(b.bottom - a.top) <= inset && b.left < a.right && a.left < b.right)
        entrance->box.top = smaller(entrance->box.top, b.bottom - inset);
}

// A point leaves by the first edge that it crosses, and cannot enter until it has crossed all.
double region_wait(const CaromZone *zone, const Probe *probe, bool is_inside) {
    Depth depths[4];
    int count = depths_in(zone, &probe->path, depths);
    double skin = skin_at(zone, probe);
    double wait = is_inside ? INFINITY : 0;
    for (int i = 0; i < count; i++) {
        double *gap = depths[i].terms;
        if (is_inside) {
            gap[0] += (LEFT + 1) * skin;
        } else if (gap[0] < -ENTERED * skin) {
            for (int k = 0; k < 5; k++)
                gap[k] = -gap[k];
        } else {
            continue;
        }
        gap[2] -= probe->spread;
        double closes = polynomial_closes((Polynomial){gap, 4}, probe->horizon, 0);
        wait = is_inside ? smaller(wait, closes) : larger(wait, closes);
    }
    return wait;
}
