#include "app/game/ground_edits.h"

#include "app/game/level.h"
#include "app/game/placement.h"
#include "terrain/edit/ground_change.h"

#include <stdlib.h>

#define THROW_SPEED 760.0 /* The speed given at the centre of a shell's blast. */
#define FULL_THROW_RADIUS 100.0
#define THROW_REACH_RADII 3.0
#define THROW_REACH_UNITS 60.0
#define THROW_LIFT 0.45  /* How far the throw is turned upwards. */
#define THROW_SPIN 0.006 /* Radians per second, for each unit a second sideways. */
#define HEAVY_MASS 1.0   /* A heavier body is thrown less. */

typedef struct brushing {
    game *game;
    brush_mode mode;
    capsule shape;
    bool is_counted;
} brushing;

/* Returns the area of the ground that has come or gone since `before`, in square units. */
static double area_moved(const scree_terrain *terrain, const patch *before) {
    int sum = 0;
    for (int y = before->area.y0; y < before->area.y1; y++) {
        for (int x = before->area.x0; x < before->area.x1; x++) {
            sum += abs(grid_get(terrain->density, x, y) - *patch_at(before, x, y));
        }
    }
    return sum / 255.0 * terrain->texel_size * terrain->texel_size;
}

static scree_status after_brush(void *context, const patch *before) {
    const brushing *job = context;
    game_emit(job->game, (game_event){EVENT_GROUND_MOVED, job->shape});
    if (job->is_counted) {
        job->game->referee.dug += area_moved(job->game->terrain, before);
    }
    if (job->mode == BRUSH_DIG_SOFT) {
        TRY(rubble_cut_loose(&job->game->rubble, before));
    }
    return status_ok();
}

static scree_status brush(game *game, brush_mode mode, capsule shape, bool is_counted) {
    if (game->editor.active && level_draft(game)) {
        TRY(ground_change_brush(level_draft(game), mode, shape, NULL, NULL));
    }
    const uint64_t clock = game->terrain->clock;
    const scree_status status = ground_change_brush(game->terrain, mode, shape, after_brush,
                                                    &(brushing){game, mode, shape, is_counted});
    if (game->terrain->clock != clock) {
        placement_after_edit(game, box_around(shape.from, shape.to, shape.radius));
    }
    return status;
}

scree_status ground_edit_brush(game *game, brush_mode mode, capsule shape) {
    return brush(game, mode, shape, false);
}

scree_status ground_edit_dab(game *game, capsule dab) {
    return brush(game, game->stroke.mode, dab, true);
}

typedef struct curving {
    brush_mode mode;
    arc_band band;
} curving;

static scree_status brush_arc(void *context, scree_terrain *terrain) {
    const curving *job = context;
    return arc_brush(terrain, job->mode, job->band);
}

scree_status ground_edit_arc(game *game, brush_mode mode, arc_band band) {
    const box reach = box_grow(arc_bounds(band.line), band.radius);
    curving job = {mode, band};
    if (game->editor.active && level_draft(game)) {
        TRY(wall_edit_ground(level_draft(game), reach, brush_arc, &job));
    }
    const uint64_t clock = game->terrain->clock;
    const scree_status status = wall_edit_ground(game->terrain, reach, brush_arc, &job);
    if (game->terrain->clock != clock) {
        placement_after_edit(game, reach);
    }
    return status;
}

static void throw_body(cpBody *body, void *context) {
    const capsule *blast = context;
    const vec away = vec_sub(body_pose(body).position, blast->from);
    const double nearness =
        1 - vec_length(away) / (THROW_REACH_RADII * blast->radius + THROW_REACH_UNITS);
    if (cpBodyGetType(body) != CP_BODY_TYPE_DYNAMIC || nearness <= 0) {
        return;
    }
    const vec up = {0, 1};
    const double speed = THROW_SPEED * nearness * sqrt(fmin(1, blast->radius / FULL_THROW_RADIUS)) *
                         fmin(1, HEAVY_MASS / cpBodyGetMass(body));
    const vec kick = vec_scale(vec_unit(vec_along(vec_unit(away, up), up, THROW_LIFT), up), speed);
    cpBodySetVelocity(body, cpvadd(cpBodyGetVelocity(body), to_cpv(kick)));
    cpBodySetAngularVelocity(body,
                             cpBodyGetAngularVelocity(body) -
                                 THROW_SPIN * kick.x * fmin(1, HEAVY_MASS / cpBodyGetMass(body)));
}

static scree_status after_crater(void *context, const patch *before) {
    return rubble_cut_loose(context, before);
}

/* A blast is an undo step of its own, unless it comes in the middle of a stroke. It then joins the
 * stroke's step, which must not be split. */
static void commit_between_strokes(game *game) {
    if (!game->stroke.active && !game->editor.stroke.active) {
        game_commit(game);
    }
}

scree_status ground_edit_blast(game *game, vec centre, double radius, bool editing) {
    if (!(radius > 0)) {
        return status_ok();
    }
    commit_between_strokes(game);
    if (editing && level_draft(game)) {
        TRY(ground_change_crater(level_draft(game), BRUSH_DIG, centre, radius, NULL, NULL));
    }
    const scree_status status =
        ground_change_crater(game->terrain, editing ? BRUSH_DIG : BRUSH_DIG_SOFT, centre, radius,
                             editing ? NULL : after_crater, &game->rubble);
    commit_between_strokes(game);

    game_event event = {EVENT_BLAST, {centre, centre, radius}};
    if (!editing) {
        cpSpaceEachBody(game->simulation->space, throw_body, &event.where);
    }
    game_emit(game, event);
    placement_after_edit(game, box_around(centre, centre, radius));
    return status;
}
