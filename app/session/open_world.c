#include "app/session/open_world.h"

#include "app/game/sealed_caves.h"

#include <stdlib.h>

scree_status open_world_create(world *opened, double aspect, open_world **made) {
    open_world *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        world_release(opened);
        return status_no_memory();
    }
    fresh->world = *opened;
    *opened = (world){0};
    scree_status status = sealed_caves_back(fresh->world.terrain);
    status = status.code ? status : game_create(&fresh->world, &fresh->game);
    if (status.code) {
        open_world_destroy(fresh);
        return status;
    }
    scene_init(&fresh->scene, fresh->game, aspect);
    *made = fresh;
    return status;
}

void open_world_destroy(open_world *open_world) {
    if (open_world) {
        analysis_job_release(&open_world->analysis_job);
        minimap_release(&open_world->minimap);
        game_destroy(open_world->game);
        world_release(&open_world->world);
        free(open_world);
    }
}

scree_status open_world_apply(open_world *open_world, const command *command) {
    const scree_status status = game_apply(open_world->game, command);
    scene_sync(&open_world->scene);
    return status;
}

scree_status open_world_tick(open_world *open_world) {
    TRY(game_tick(open_world->game));
    scene_tick(&open_world->scene);
    return status_ok();
}
