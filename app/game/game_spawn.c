#include "app/game/game_spawn.h"

#include "data/built_in.h"
#include "physics/bodies/footprint.h"
#include "physics/bodies/spawn.h"

#include <stdlib.h>

scree_status game_trace_outline(hull *outline) {
    picture sprite;
    TRY(built_in_load_picture("sprites/chassis.webp", &sprite));
    const scree_status status =
        hull_trace(sprite.rgba, sprite.width, sprite.height, BUGGY_CHASSIS_WIDTH, outline);
    free(sprite.rgba);
    return status;
}

bool game_find_spawn(const world *world, const hull *outline, pose *found) {
    if (!world->terrain->layout.has_spawn) {
        return spawn_find(world->terrain, outline, found);
    }
    footprint shape;
    footprint_at_rest(&shape, world->terrain, outline, world->terrain->layout.spawn.angle);
    found->angle = world->terrain->layout.spawn.angle;
    return footprint_find_room(&shape, world->terrain, world->terrain->layout.spawn.position,
                               &found->position) ||
           spawn_find(world->terrain, outline, found);
}
