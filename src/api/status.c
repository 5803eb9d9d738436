// The name and the message of each status.
#include "api/fields.h"

typedef struct {
    const char *name, *message;
} StatusText;

#define TEXT_FROM(fault, code, subject, least, most, unit, end)                                    \
    [-(fault)] = {code, subject " must be from " #least " to " #most unit end},
#define TEXT_ABOVE(fault, code, subject, least, most, unit, end)                                   \
    [-(fault)] = {code, subject " must be above " #least " and at most " #most unit end},

static const StatusText TEXTS[] = {
    [-CAROM_OK] = {"ok", "nothing went wrong"},
    [-CAROM_NULL_POINTER] = {"null-pointer", "a required pointer is null"},
    [-CAROM_OUT_OF_MEMORY] = {"out-of-memory",
                              "there is no memory left; remove bodies or dispose of a world"},
    [-CAROM_NOT_FINITE] = {"not-finite", "a number is NaN, infinite or too large to compute with"},
    [-CAROM_BAD_DIMENSIONS] = {"bad-dimensions", "vectors must all have 2, or all have 3, numbers"},
    [-CAROM_ZERO_NORMAL] = {"zero-normal",
                            "a normal or a line of zero length has no direction; give it a length"},
    [-CAROM_DEPENDENT_BASIS] = {"dependent-basis",
                                "the basis is dependent; leave out any vector that is zero or a "
                                "combination of the others"},
    [-CAROM_STALE_ID] = {"stale-id", "no such body has this id; it was removed or never added"},
    [-CAROM_BAD_SNAPSHOT] = {"bad-snapshot", "this is not a whole snapshot from this build"},
    [-CAROM_GRAVITY_ON_TABLE] = {"gravity-on-table",
                                 "a table is seen from above, so with table friction gravity must "
                                 "be zero"},
    [-CAROM_BAD_POINTS] = {"bad-points", "a wall needs at least two points"},
    [-CAROM_OUT_OF_IDS] = {"out-of-ids", "this world has used all its ids; start a new world"},
    [-CAROM_DISPOSED] = {"disposed", "this world has been disposed of; make a new one"},
    [-CAROM_BAD_BUDGET] = {"bad-budget", "a budget must be a number of units of work, from 1 up"},
    [-CAROM_BAD_MOVE] = {"bad-move", "a move must be within the limits of a wall's velocity and "
                                     "spin; give it more seconds"},
    RANGES(TEXT_FROM, TEXT_ABOVE)};

static StatusText text_of(CaromStatus status) {
    const int count = sizeof TEXTS / sizeof TEXTS[0];
    if (status > 0 || status <= -count) return (StatusText){"unknown", "this is not a status"};
    return TEXTS[-status];
}

const char *carom_status_name(CaromStatus status) {
    return text_of(status).name;
}

const char *carom_status_message(CaromStatus status) {
    return text_of(status).message;
}
