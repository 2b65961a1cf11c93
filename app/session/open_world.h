/* open_world.h: one open world, with the game played in it and the scene that shows it. */
#ifndef SCREE_OPEN_WORLD_H
#define SCREE_OPEN_WORLD_H

#include "app/session/analysis_job.h"
#include "app/view/painter.h"

typedef struct stage {
    world world;
    game *game;
    scene scene;
    surveyor surveyor;
    painter *painter; /* NULL until something is drawn, so that a stage needs no GL. */
} stage;

/* Takes `opened`, even on failure. */
scree_status stage_create(world *opened, double aspect, stage **made);

/* Before the GL context that it drew with. */
void stage_destroy(stage *stage);

scree_status stage_apply(stage *stage, const command *order);

/* The one tick that the window, headless runs and the bench all share. */
scree_status stage_tick(stage *stage);

/* Readies the painter, and describes the present picture at this size. */
scree_status stage_frame(stage *stage, const theme *theme, const hud *hud, rect size, double blend,
                         frame *out);

#endif
