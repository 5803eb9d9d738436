// Roots are bracketed between a polynomial's turning points and then polished. The closed formulas
// for cubics and quartics lose too many digits to be of use.
#include "base/polynomial.h"

#include "base/tolerances.h"
#include "base/vector.h"

// Newton's method needs a handful; this allows bisection all the way.
#define MAX_ITERATIONS 80

static double quadratic_crossing(const double *terms, double level, bool falling) {
    double offset = terms[0] - level;
    double root = sqrt(larger(square(terms[1]) - 4 * terms[2] * offset, 0));
    double slope = falling ? -root : root;
    // Of the two forms of the formula, take the one that subtracts no like numbers.
    if (terms[1] * slope > 0) return -2 * offset / (terms[1] + slope);
    return terms[2] != 0 ? (slope - terms[1]) / (2 * terms[2]) : 0;
}

// Where p passes `level`, given that it does so once between `low` and `high`.
static double crossing(Polynomial p, double level, double low, double high, bool falling) {
    if (p.degree == 1) return clamp((level - p.terms[0]) / p.terms[1], low, high);
    double t = quadratic_crossing(p.terms, level, falling);
    if (p.degree == 2) return clamp(t, low, high);
    if (!(t > low && t < high)) t = (low + high) / 2;

    for (int i = 0; i < MAX_ITERATIONS; i++) {
        double value = p.terms[p.degree];
        double slope = 0;
        for (int k = p.degree - 1; k >= 0; k--) {
            slope = slope * t + value;
            value = value * t + p.terms[k];
        }
        value -= level;
        if (value == 0) break;
        *((value > 0) == falling ? &low : &high) = t;
        double next = t - value / slope;
        if (fabs(next - t) <= 1e-14 * t) return clamp(next, low, high);
        t = next > low && next < high ? next : (low + high) / 2;
        if (high - low <= 1e-15 * high) break;
    }
    return t;
}

// A value that p does not go below within the horizon.
static double lower_bound(Polynomial p, double sign, double horizon) {
    double bound = sign * p.terms[p.degree];
    for (int k = p.degree - 1; k >= 0; k--)
        bound = smaller(bound, 0) * horizon + sign * p.terms[k];
    return bound;
}

// Writes the times at which p turns, in order, then the horizon. Returns how many it wrote.
// NOLINTNEXTLINE(misc-no-recursion): each level lowers the degree.
static int turning_points(Polynomial p, double horizon, double *times) {
    int count = 0;
    if (p.degree >= 2) {
        double terms[MAX_DEGREE];
        for (int k = 0; k < p.degree; k++)
            terms[k] = (k + 1) * p.terms[k + 1];
        Polynomial slope = {terms, p.degree - 1};
        if (lower_bound(slope, p.terms[1] < 0 ? -1 : 1, horizon) < 0) {
            double bends[MAX_DEGREE];
            int bend_count = turning_points(slope, horizon, bends);
            double from = 0;
            double before = p.terms[1];
            for (int i = 0; i < bend_count; i++) {
                double after = polynomial_at(slope, bends[i]);
                if ((before < 0) != (after < 0)) {
                    times[count++] = crossing(slope, 0, from, bends[i], after < 0);
                }
                from = bends[i];
                before = after;
            }
        }
    }
    times[count++] = horizon;
    return count;
}

int polynomial_descents(Polynomial gap, double horizon, double skin, Descent *descents) {
    while (gap.degree > 1 && gap.terms[gap.degree] == 0)
        gap.degree--;
    if (lower_bound(gap, 1, horizon) >= smaller(gap.terms[0], 0) - skin && gap.terms[0] > -skin) {
        return 0;
    }

    double turns[MAX_DEGREE];
    int turn_count = turning_points(gap, horizon, turns);
    int count = 0;
    double from = 0;
    double top = gap.terms[0];
    for (int i = 0; i < turn_count && count < MAX_DEGREE / 2; i++) {
        double bottom = polynomial_at(gap, turns[i]);
        if (bottom < smaller(top, 0) - skin) {
            // A gap that is shut but not yet shrinking closes one skin later, so time moves on.
            bool closes_now = from == 0 && top <= 0 && gap.terms[1] * LONGEST_TICK < -skin;
            double level = top > 0 ? 0 : top - skin;
            double closes = closes_now ? 0 : crossing(gap, level, from, turns[i], true);
            descents[count++] = (Descent){closes, turns[i]};
        }
        from = turns[i];
        top = bottom;
    }
    return count;
}

double polynomial_closes(Polynomial gap, double horizon, double skin) {
    Descent descents[MAX_DEGREE / 2];
    return polynomial_descents(gap, horizon, skin, descents) ? descents[0].closes : INFINITY;
}
