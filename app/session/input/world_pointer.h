/* world_pointer.h: what the mouse does in the world: dragging, clicking, panning and zooming. */
#ifndef SCREE_WORLD_POINTER_H
#define SCREE_WORLD_POINTER_H

#include "app/session/session.h"

/* Zero-initialise. */
typedef struct world_pointer {
    bool dragging;  /* The game has had a `press`, and awaits its `release`. */
    bool is_new;    /* A drag has begun since whoever reads this last cleared it. */
    vec pressed_at; /* Where in the world it began. */
    vec dragged_to; /* The last point in the world that the game was given. */
    bool panning;
} world_pointer;

/* Returns the point in the world that the player sees at a pixel. */
vec world_pointer_point(const session *session, vec pixel);

/* Whether a press would begin a drag. Otherwise it fires the cannon or drops something. */
bool world_pointer_would_drag(const session *session);

/* These do what the left button does, at a point in the world. */
void world_pointer_press(world_pointer *pointer, session *session, vec point);
void world_pointer_drag(world_pointer *pointer, session *session, vec point);

/* Returns whether the event was one of the mouse's. */
bool world_pointer_handle(world_pointer *pointer, session *session, const input_event *event);

/* Call every frame, because the camera can move the world under a pointer that is held still. */
void world_pointer_update(world_pointer *pointer, session *session);

/* Ends any drag. */
void world_pointer_release(world_pointer *pointer, session *session);

/* Fires the cannon where the player aims, unless the game is paused or being edited. */
void world_pointer_fire(session *session);

#endif
