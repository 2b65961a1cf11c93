#include "app/game/ground_edits.h"

#include "app/game/placement.h"
#include "terrain/edit/crater.h"
#include "terrain/edit/wall.h"

#include <stdlib.h>

#define THROW_SPEED 760.0 /* At the centre of a blast as large as a shell's. */
#define FULL_THROW_RADIUS 100.0
#define THROW_REACH_RADII 3.0
#define THROW_REACH_UNITS 60.0
#define THROW_LIFT 0.45  /* How far the throw is turned upwards. */
#define THROW_SPIN 0.006 /* Radians per second, for each unit a second sideways. */
#define HEAVY_MASS 1.0   /* A heavier body is thrown less. */

static scree_status follow_brush(game *game, brush_mode mode, capsule shape, const patch *before) {
    game_emit(game, (game_event){EVENT_GROUND_MOVED, shape});
    TRY(wall_follow_edit(game->terrain, before));
    rect lifted = {0};
    TRY(mode == BRUSH_DIG_SOFT ? rubble_cut_loose(game, before, &lifted) : status_ok());
    return wall_remove_unroofed(game->terrain, lifted);
}

scree_status ground_edit_brush(game *game, brush_mode mode, capsule shape) {
    const uint64_t clock = game->terrain->clock;
    const box reach = box_around(shape.from, shape.to, shape.radius);
    patch before;
    TRY(wall_remember(game->terrain, reach, &before));
    scree_status status = brush_capsule(game->terrain, mode, shape);
    if (game->terrain->clock != clock) {
        status = status.code ? status : follow_brush(game, mode, shape, &before);
        placement_after_edit(game, reach);
    }
    free(before.texels);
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

scree_status ground_edit_blast(game *game, vec centre, double radius, bool editing) {
    if (!(radius > 0)) {
        return status_ok();
    }
    const uint64_t clock = game->terrain->clock;

    const box reach = box_around(centre, centre, radius);
    patch before;
    TRY(wall_remember(game->terrain, reach, &before));
    game_commit(game);
    scree_status status =
        crater_make(game->terrain, editing ? BRUSH_DIG : BRUSH_DIG_SOFT, centre, radius);
    if (!status.code && !editing && game->terrain->clock != clock) {
        status = rubble_cut_loose(game, &before, &(rect){0});
    }
    game_commit(game);
    free(before.texels);

    game_event event = {EVENT_BLAST, {centre, centre, radius}};
    if (!editing) {
        cpSpaceEachBody(game->simulation->space, throw_body, &event.where);
    }
    game_emit(game, event);
    placement_after_edit(game, reach);
    return status;
}
