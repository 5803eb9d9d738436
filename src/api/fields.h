// The one description of each field of a definition: its range, its unit and its default. Its kind
// and its meaning are those of the member in carom.h.
//
// check.c and status.c expand these tables into the checks and their messages. scripts/bindings.js
// reads them too, for the TypeScript types, the encoding and the panel's rows, so every value here
// is a plain literal.
#ifndef CAROM_API_FIELDS_H
#define CAROM_API_FIELDS_H

#include "carom.h"

// clang-format off

// Each range is named by the status that refuses a number outside it:
//     FROM or ABOVE(status, code, the message's subject, least, most, unit, the message's end)
// The limits are far beyond real use, and near enough that no product of them overflows a float.
// A wall's are lower, since all that it passes in a tick must be looked at.
#define RANGES(FROM, ABOVE) \
    FROM(CAROM_BAD_POSITION, "bad-position", "coordinates", -1e9, 1e9, " m", "") \
    FROM(CAROM_BAD_VELOCITY, "bad-velocity", "each part of a velocity", -1e9, 1e9, " m/s", "") \
    FROM(CAROM_BAD_RADIUS, "bad-radius", "radius", 1e-6, 1e6, " m", \
         " (the formulas also take 0)") \
    FROM(CAROM_BAD_MASS, "bad-mass", "mass", 1e-15, 1e15, " kg", "") \
    FROM(CAROM_BAD_SPIN, "bad-spin", "spin", -1e9, 1e9, " rad/s", "") \
    FROM(CAROM_BAD_INERTIA_FACTOR, "bad-inertia-factor", "the inertia factor", 0.001, 1000, "", \
         "") \
    FROM(CAROM_BAD_RESTITUTION, "bad-restitution", "restitution", 0, 1, "", "") \
    FROM(CAROM_BAD_FRICTION, "bad-friction", "friction", 0, 1000, "", "") \
    FROM(CAROM_BAD_ROLLING_RESISTANCE, "bad-rolling-resistance", "rolling resistance", 0, 1000, \
         "", "") \
    FROM(CAROM_BAD_TABLE_FRICTION, "bad-table-friction", "table friction", 0, 1000, "", "") \
    FROM(CAROM_BAD_GRAVITY, "bad-gravity", "each part of gravity", -1e6, 1e6, " m/s²", "") \
    FROM(CAROM_BAD_BOUNDS, "bad-bounds", "bounds", -1e300, 1e300, " m", \
         ", with left below right and bottom below top") \
    FROM(CAROM_BAD_ARC, "bad-arc", "an arc's two angles", -1e9, 1e9, "°", ", and must differ") \
    FROM(CAROM_BAD_WALL_SPEED, "bad-wall-speed", "each part of a wall's velocity", -10000, 10000, \
         " m/s", "") \
    FROM(CAROM_BAD_WALL_SPIN, "bad-wall-spin", "a wall's spin", -1000, 1000, " rad/s", "") \
    FROM(CAROM_BAD_PIVOT, "bad-pivot", "a pivot's coordinates", -1e9, 1e9, " m", "") \
    FROM(CAROM_BAD_REVERSE_EVERY, "bad-reverse-every", "the time between reversals", 0.001, 1e9, \
         " s", "") \
    FROM(CAROM_BAD_REVERSE_IN, "bad-reverse-in", "the time to the first reversal", 0, 1e9, " s", \
         "") \
    FROM(CAROM_BAD_BELT, "bad-belt", "a belt's speed", -10000, 10000, " m/s", "") \
    FROM(CAROM_BAD_KICK, "bad-kick", "a kick", 0, 10000, " m/s", "") \
    FROM(CAROM_BAD_SOLID_SIDE, "bad-solid-side", "the solid side", 0, 2, "", \
         ": both, left or right") \
    FROM(CAROM_BAD_BREAKS_AFTER, "bad-breaks-after", "the bounces before a wall breaks", 1, \
         2147483647, "", "") \
    FROM(CAROM_BAD_TIME, "bad-time", "time", 0, 1e9, " s", ", though a step may be longer") \
    ABOVE(CAROM_BAD_RATE, "bad-rate", "rate", 0, 10000, " balls a second", "") \
    FROM(CAROM_BAD_COUNT, "bad-count", "a count", 0, 2147483647, "", "") \
    FROM(CAROM_BAD_SPREAD, "bad-spread", "spread", 0, 360, "°", "") \
    FROM(CAROM_BAD_NEXT_IN, "bad-next-in", "the time to the next ball", 0, 1e9, " s", "") \
    FROM(CAROM_BAD_BURST, "bad-burst", "a burst", 1, 100000, " balls", "") \
    FROM(CAROM_BAD_WIDTH, "bad-width", "width", 0, 1e9, " m", "") \
    FROM(CAROM_BAD_BOX, "bad-box", "a box", -1e9, 1e9, " m", \
         ", with left below right and bottom below top") \
    FROM(CAROM_BAD_SENDS_TO, "bad-sends-to", "an exit's coordinates", -1e9, 1e9, " m", "") \
    FROM(CAROM_BAD_GOAL, "bad-goal", "a goal", 0, 2147483647, "", "")

// The range of a field that takes any finite value of its type.
#define ANY CAROM_NOT_FINITE

// The last word before FIELDS names the struct. Each row is one of these:
//     REQUIRED(member, range)        A scene must give it.
//     DEFAULT(member, range, value)  A scene may leave it out, and a world always reports it.
//     OPTIONAL(member, range)        Zero stands for none, which a world does not report.
//     FLAGGED(member, range)         Zero is a value like any other, so `has_member` tells of none.

#define SETTINGS_FIELDS(REQUIRED, DEFAULT, OPTIONAL, FLAGGED) \
    DEFAULT(gravity, CAROM_BAD_GRAVITY, {0, -9.81}) \
    DEFAULT(restitution, CAROM_BAD_RESTITUTION, 0.8) \
    DEFAULT(friction, CAROM_BAD_FRICTION, 0) \
    DEFAULT(rolling_resistance, CAROM_BAD_ROLLING_RESISTANCE, 0) \
    DEFAULT(table_friction, CAROM_BAD_TABLE_FRICTION, 0) \
    DEFAULT(independent, ANY, false) \
    FLAGGED(bounds, CAROM_BAD_BOUNDS)

#define SURFACE_FIELDS(REQUIRED, DEFAULT, OPTIONAL, FLAGGED) \
    FLAGGED(restitution, CAROM_BAD_RESTITUTION) \
    FLAGGED(friction, CAROM_BAD_FRICTION)

#define BALL_FIELDS(REQUIRED, DEFAULT, OPTIONAL, FLAGGED) \
    REQUIRED(position, CAROM_BAD_POSITION) \
    DEFAULT(velocity, CAROM_BAD_VELOCITY, {0, 0}) \
    DEFAULT(radius, CAROM_BAD_RADIUS, 0.2) \
    OPTIONAL(mass, CAROM_BAD_MASS) \
    DEFAULT(angle, ANY, 0) \
    DEFAULT(spin, CAROM_BAD_SPIN, 0) \
    DEFAULT(inertia_factor, CAROM_BAD_INERTIA_FACTOR, 0.4)

#define CHAIN_WALL_FIELDS(REQUIRED, DEFAULT, OPTIONAL, FLAGGED) \
    DEFAULT(closed, ANY, false) \
    DEFAULT(smooth, ANY, false)

#define ARC_WALL_FIELDS(REQUIRED, DEFAULT, OPTIONAL, FLAGGED) \
    REQUIRED(center, CAROM_BAD_POSITION) \
    REQUIRED(radius, CAROM_BAD_RADIUS) \
    DEFAULT(from, CAROM_BAD_ARC, 0) \
    DEFAULT(to, CAROM_BAD_ARC, 360)

#define WALL_FIELDS(REQUIRED, DEFAULT, OPTIONAL, FLAGGED) \
    OPTIONAL(velocity, CAROM_BAD_WALL_SPEED) \
    OPTIONAL(spin, CAROM_BAD_WALL_SPIN) \
    FLAGGED(pivot, CAROM_BAD_PIVOT) \
    FLAGGED(reverse_every, CAROM_BAD_REVERSE_EVERY) \
    FLAGGED(reverse_in, CAROM_BAD_REVERSE_IN) \
    OPTIONAL(belt, CAROM_BAD_BELT) \
    OPTIONAL(solid_side, CAROM_BAD_SOLID_SIDE) \
    OPTIONAL(kick, CAROM_BAD_KICK) \
    FLAGGED(breaks_after, CAROM_BAD_BREAKS_AFTER)

#define MOVE_FIELDS(REQUIRED, DEFAULT, OPTIONAL, FLAGGED) \
    OPTIONAL(by, ANY) \
    OPTIONAL(turn, ANY) \
    FLAGGED(pivot, CAROM_BAD_PIVOT) \
    REQUIRED(seconds, CAROM_BAD_TIME)

#define EMITTER_FIELDS(REQUIRED, DEFAULT, OPTIONAL, FLAGGED) \
    DEFAULT(rate, CAROM_BAD_RATE, 2) \
    OPTIONAL(count, CAROM_BAD_COUNT) \
    DEFAULT(spread, CAROM_BAD_SPREAD, 0) \
    FLAGGED(burst, CAROM_BAD_BURST) \
    OPTIONAL(width, CAROM_BAD_WIDTH) \
    DEFAULT(seed, ANY, 0) \
    FLAGGED(next_in, CAROM_BAD_NEXT_IN)

#define BOX_ZONE_FIELDS(REQUIRED, DEFAULT, OPTIONAL, FLAGGED) \
    REQUIRED(box, CAROM_BAD_BOX)

#define ROUND_ZONE_FIELDS(REQUIRED, DEFAULT, OPTIONAL, FLAGGED) \
    REQUIRED(center, CAROM_BAD_POSITION) \
    REQUIRED(radius, CAROM_BAD_RADIUS)

#define ZONE_FIELDS(REQUIRED, DEFAULT, OPTIONAL, FLAGGED) \
    OPTIONAL(goal, CAROM_BAD_GOAL) \
    FLAGGED(sends_to, CAROM_BAD_SENDS_TO) \
    OPTIONAL(removes, ANY)

// clang-format on

// The initializer of a struct that has the defaults of one table.
#define DEFAULTS(FIELDS) FIELDS(NO_DEFAULT, DEFAULT_VALUE, NO_DEFAULT, NO_DEFAULT)
#define DEFAULT_VALUE(member, range, ...) .member = __VA_ARGS__,
#define NO_DEFAULT(member, range)

#endif
