/* world_pointer.h: what the mouse does in the world: dragging, clicking, panning and zooming. */
#ifndef SCREE_WORLD_POINTER_H
#define SCREE_WORLD_POINTER_H

#include "app/session/session.h"

/* Zero-initialise. */
typedef struct world_pointer {
    bool dragging;  /* The game has had a `press`, and awaits its `release`. */
    int dragger;    /* The pointer that is dragging. The game follows only one at a time. */
    vec dragged_to; /* The last point in the world that the game was given. */
    bool panning;
} world_pointer;

/* Returns whether the event was one of a pointer's. */
bool world_pointer_handle(world_pointer *pointer, session *session, const input_event *event);

/* Call every frame, because the camera can move the world under a pointer that is held still. */
void world_pointer_update(world_pointer *pointer, session *session);

/* Ends any drag. */
void world_pointer_release(world_pointer *pointer, session *session);

/* Fires the cannon where the player aims, unless the game is paused or being edited. */
void world_pointer_fire(session *session);

#endif
