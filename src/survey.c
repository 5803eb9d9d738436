#include "survey.h"

#include "contacts.h"
#include "neighbours.h"
#include "predict.h"
#include "props.h"
#include "queue.h"

// Everything that a member covers in the rest of the tick, unless it strays.
static Extent course_extent(const World *world, const Ball *member) {
    Path path = ball_path(member, world->now);
    Box box = box_between(path.position, path_at(&path, TICK - world->now));
    return extent_of(box_padded(box, (1 + CROWD_SLACK) * member->radius));
}

// Whether the member's course comes near the piece, and if so how it stands to it now.
static bool nears_piece(const World *world, const Ball *member, const Piece *piece, Extent course,
                        Touch *touch) {
    if (!extents_meet(piece->extent, course)) return false;
    Vec position = ball_path(member, world->now).position;
    *touch = (piece->shape == PIECE_DOT ? piece_tip_touch : piece_face_touch)(piece, position);
    Vec move = scale(member->velocity, TICK - world->now);
    double nearest = touch->distance + smaller(dot(move, touch->normal), 0);
    if (touch->bend < 0 || (touch->bend == 0 && piece->curvature != 0)) {
        nearest = touch->distance - length(move);
    }
    if (piece_tip_faces(piece, position)) *touch = piece_tip_touch(piece, position);
    return nearest <= (1 + CROWD_SLACK) * member->radius;
}

void survey_walls(World *world, Ball *member) {
    Extent course = course_extent(world, member);
    neighbours_cover(world, member, course);
    FOR_EACH_LINK (link, world->links, member->pieces) {
        if (has_prop(world, link)) continue;
        const Piece *piece = piece_at(world, link->other);
        Touch touch;
        if (nears_piece(world, member, piece, course, &touch)) {
            double rebound =
                -surface_on(world, member, piece).restitution * dot(member->velocity, touch.normal);
            bool is_gentle = is_soft(world, rebound, member->radius) || member->overlapped ||
                             member->stall >= STALL_JAMMED;
            if (is_gentle) {
                props_add(world, member, link);
                continue;
            }
        }
        if (link->contact != NONE) contact_release(world, link);
    }
}

static void look_at(World *world, Watch watch) {
    Ball *ball = ball_at(world, watch.ball);
    if (watch.is_piece) {
        Sweep sweep = ball_sweep(ball, world->now, world->crowd.until);
        predict_piece(world, ball, &sweep, watch.other);
    } else {
        predict_pair(world, ball, ball_at(world, watch.other));
    }
}

static void start_watch(World *world, Watch watch) {
    if (!ROOM_IN_STEP(world, world->crowd.watches)) return;
    PUSH(world->crowd.watches) = watch;
    if (world->crowd.until > world->now) look_at(world, watch);
}

static void watch_pair(World *world, const Ball *ball, const Ball *other) {
    start_watch(world, (Watch){index_of(world, ball), index_of(world, other), ball->version,
                               other->version, false});
}

// How two balls stand to each other, and whether their courses come near in this tick.
typedef struct {
    Vec offset, velocity;
    bool near;
} Approach;

static inline Approach approach_of(const World *world, const Ball *a, const Ball *b) {
    Path own = ball_path(a, world->now);
    Path theirs = ball_path(b, world->now);
    Vec offset = subtract(own.position, theirs.position);
    Vec velocity = subtract(own.velocity, theirs.velocity);
    double left = TICK - world->now;
    double reach = (a->radius + b->radius) * (1 + CROWD_SLACK) +
                   magnitude(subtract(a->acceleration, b->acceleration)) * square(left) / 2;
    double closing = larger(-dot(offset, velocity), 0);
    double pace = dot(velocity, velocity);
    double t = closing < pace * left ? closing / pace : left;
    Vec nearest = add_scaled(offset, velocity, t);
    return (Approach){offset, velocity, dot(nearest, nearest) <= square(reach)};
}

void survey_passer_by(World *world, Ball *ball, Ball *member) {
    if (approach_of(world, ball, member).near) watch_pair(world, ball, member);
}

void survey_enlist(World *world, Ball *member, Link *link) {
    Contact *contact = contact_with_ball(world, member, link);
    if (!contact || contact->place != UNPLACED || !ROOM_IN_STEP(world, world->crowd.pending))
        return;
    contact->place = PENDING;
    PUSH(world->crowd.pending) = link->contact;
}

static bool meet_gently(const World *world, const Ball *a, const Ball *b, Approach approach) {
    double reach = a->radius + b->radius;
    if (dot(approach.offset, approach.offset) <= square(reach)) return true;
    double rebound = -surface_between(world, a->surface, b->surface).restitution *
                     dot(approach.offset, approach.velocity) / reach;
    return is_soft(world, rebound, smaller(a->radius, b->radius));
}

static void survey_link(World *world, Ball *member, Link *link) {
    const Ball *other = ball_at(world, link->other);
    Approach approach = approach_of(world, member, other);
    if (approach.near && other->regime == CROWDED && meet_gently(world, member, other, approach)) {
        survey_enlist(world, member, link);
        return;
    }
    if (link->contact != NONE) contact_release(world, link);
    if (approach.near) watch_pair(world, member, other);
}

void survey_member(World *world, Ball *member, int32_t first) {
    FOR_EACH_LINK (link, world->links, member->neighbours) {
        if (link->contact != NONE && contact_of(world, link)->place != UNPLACED) continue;
        if (link->other < first && is_awake(ball_at(world, link->other))) continue;
        survey_link(world, member, link);
    }
    if (member->pieces.count == 0) return;
    Extent course = course_extent(world, member);
    FOR_EACH_LINK (link, world->links, member->pieces) {
        Touch touch;
        if (has_prop(world, link)) continue;
        if (nears_piece(world, member, piece_at(world, link->other), course, &touch)) {
            start_watch(world,
                        (Watch){index_of(world, member), link->other, member->version, 0, true});
        }
    }
}

void survey_watches(World *world) {
    Crowd *crowd = &world->crowd;
    int32_t kept = 0;
    for (int32_t i = 0; i < crowd->watches.count; i++) {
        Watch watch = crowd->watches.items[i];
        Ball *ball = ball_at(world, watch.ball);
        if (ball->version != watch.version) continue;
        if (!watch.is_piece && ball_at(world, watch.other)->version != watch.other_version)
            continue;
        crowd->watches.items[kept++] = watch;
        double before = ball->event.time;
        look_at(world, watch);
        if (ball->event.time < before) queue_update(world, ball);
    }
    crowd->watches.count = kept;
}
