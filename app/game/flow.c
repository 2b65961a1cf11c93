#include "app/game/flow.h"

#include "app/game/landslide.h"
#include "app/game/level.h"
#include "physics/bodies/buoyancy.h"
#include "terrain/flow/slide.h"
#include "terrain/flow/water.h"

static const buoyancy CRATE = {.lift = 2.0, .drag = 7, .length = 45};
static const buoyancy BALL = {.lift = 2.8, .drag = 7, .length = 40};
static const buoyancy ROCK = {.lift = 0.4, .drag = 1.5, .length = 250};
/* The buggy keeps most of its weight, and so the grip to drive out. */
static const buoyancy BUGGY = {.lift = 0.25, .drag = 0.55, .length = 650};

scree_status flow_tick(game *game) {
    TRY(landslide_tick(game));
    /* A course's own water settles while it is being edited, so that it is kept as it was seen. */
    if (game->editor.active && level_draft(game)) {
        TRY(water_tick(level_draft(game)));
    }
    return water_tick(game->terrain);
}

void flow_float_bodies(game *game) {
    const scree_terrain *terrain = game->terrain;
    if (!terrain->water) {
        return;
    }
    for (int i = 0; game->buggy && i <= BUGGY_WHEELS; i++) {
        buoyancy_apply(terrain,
                       i < BUGGY_WHEELS ? game->buggy->wheels[i].body : game->buggy->chassis, BUGGY,
                       TICK_SECONDS);
    }
    for (int i = 0; i < game->props.count; i++) {
        const prop *each = &game->props.items[i];
        buoyancy_apply(terrain, each->debris.body, each->kind == PROP_CRATE ? CRATE : BALL,
                       TICK_SECONDS);
    }
    for (int i = 0; i < game->rubble.count; i++) {
        if (rock_is_live(&game->rubble.rocks[i])) {
            buoyancy_apply(terrain, game->rubble.rocks[i].debris.body, ROCK, TICK_SECONDS);
        }
    }
}

bool flow_is_moving(const game *game) {
    return water_is_moving(game->terrain) || slide_would_move(game->terrain);
}
