#include "app/game/rubble.h"

#include "app/game/game.h"
#include "app/game/placement.h"
#include "terrain/edit/loose.h"
#include "terrain/field.h"

#include <string.h>

#define LEAST_AREA 200.0 /* Square units. Less than this, or than these texels, is a speck. */
enum { LEAST_TEXELS = 4 };
#define STILL_SPEED 14.0 /* Of its outermost point. */
#define STILL_SECONDS 0.4
#define SLOW_SPEED 80.0 /* One that rocks or trembles for this long settles too. */
#define SLOW_SECONDS 6.0
#define WEDGED_OVERLAP 8.0  /* Units. No impact goes so deep. */
#define WEDGED_TEXELS 0.25  /* If that is more. A rock may bulge past its own ground. */
#define WEDGED_SECONDS 0.15 /* The solver has by then cleared any overlap that it can. */
#define BURIED_SHARE 0.6
enum { TICKS_PER_BURIAL_CHECK = 4 };

static double reach_of(const rock *rock) {
    return vec_length(box_corner(terrain_bounds(rock->fragment.shape), 2)) / 2;
}

static void release_rock(rock *rock) {
    debris_release(&rock->debris);
    terrain_destroy(rock->fragment.shape);
}

static void remove_rock(game *game, int index) {
    rock *removed = &game->rubble.rocks[index];
    game_let_go_of(game, removed->debris.body);
    release_rock(removed);
    memmove(removed, removed + 1, (size_t)(--game->rubble.count - index) * sizeof *removed);
}

static scree_status make_rock(game *game, const patch *piece) {
    rock made = {.step = history_depth(game->history) + 1, .id = ++game->rubble.made};
    TRY(fragment_lift(game->terrain, piece, &made.fragment));
    const scree_status status = debris_make_rock(made.fragment.shape, &made.debris, &made.centre);
    if (status.code || made.debris.shapes.count == 0) {
        const scree_status back =
            fragment_lay(&made.fragment, (pose){made.fragment.origin, 0}, game->terrain);
        release_rock(&made);
        return status.code ? status : back;
    }
    cpBodySetPosition(made.debris.body, to_cpv(vec_add(made.fragment.origin, made.centre)));
    debris_enter(&made.debris, game->simulation->space);
    game->rubble.rocks[game->rubble.count++] = made;
    return status_ok();
}

typedef struct cutting {
    game *game;
    rect *lifted;
} cutting;

static scree_status take_piece(void *context, const patch *piece, int texels) {
    const cutting *job = context;
    game *game = job->game;
    *job->lifted = rect_union(*job->lifted, piece->area);
    const double size = game->terrain->texel_size;
    if (texels < LEAST_TEXELS || texels * size * size < LEAST_AREA) {
        const rect area = piece->area;
        const vec middle = vec_scale((vec){area.x0 + area.x1, area.y0 + area.y1}, size / 2);
        game_emit(game, (game_event){EVENT_CRUMBLED, {middle, middle, sqrt(texels) * size / 2}});
        return fragment_lift(game->terrain, piece, NULL);
    }
    return game->rubble.count < RUBBLE_MOST_ROCKS ? make_rock(game, piece) : status_ok();
}

scree_status rubble_cut_loose(game *game, const patch *before, rect *lifted) {
    *lifted = (rect){0};
    rubble_forget_undone(game);
    return loose_visit(game->terrain, before, take_piece, &(cutting){game, lifted});
}

/* Of its fragment's corner. */
static pose pose_of(const rock *rock) {
    const pose body = body_pose(rock->debris.body);
    return (pose){pose_to_world(body, vec_scale(rock->centre, -1)), body.angle};
}

static scree_status lay(void *context, scree_terrain *terrain) {
    const rock *laid = context;
    return fragment_lay(&laid->fragment, pose_of(laid), terrain);
}

static scree_status settle(game *game, int index) {
    rock *settling = &game->rubble.rocks[index];
    const vec at = body_pose(settling->debris.body).position;
    const box area = box_around(at, at, 2 * reach_of(settling));
    TRY(history_amend(game->history, settling->step, lay, settling));
    remove_rock(game, index);
    placement_after_edit(game, area);
    return status_ok();
}

static bool has_come_to_rest(const game *game, rock *rock) {
    const cpBody *body = rock->debris.body;
    const double speed = grab_holds(&game->grab, body)
                             ? INFINITY
                             : cpvlength(cpBodyGetVelocity(body)) +
                                   fabs(cpBodyGetAngularVelocity(body)) * reach_of(rock);
    rock->still_seconds = speed < STILL_SPEED ? rock->still_seconds + TICK_SECONDS : 0;
    rock->slow_seconds = speed < SLOW_SPEED ? rock->slow_seconds + TICK_SECONDS : 0;
    /* On the buggy or a crate it stays a body, or it would hang in the air once that had gone. */
    return (rock->still_seconds > STILL_SECONDS || rock->slow_seconds > SLOW_SECONDS) &&
           debris_ground_contact(&rock->debris).touching;
}

/* Ground that has grown over it, or been brought back by an undo, holds it where it is. */
static bool is_buried(const game *game, const rock *rock) {
    return game->tick % TICKS_PER_BURIAL_CHECK == 0 &&
           field_is_ground(game->terrain, body_pose(rock->debris.body).position) &&
           fragment_buried_share(&rock->fragment, pose_of(rock), game->terrain) > BURIED_SHARE;
}

/* The ground is hollow, so it pushes a rock that it has partly swallowed from both sides at once.
 * Left a body, that one would thrash about. */
static bool is_wedged(const game *game, rock *rock) {
    const bool deep = debris_ground_contact(&rock->debris).overlap >
                      fmax(WEDGED_OVERLAP, WEDGED_TEXELS * game->terrain->texel_size);
    rock->wedged_seconds = deep ? rock->wedged_seconds + TICK_SECONDS : 0;
    return rock->wedged_seconds > WEDGED_SECONDS;
}

/* The buggy's joints would fight the push out of a rock that it is deep inside, with forces that
 * grow without limit. So the two pass through each other until they are apart. */
static void untangle(const buggy *buggy, rock *rock) {
    double overlap = buggy ? debris_overlap(&rock->debris, buggy->shape) : 0;
    for (int i = 0; buggy && i < BUGGY_WHEELS; i++) {
        overlap = fmax(overlap, debris_overlap(&rock->debris, buggy->wheels[i].shape));
    }
    if (rock->tangled ? overlap == 0 : overlap > WEDGED_OVERLAP) {
        rock->tangled = !rock->tangled;
        debris_set_group(&rock->debris, rock->tangled ? BUGGY_GROUP : CP_NO_GROUP);
    }
}

scree_status rubble_tick(game *game) {
    for (int i = game->rubble.count - 1; i >= 0; i--) {
        rock *each = &game->rubble.rocks[i];
        if (rock_is_live(each)) {
            untangle(game->buggy, each);
        }
        if (body_pose(each->debris.body).position.y + reach_of(each) < SIMULATION_ABYSS) {
            remove_rock(game, i);
        } else if (rock_is_live(each) && (has_come_to_rest(game, each) || is_wedged(game, each) ||
                                          is_buried(game, each))) {
            /* If it was in the air when the editor closed, it belongs to the level. */
            TRY(each->step <= game->original_depth ? lay(each, game->original) : status_ok());
            game->race.ground_known &= each->step > game->original_depth;
            TRY(settle(game, i));
        }
    }
    return status_ok();
}

scree_status rubble_settle_all(game *game) {
    rubble_forget_undone(game);
    while (game->rubble.count > 0) {
        TRY(settle(game, game->rubble.count - 1));
    }
    return status_ok();
}

void rubble_follow_history(game *game) {
    for (int i = 0; i < game->rubble.count; i++) {
        rock *each = &game->rubble.rocks[i];
        if (each->step <= history_depth(game->history)) {
            debris_enter(&each->debris, game->simulation->space);
        } else {
            game_let_go_of(game, each->debris.body);
            debris_leave(&each->debris);
        }
    }
}

void rubble_forget_undone(game *game) {
    for (int i = game->rubble.count - 1; i >= 0; i--) {
        if (!rock_is_live(&game->rubble.rocks[i])) {
            remove_rock(game, i);
        }
    }
}

scree_status rubble_lay_into(const rubble *rubble, scree_terrain *snapshot) {
    for (int i = 0; i < rubble->count; i++) {
        rock each = rubble->rocks[i];
        TRY(rock_is_live(&each) ? lay(&each, snapshot) : status_ok());
    }
    return status_ok();
}

void rubble_release(rubble *rubble) {
    while (rubble->count > 0) {
        release_rock(&rubble->rocks[--rubble->count]);
    }
}
