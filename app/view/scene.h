/* scene.h: everything about the picture that changes with time. It reads the game and never
 * changes it, and it needs no GL. */
#ifndef SCREE_SCENE_H
#define SCREE_SCENE_H

#include "app/view/camera.h"
#include "app/view/draw_buggy.h"
#include "app/view/effects.h"

typedef enum view_mode { VIEW_GAME, VIEW_MASK, VIEW_DEBUG, VIEW_ANALYSIS } view_mode;

typedef struct scene {
    const game *game;
    view_mode mode;
    camera camera;
    effects effects;
    drawn_buggy drawn_buggy, previous_drawn_buggy;
    vec previous_velocity;
    int teleports_seen;
} scene;

void scene_init(scene *scene, const game *game, double aspect);

/* Call after each of the game's ticks. */
void scene_tick(scene *scene);

/* Call instead while the game is paused, to keep the camera alive. */
void scene_tick_paused(scene *scene);

/* Call after each command, so that the next picture shows its effect without a tick. */
void scene_sync(scene *scene);

/* What the camera follows: the buggy, or the middle of the map if there is none. */
camera_subject scene_subject(const scene *scene);

#endif
