/* world_fingers.h: what fingers do in the world. One digs, aims or drops, and two zoom and pan.
 *
 * Two fingers never land at quite the same time. So the game hears nothing of a finger until it has
 * moved and stayed alone for a moment, or has lifted. A pinch therefore changes only the view. */
#ifndef SCREE_WORLD_FINGERS_H
#define SCREE_WORLD_FINGERS_H

#include "app/session/input/world_pointer.h"

enum { FINGERS_MOST_WAITING_POINTS = 32 };

typedef enum finger_gesture {
    FINGERS_NOTHING,
    FINGERS_WAIT, /* One is down, and may yet be the first of two. */
    FINGERS_DRAG,
    FINGERS_PINCH,
} finger_gesture;

/* Zero-initialise. */
typedef struct world_fingers {
    bool is_down[INPUT_MOST_POINTERS];
    vec positions[INPUT_MOST_POINTERS]; /* Pixels. */
    finger_gesture gesture;
    struct {
        vec landed_at;                         /* Pixels. */
        bool has_been_seen;                    /* A frame has begun since it landed. */
        double seen_at;                        /* When the first such frame began. */
        vec path[FINGERS_MOST_WAITING_POINTS]; /* Where it has been in the world. */
        int count;
    } waiting;
    struct {
        vec grip;            /* The point in the world that stays between the fingers. */
        double spread, zoom; /* Their distance in pixels, and the camera's zoom, when it began. */
    } pinch;
} world_fingers;

/* Takes an event of a finger that is on no button. Drags and clicks go through `pointer`. */
void world_fingers_handle(world_fingers *fingers, world_pointer *pointer, session *session,
                          const input_event *event);

/* Call every frame. */
void world_fingers_update(world_fingers *fingers, world_pointer *pointer, session *session);

#endif
