/* new_world_screen.h: shows the new world panel over the game, keeps its preview up to date, and
 * opens the world that the player accepts. */
#ifndef SCREE_NEW_WORLD_SCREEN_H
#define SCREE_NEW_WORLD_SCREEN_H

#include "app/session/jobs/new_world_job.h"
#include "app/session/world_switch.h"
#include "app/ui/new_world_panel.h"

/* It outlasts the panel's closing, so that the recipe is remembered. It must not move. */
typedef struct new_world_screen {
    session *session;    /* Borrowed. */
    save_manager *saves; /* Borrowed. */
    new_world_panel panel;
    new_world_job job;
} new_world_screen;

void new_world_screen_init(new_world_screen *screen, session *session, save_manager *saves);
void new_world_screen_release(new_world_screen *screen);

void new_world_screen_open(new_world_screen *screen);

/* Call every frame, even while it is closed, because a job may still be running. */
void new_world_screen_update(new_world_screen *screen);

#endif
