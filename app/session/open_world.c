#include "app/session/open_world.h"

#include "app/game/sealed_caves.h"
#include "base/random.h"

#include <stdlib.h>

scree_status open_world_create(world *opened, double aspect, open_world **made) {
    const scree_status status = sealed_caves_back(opened->terrain);
    if (status.code) {
        world_release(opened);
        return status;
    }
    return open_world_create_as_is(opened, aspect, made);
}

scree_status open_world_create_as_is(world *opened, double aspect, open_world **made) {
    open_world *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        world_release(opened);
        return status_no_memory();
    }
    fresh->world = *opened;
    *opened = (world){0};
    const scree_status status = game_create(&fresh->world, &fresh->game);
    if (status.code) {
        open_world_destroy(fresh);
        return status;
    }
    scene_init(&fresh->scene, fresh->game, aspect);
    *made = fresh;
    return status;
}

static void destroy_one(open_world *open_world) {
    analysis_job_release(&open_world->analysis_job);
    minimap_release(&open_world->minimap);
    run_log_release(&open_world->log);
    game_destroy(open_world->game);
    world_release(&open_world->world);
    free(open_world);
}

void open_world_destroy(open_world *first) {
    for (open_world *each = first ? first->later : NULL, *next; each; each = next) {
        next = each->later;
        destroy_one(each);
    }
    for (open_world *each = first, *next; each; each = next) {
        next = each->earlier;
        destroy_one(each);
    }
}

static uint64_t course_hash(const game *game) {
    return hash_mix(terrain_hash(game->reset_point.level), layout_hash(&game->terrain->layout));
}

void open_world_note_level(open_world *open_world, const built_in_level *level) {
    open_world->level = level;
    open_world->level_hash = course_hash(open_world->game);
}

const built_in_level *open_world_level(const open_world *open_world) {
    return open_world->level && course_hash(open_world->game) == open_world->level_hash
               ? open_world->level
               : NULL;
}

scree_status open_world_apply(open_world *open_world, const command *command) {
    run_log_prepare(&open_world->log, open_world->game, command);
    const scree_status status = game_apply(open_world->game, command);
    run_log_note_command(&open_world->log, open_world->game, command, status.code != SCREE_OK);
    scene_sync(&open_world->scene);
    return status;
}

scree_status open_world_tick(open_world *open_world) {
    run_log_prepare(&open_world->log, open_world->game, NULL);
    TRY(game_tick(open_world->game));
    run_log_note_tick(&open_world->log, open_world->game);
    scene_tick(&open_world->scene);
    return status_ok();
}
