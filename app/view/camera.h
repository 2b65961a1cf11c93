/* camera.h: where the view is. It moves once a tick, so it is as repeatable as the game. */
#ifndef SCREE_CAMERA_H
#define SCREE_CAMERA_H

#include "render/viewport.h"

typedef enum camera_mode {
    CAMERA_FOLLOW,
    CAMERA_FREE,  /* Where the player has panned it. */
    CAMERA_FIXED, /* Exactly where a script put it, even outside the map. */
} camera_mode;

typedef struct camera_subject {
    vec position, velocity;
    bool held; /* By the mouse: following it would drag the pointer along for ever. */
} camera_subject;

typedef struct camera {
    camera_mode mode;
    box frame;     /* The map's. */
    double aspect; /* Width over height. */
    vec centre, velocity;
    double height;
    vec previous_centre; /* A tick ago. */
    double previous_height;
    double zoom, wanted_zoom; /* The view's height at rest, over the normal height. */
    vec zoom_anchor;          /* The point that stays put while a free camera zooms. */
    vec pace;                 /* The subject's velocity, smoothed. */
    double widening;
} camera;

camera camera_create(box frame, double aspect, camera_subject subject);
void camera_tick(camera *camera, camera_subject subject, double dt);

/* Goes straight to a subject that has jumped out of sight; a near one is followed as usual. */
void camera_catch_up(camera *camera, camera_subject subject);

/* Cuts to the subject, at normal zoom. */
void camera_cut_to(camera *camera, camera_subject subject);

void camera_fix(camera *camera, vec centre, double height);
void camera_pan(camera *camera, vec offset);

/* Positive steps zoom in, as far as 8 times; negative ones out, as far as the whole map. */
void camera_zoom(camera *camera, double steps, vec anchor);

/* `blend` is the share of a tick that has passed since the last one. */
viewport camera_viewport(const camera *camera, double blend, int width, int height);

#endif
