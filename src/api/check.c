#include "api/check.h"

#include "api/fields.h"
#include "base/angle.h"

// The manual's program for the bare module allocates these sizes.
_Static_assert(sizeof(CaromSettings) <= 88 && sizeof(CaromBall) <= 104, "a promised size grew");

typedef struct {
    double least, most;
    bool excludes_least;
} Range;

#define RANGE_FROM(fault, code, subject, least, most, ...) [-(fault)] = {least, most, false},
#define RANGE_ABOVE(fault, code, subject, least, most, ...) [-(fault)] = {least, most, true},
static const Range RANGE_OF[] = {[-ANY] = {-1e300, 1e300, false}, RANGES(RANGE_FROM, RANGE_ABOVE)};

double range_most(CaromStatus fault) {
    return RANGE_OF[-fault].most;
}

// `status` keeps the first fault.
static void refuse_unless(CaromStatus *status, bool holds, CaromStatus fault) {
    if (*status == CAROM_OK && !holds) *status = fault;
}

static void check_number(CaromStatus *status, double value, CaromStatus fault) {
    const Range *range = &RANGE_OF[-fault];
    bool is_enough = range->excludes_least ? value > range->least : value >= range->least;
    refuse_unless(status, isfinite(value), CAROM_NOT_FINITE);
    refuse_unless(status, is_enough && value <= range->most, fault);
}

static void check_vector(CaromStatus *status, CaromVector v, CaromStatus fault) {
    check_number(status, v.x, fault);
    check_number(status, v.y, fault);
}

static void check_box(CaromStatus *status, CaromBox box, CaromStatus fault) {
    check_vector(status, (CaromVector){box.left, box.bottom}, fault);
    check_vector(status, (CaromVector){box.right, box.top}, fault);
    refuse_unless(status, box.left < box.right && box.bottom < box.top, fault);
}

static bool is_number_set(double value) {
    return value != 0;
}

static bool is_vector_set(CaromVector v) {
    return v.x != 0 || v.y != 0;
}

static bool is_box_set(CaromBox box) {
    return box.left != 0 || box.bottom != 0 || box.right != 0 || box.top != 0;
}

#define BY_KIND(value, number, vector, box)                                                        \
    _Generic(value, CaromVector : (vector), CaromBox : (box), default : (number))

#define CHECK_MEMBER(member, fault, ...)                                                           \
    BY_KIND(it->member, check_number, check_vector, check_box)(&status, it->member, fault);

#define CHECK_FLAGGED(member, fault)                                                               \
    it->has_##member |= BY_KIND(it->member, is_number_set, is_vector_set, is_box_set)(it->member); \
    if (it->has_##member) CHECK_MEMBER(member, fault)

// Checks the members that a table of fields.h lists, and keeps the first fault in `status`.
#define CHECK_FIELDS(FIELDS, definition)                                                           \
    do {                                                                                           \
        __typeof__(definition) it = definition;                                                    \
        FIELDS(CHECK_MEMBER, CHECK_MEMBER, CHECK_MEMBER, CHECK_FLAGGED)                            \
    } while (0)

CaromStatus check_settings(const CaromSettings *given, CaromSettings *settings) {
    if (!given) return CAROM_NULL_POINTER;
    *settings = *given;
    CaromStatus status = CAROM_OK;
    CHECK_FIELDS(SETTINGS_FIELDS, settings);
    refuse_unless(&status, settings->table_friction == 0 || !is_vector_set(settings->gravity),
                  CAROM_GRAVITY_ON_TABLE);
    return status;
}

CaromStatus check_ball(const CaromBall *given, CaromBall *ball) {
    if (!given) return CAROM_NULL_POINTER;
    *ball = *given;
    CaromStatus status = CAROM_OK;
    CHECK_FIELDS(BALL_FIELDS, ball);
    CHECK_FIELDS(SURFACE_FIELDS, &ball->surface);
    return status;
}

CaromStatus check_wall(const CaromWall *given, CaromWall *wall) {
    if (!given) return CAROM_NULL_POINTER;
    *wall = *given;
    CaromStatus status = CAROM_OK;
    if (wall->is_arc) {
        if (wall->from == 0 && wall->to == 0) wall->to = 360;
        CHECK_FIELDS(ARC_WALL_FIELDS, wall);
        refuse_unless(&status, wall->from != wall->to, CAROM_BAD_ARC);
    } else {
        if (wall->point_count < 2) return CAROM_BAD_POINTS;
        if (!wall->points) return CAROM_NULL_POINTER;
        for (int32_t i = 0; i < wall->point_count; i++)
            check_vector(&status, wall->points[i], CAROM_BAD_POSITION);
        CHECK_FIELDS(CHAIN_WALL_FIELDS, wall);
    }
    CHECK_FIELDS(SURFACE_FIELDS, &wall->surface);
    CHECK_FIELDS(WALL_FIELDS, wall);
    return status;
}

CaromStatus check_move(const CaromMove *given, CaromMove *move) {
    if (!given) return CAROM_NULL_POINTER;
    *move = *given;
    CaromStatus status = CAROM_OK;
    CHECK_FIELDS(MOVE_FIELDS, move);
    double most_offset = range_most(CAROM_BAD_WALL_SPEED) * move->seconds;
    double most_turn = range_most(CAROM_BAD_WALL_SPIN) * DEGREES_PER_RADIAN * move->seconds;
    double offset = larger(fabs(move->by.x), fabs(move->by.y));
    refuse_unless(&status, offset <= most_offset && fabs(move->turn) <= most_turn, CAROM_BAD_MOVE);
    return status;
}

CaromStatus check_zone(const CaromZone *given, CaromZone *zone) {
    if (!given) return CAROM_NULL_POINTER;
    *zone = *given;
    CaromStatus status = CAROM_OK;
    if (zone->is_circle) {
        CHECK_FIELDS(ROUND_ZONE_FIELDS, zone);
    } else {
        CHECK_FIELDS(BOX_ZONE_FIELDS, zone);
    }
    CHECK_FIELDS(ZONE_FIELDS, zone);
    return status;
}

CaromStatus check_emitter(const CaromEmitter *given, CaromEmitter *emitter) {
    if (!given) return CAROM_NULL_POINTER;
    *emitter = *given;
    if (emitter->endless) emitter->count = 0;
    CaromStatus status = check_ball(&given->ball, &emitter->ball);
    CHECK_FIELDS(EMITTER_FIELDS, emitter);
    return status;
}
