/* open_world.h: one open world, with the game that is played in it and all that shows it. */
#ifndef SCREE_OPEN_WORLD_H
#define SCREE_OPEN_WORLD_H

#include "app/game/built_in_levels.h"
#include "app/game/run_log.h"
#include "app/session/jobs/analysis_job.h"
#include "app/ui/minimap.h"
#include "app/view/painter.h"

typedef struct open_world {
    world world;
    game *game;
    const built_in_level *level; /* The level that the world was built from, or NULL. */
    uint64_t level_hash;         /* What a reset came back to when it was opened. */
    /* The worlds that undoing and redoing a resize lead to, or NULL. This one owns them. */
    struct open_world *earlier, *later;
    int resized_at_depth, resized_at_steps; /* The state of its history when `later` was made. */
    run_log log;
    scene scene;
    analysis_job analysis_job;
    /* These two are empty until something is drawn, so that a world can be played without
     * OpenGL. */
    painter *painter; /* Borrowed. */
    minimap minimap;
    bool has_been_drawn;
} open_world;

/* Takes `opened`, even on failure. `aspect` is the view's width over its height. */
scree_status open_world_create(world *opened, double aspect, open_world **made);

/* Does the same for a copy of a world that is open already, whose caves need no back wall added. */
scree_status open_world_create_as_is(world *opened, double aspect, open_world **made);

/* Destroy it before the OpenGL context that it was drawn with. */
void open_world_destroy(open_world *open_world);

/* Call as soon as a built-in level has been opened. */
void open_world_note_level(open_world *open_world, const built_in_level *level);

/* Returns that level, or NULL if there is none or the editor has made another course of it. */
const built_in_level *open_world_level(const open_world *open_world);

/* Gives the game a command, and lets the scene catch up with it. */
scree_status open_world_apply(open_world *open_world, const command *command);

/* This is the one tick that the window, headless runs and the bench all share. */
scree_status open_world_tick(open_world *open_world);

#endif
