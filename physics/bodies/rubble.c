#include "physics/bodies/rubble.h"

#include "physics/bodies/room.h"
#include "physics/bodies/simulation.h"
#include "terrain/edit/loose.h"
#include "terrain/field.h"

#include <assert.h>
#include <string.h>

/* A piece with more texels than this, or with a longer side, stays where it is. */
enum { MOST_TEXELS = 1024, MOST_SIDE = 64 };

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

static scree_status make_rock(rubble *rubble, const patch *piece) {
    assert(rubble->count < RUBBLE_MOST_ROCKS);
    rock made = {.step = history_depth(rubble->host.history) + 1, .id = ++rubble->made};
    TRY(fragment_lift(rubble->host.terrain, piece, &made.fragment));
    const scree_status status = debris_make_rock(made.fragment.shape, &made.debris, &made.centre);
    if (status.code || made.debris.shapes.count == 0) {
        /* No body could be made of it, so it goes back where it was. */
        const scree_status back =
            fragment_lay(&made.fragment, (pose){made.fragment.origin, 0}, rubble->host.terrain);
        release_rock(&made);
        return status.code ? status : back;
    }
    cpBodySetPosition(made.debris.body, to_cpv(vec_add(made.fragment.origin, made.centre)));
    enter(rubble, &made);
    rubble->rocks[rubble->count++] = made;
    return status_ok();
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
    const double size = rubble->host.terrain->texel_size;
    if (texels < LEAST_TEXELS || texels * size * size < LEAST_AREA) {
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
