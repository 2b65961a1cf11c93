/* open_world.h: one open world, with the game played in it and the scene that shows it. */
#ifndef SCREE_OPEN_WORLD_H
#define SCREE_OPEN_WORLD_H

#include "app/session/analysis_job.h"
#include "app/view/painter.h"

typedef struct open_world {
    world world;
    game *game;
    scene scene;
    analysis_job analysis_job;
    painter *painter; /* NULL until something is drawn, so that a stage needs no GL. */
} open_world;

/* Takes `opened`, even on failure. */
scree_status open_world_create(world *opened, double aspect, open_world **made);

/* Before the GL context that it drew with. */
void open_world_destroy(open_world *open_world);

scree_status open_world_apply(open_world *open_world, const command *command);

/* The one tick that the window, headless runs and the bench all share. */
scree_status open_world_tick(open_world *open_world);

/* Readies the painter, and describes the present picture at this size. */
scree_status open_world_frame(open_world *open_world, const theme *theme, const hud *hud, rect size,
                              double blend, frame *out);

#endif
