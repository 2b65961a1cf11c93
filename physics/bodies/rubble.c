#include "physics/bodies/rubble.h"

#include "physics/bodies/room.h"
#include "physics/bodies/simulation.h"
#include "terrain/edit/loose.h"
#include "terrain/field.h"

#include <assert.h>
#include <string.h>

/* A piece with more texels than this, or with a longer side, stays where it is. */
enum { MOST_TEXELS = 20480, MOST_SIDE = 320 };

/* A piece with less than this many square units, or fewer texels, crumbles away. */
#define LEAST_AREA 200.0
enum { LEAST_TEXELS = 4 };

/* A rock is at rest once its outermost point has been still for a moment. One that keeps rocking
 * or trembling is at rest once it has been slow for much longer. */
#define STILL_SPEED 14.0
#define STILL_SECONDS 0.4
#define SLOW_SPEED 80.0
#define SLOW_SECONDS 6.0

/* A rock is wedged if it lies deeper in the ground than any impact drives it, for longer than the
 * solver needs to clear an overlap. On a coarse map the depth is in texels, because there a rock
 * may bulge past the ground that it was cut from. */
#define WEDGED_OVERLAP 8.0
#define WEDGED_TEXELS 0.25
#define WEDGED_SECONDS 0.15

/* How far a rock may be moved out of another, in multiples of its own radius. */
#define MOST_MOVE_REACHES 3.0

/* A blow is a sudden change of speed, in units per second. These are the least that are noticed,
 * that fell a tower, and that break a rock across. */
#define FELT_BLOW 90.0
#define FELLING_BLOW 120.0
#define BREAKING_BLOW 300.0
/* A tower is this many times as long as it is wide, and the sine of its slope is at least this. */
#define TOWER_WIDTHS 2.4
#define TOWER_STEEPNESS 0.94
#define LEAST_BREAKING_LENGTH 300.0
enum { LEAST_TOWER_TEXELS = 48, LEAST_BREAKING_TEXELS = 256 };
/* All the breaks of one rock turn at most this much of it to dust. */
#define MOST_LOST_SHARE 0.16
#define SECONDS_BETWEEN_BREAKS 0.12
/* The parts of a broken rock take this share of the blow. They meet the rest by themselves. */
#define PASSED_BLOW 0.5
/* Breaking leaves room for this many rocks, so that it keeps no other piece from falling. */
enum { RESERVED_ROCKS = 8 };

#define BURIED_SHARE 0.6
enum { TICKS_PER_BURIAL_CHECK = 4 };

static double reach_of(const rock *rock) {
    return vec_length(box_corner(terrain_bounds(rock->fragment.shape), 2)) / 2;
}

static void release_rock(rock *rock) {
    debris_release(&rock->debris);
    terrain_destroy(rock->fragment.shape);
}

static bool is_held(const rubble *rubble, const rock *rock) {
    return rubble->host.grab && grab_holds(rubble->host.grab, rock->debris.body);
}

static void let_go_of(const rubble *rubble, const rock *rock) {
    if (is_held(rubble, rock)) {
        grab_end(rubble->host.grab);
    }
}

static void remove_rock(rubble *rubble, int index) {
    assert(index < rubble->count);
    rock *removed = &rubble->rocks[index];
    let_go_of(rubble, removed);
    release_rock(removed);
    memmove(removed, removed + 1, (size_t)(--rubble->count - index) * sizeof *removed);
}

static void enter(const rubble *rubble, rock *rock) {
    rock->is_new |= !rock_is_live(rock);
    debris_enter(&rock->debris, rubble->host.space);
}

static rock_motion motion_of(const cpBody *body) {
    return (rock_motion){from_cpv(cpBodyGetVelocity(body)), cpBodyGetAngularVelocity(body)};
}

/* Gives a rock that has only its fragment a body, with the fragment's corner at `corner`. */
static scree_status make_body(rock *made, pose corner) {
    TRY(debris_make_rock(made->fragment.shape, &made->debris, &made->centre));
    made->build = fracture_measure(&made->fragment);
    cpBodySetPosition(made->debris.body, to_cpv(pose_to_world(corner, made->centre)));
    cpBodySetAngle(made->debris.body, corner.angle);
    return status_ok();
}

static scree_status make_rock(rubble *rubble, const patch *piece) {
    assert(rubble->count < RUBBLE_MOST_ROCKS);
    rock made = {.step = history_depth(rubble->host.history) + 1,
                 .id = ++rubble->made,
                 .whole_seconds = SECONDS_BETWEEN_BREAKS};
    made.cut_id = made.id;
    TRY(fragment_lift(rubble->host.terrain, piece, &made.fragment));
    const pose corner = {made.fragment.origin, 0};
    const scree_status status = make_body(&made, corner);
    if (status.code || made.debris.shapes.count == 0) {
        /* No body could be made of it, so it goes back where it was. */
        const scree_status back = fragment_lay(&made.fragment, corner, rubble->host.terrain);
        release_rock(&made);
        return status.code ? status : back;
    }
    made.spare_texels = MOST_LOST_SHARE * made.build.texels;
    enter(rubble, &made);
    rubble->rocks[rubble->count++] = made;
    return status_ok();
}

static int least_texels(const scree_terrain *terrain) {
    return max_int(LEAST_TEXELS,
                   (int)ceil(LEAST_AREA / (terrain->texel_size * terrain->texel_size)));
}

static scree_status crumble(const rubble_host *host, const patch *piece, int texels) {
    if (host->on_crumbled) {
        const double size = host->terrain->texel_size;
        const rect area = piece->area;
        const vec middle = vec_scale((vec){area.x0 + area.x1, area.y0 + area.y1}, size / 2);
        host->on_crumbled(host->context, middle, sqrt(texels) * size / 2);
    }
    return fragment_lift(host->terrain, piece, NULL);
}

static scree_status take_piece(void *context, const patch *piece, int texels) {
    rubble *rubble = context;
    if (texels < least_texels(rubble->host.terrain)) {
        return crumble(&rubble->host, piece, texels);
    }
    if (rubble->count < RUBBLE_MOST_ROCKS) {
        TRY(make_rock(rubble, piece));
    }
    return status_ok();
}

scree_status rubble_cut_loose(rubble *rubble, const patch *before) {
    rubble_forget_undone(rubble);
    const loose_limits most = {MOST_TEXELS, MOST_SIDE};
    return loose_visit(rubble->host.terrain, before, most, take_piece, rubble);
}

/* Returns the pose of the fragment's corner, which is not the body's origin. */
static pose pose_of(const rock *rock) {
    const pose body = body_pose(rock->debris.body);
    return (pose){pose_to_world(body, vec_scale(rock->centre, -1)), body.angle};
}

scree_status rock_lay(const rock *rock, scree_terrain *terrain) {
    return fragment_lay(&rock->fragment, pose_of(rock), terrain);
}

static scree_status lay(void *context, scree_terrain *terrain) {
    return rock_lay(context, terrain);
}

static scree_status settle(rubble *rubble, int index) {
    rock *settling = &rubble->rocks[index];
    const vec at = body_pose(settling->debris.body).position;
    const box area = box_around(at, at, 2 * reach_of(settling));
    TRY(history_amend(rubble->host.history, settling->step, lay, settling));
    remove_rock(rubble, index);
    if (rubble->host.on_laid) {
        rubble->host.on_laid(rubble->host.context, area);
    }
    return status_ok();
}

/* Makes a rock of one part of a broken one, and takes over that part's shape. */
static scree_status add_part(rubble *rubble, const rock *whole, fragment *part, rock_motion motion,
                             double spare_share) {
    rock made = {.fragment = *part,
                 .step = whole->step,
                 .id = ++rubble->made,
                 .cut_id = whole->cut_id,
                 .is_felled = true};
    part->shape = NULL;
    const pose corner = pose_of(whole);
    const vec offset = vec_sub(made.fragment.origin, whole->fragment.origin);
    const scree_status status =
        make_body(&made, (pose){pose_to_world(corner, offset), corner.angle});
    if (status.code || made.debris.shapes.count == 0) {
        release_rock(&made);
        return status;
    }
    cpBody *body = made.debris.body;
    const vec arm = vec_sub(body_pose(body).position, body_pose(whole->debris.body).position);
    made.before =
        (rock_motion){vec_along(motion.velocity, vec_perp(arm), motion.spin), motion.spin};
    cpBodySetVelocity(body, to_cpv(made.before.velocity));
    cpBodySetAngularVelocity(body, motion.spin);
    made.spare_texels = spare_share * made.build.texels;
    debris_enter(&made.debris, rubble->host.space);
    rubble->rocks[rubble->count++] = made;
    return status_ok();
}

/* Puts the parts in the place of a rock, unless they are too many or have lost too much. */
static scree_status replace_by_parts(rubble *rubble, int index, fracture *broken,
                                     rock_motion motion) {
    const rock *whole = &rubble->rocks[index];
    if (broken->lost_texels > whole->spare_texels ||
        rubble->count + broken->part_count > RUBBLE_MOST_ROCKS - RESERVED_ROCKS) {
        return status_ok();
    }
    const double spare_share =
        (whole->spare_texels - broken->lost_texels) / (whole->build.texels - broken->lost_texels);
    scree_status status = status_ok();
    for (int i = 0; i < broken->part_count && !status.code; i++) {
        status = add_part(rubble, whole, &broken->parts[i], motion, spare_share);
    }
    const pose corner = pose_of(whole);
    for (int i = 0; i < broken->crack_count && rubble->host.on_cracked; i++) {
        const capsule crack = broken->cracks[i];
        rubble->host.on_cracked(rubble->host.context,
                                (capsule){pose_to_world(corner, crack.from),
                                          pose_to_world(corner, crack.to), crack.radius},
                                vec_add(whole->fragment.origin, whole->centre));
    }
    remove_rock(rubble, index);
    return status;
}

static bool is_standing_tower(const rock *rock) {
    const fragment_build *build = &rock->build;
    const vec axis = vec_rotate(build->axis, vec_from_angle(cpBodyGetAngle(rock->debris.body)));
    return build->texels >= LEAST_TOWER_TEXELS && build->length >= TOWER_WIDTHS * build->width &&
           fabs(axis.y) >= TOWER_STEEPNESS;
}

/* Returns how much the last tick changed the speed of a rock's ground, as a root mean square. */
static double blow_of(const rock *rock, rock_motion now) {
    const cpBody *body = rock->debris.body;
    const double gyration = sqrt(cpBodyGetMoment(body) / cpBodyGetMass(body));
    return vec_length((vec){vec_distance(now.velocity, rock->before.velocity),
                            (now.spin - rock->before.spin) * gyration});
}

/* Tells the host of a blow in the last tick, and breaks the rock if the blow was hard enough. */
static scree_status take_blow(rubble *rubble, int index, double dt) {
    rock *struck = &rubble->rocks[index];
    const rock_motion before = struck->before, now = motion_of(struck->debris.body);
    const double blow = blow_of(struck, now);
    struck->before = now;
    struck->whole_seconds += dt;
    const debris_footing footing =
        blow > FELT_BLOW ? debris_find_footing(&struck->debris) : (debris_footing){0};
    if (!footing.touching) {
        return status_ok();
    }
    if (rubble->host.on_struck) {
        rubble->host.on_struck(rubble->host.context, struck, footing.point, blow);
    }
    const bool stands = is_standing_tower(struck);
    const bool gives = stands ? !struck->is_felled && blow > FELLING_BLOW
                              : blow > BREAKING_BLOW &&
                                    struck->build.texels >= LEAST_BREAKING_TEXELS &&
                                    struck->build.length >= LEAST_BREAKING_LENGTH;
    if (!gives || struck->whole_seconds < SECONDS_BETWEEN_BREAKS || is_held(rubble, struck)) {
        return status_ok();
    }
    struck->whole_seconds = 0;
    const fracture_def def = {&struck->fragment, struck->build, least_texels(rubble->host.terrain),
                              struck->id - rubble->made_before};
    const rock_motion passed = {vec_lerp(before.velocity, now.velocity, PASSED_BLOW),
                                lerp(before.spin, now.spin, PASSED_BLOW)};
    fracture broken;
    scree_status status =
        stands ? fracture_foot(&def, pose_to_local(pose_of(struck), footing.point), &broken)
               : fracture_across(&def, &broken);
    status = status.code ? status : replace_by_parts(rubble, index, &broken, stands ? now : passed);
    fracture_release(&broken);
    return status;
}

static bool has_come_to_rest(const rubble *rubble, rock *rock, double dt) {
    const cpBody *body = rock->debris.body;
    const double speed = is_held(rubble, rock)
                             ? INFINITY
                             : cpvlength(cpBodyGetVelocity(body)) +
                                   fabs(cpBodyGetAngularVelocity(body)) * reach_of(rock);
    rock->still_seconds = speed < STILL_SPEED ? rock->still_seconds + dt : 0;
    rock->slow_seconds = speed < SLOW_SPEED ? rock->slow_seconds + dt : 0;
    /* A rock that lies only on other bodies stays a body. As ground, it would hang in the air once
     * they had gone. */
    return (rock->still_seconds > STILL_SECONDS || rock->slow_seconds > SLOW_SECONDS) &&
           debris_ground_contact(&rock->debris).touching;
}

/* Ground that has grown over a rock, or been brought back by an undo, holds it where it is. */
static bool is_buried(const scree_terrain *terrain, const rock *rock) {
    return field_is_ground(terrain, body_pose(rock->debris.body).position) &&
           fragment_buried_share(&rock->fragment, pose_of(rock), terrain) > BURIED_SHARE;
}

/* The ground is hollow, so it pushes a rock that it has partly swallowed from both sides at once.
 * Such a rock would thrash about if it stayed a body. */
static bool is_wedged(const scree_terrain *terrain, rock *rock, double dt) {
    const bool deep = debris_ground_contact(&rock->debris).overlap >
                      fmax(WEDGED_OVERLAP, WEDGED_TEXELS * terrain->texel_size);
    rock->wedged_seconds = deep ? rock->wedged_seconds + dt : 0;
    return rock->wedged_seconds > WEDGED_SECONDS;
}

static int index_of(const rubble *rubble, const cpBody *body) {
    int index = rubble->count - 1;
    while (index >= 0 && rubble->rocks[index].debris.body != body) {
        index--;
    }
    return index;
}

static bool is_free_rock(const void *context, const cpBody *body) {
    const rubble *rubble = context;
    const int index = index_of(rubble, body);
    return index >= 0 && !rubble->rocks[index].is_stuck;
}

rock *rubble_intruder(rubble *rubble, cpBody *body) {
    const cpBody *found = rubble->count > 0 ? room_intruder(body, is_free_rock, rubble) : NULL;
    return found ? &rubble->rocks[index_of(rubble, found)] : NULL;
}

static void part_from_others(rubble *rubble, rock *own) {
    for (int left = rubble->count; left > 0 && !own->is_stuck; left--) {
        rock *other = rubble_intruder(rubble, own->debris.body);
        if (!other) {
            return;
        }
        rock *smaller = reach_of(other) < reach_of(own) ? other : own;
        smaller->is_stuck = !room_move_clear(rubble->host.terrain, &smaller->debris.body, 1,
                                             MOST_MOVE_REACHES * reach_of(smaller));
    }
}

void rubble_part(rubble *rubble) {
    for (int i = 0; i < rubble->count; i++) {
        rock *each = &rubble->rocks[i];
        if (rock_is_live(each) && (each->is_new || room_is_crushed(each->debris.body))) {
            part_from_others(rubble, each);
        }
        each->is_new = false;
    }
}

scree_status rubble_tick(rubble *rubble, uint64_t tick, double dt) {
    rubble_part(rubble);
    const rubble_host *host = &rubble->host;
    for (int i = rubble->count - 1; i >= 0; i--) {
        rock *each = &rubble->rocks[i];
        if (body_pose(each->debris.body).position.y + reach_of(each) < SIMULATION_ABYSS) {
            remove_rock(rubble, i);
        } else if (rock_is_live(each) &&
                   (each->is_stuck || has_come_to_rest(rubble, each, dt) ||
                    is_wedged(host->terrain, each, dt) ||
                    (tick % TICKS_PER_BURIAL_CHECK == 0 && is_buried(host->terrain, each)))) {
            if (host->on_rest) {
                TRY(host->on_rest(host->context, each));
            }
            TRY(settle(rubble, i));
        } else if (rock_is_live(each)) {
            TRY(take_blow(rubble, i, dt));
        }
    }
    return status_ok();
}

scree_status rubble_settle_all(rubble *rubble) {
    rubble_forget_undone(rubble);
    while (rubble->count > 0) {
        TRY(settle(rubble, rubble->count - 1));
    }
    return status_ok();
}

void rubble_follow_history(rubble *rubble) {
    for (int i = 0; i < rubble->count; i++) {
        rock *each = &rubble->rocks[i];
        if (each->step <= history_depth(rubble->host.history)) {
            enter(rubble, each);
        } else {
            let_go_of(rubble, each);
            debris_leave(&each->debris);
        }
    }
}

void rubble_forget_undone(rubble *rubble) {
    for (int i = rubble->count - 1; i >= 0; i--) {
        if (!rock_is_live(&rubble->rocks[i])) {
            remove_rock(rubble, i);
        }
    }
}

scree_status rubble_lay_into(const rubble *rubble, scree_terrain *snapshot) {
    for (int i = 0; i < rubble->count; i++) {
        if (rock_is_live(&rubble->rocks[i])) {
            TRY(rock_lay(&rubble->rocks[i], snapshot));
        }
    }
    return status_ok();
}

void rubble_release(rubble *rubble) {
    while (rubble->count > 0) {
        release_rock(&rubble->rocks[--rubble->count]);
    }
}
