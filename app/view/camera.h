/* camera.h: where the view is. It moves once a tick, so it is as repeatable as the game. */
#ifndef SCREE_CAMERA_H
#define SCREE_CAMERA_H

#include "render/viewport.h"

typedef enum camera_mode {
    CAMERA_FOLLOW,
    CAMERA_FREE,  /* It stays where the player has panned it. */
    CAMERA_FIXED, /* It stays exactly where a script put it, even outside the map. */
} camera_mode;

/* What the camera follows. */
typedef struct camera_subject {
    vec position, velocity;
    /* Whether the mouse is carrying it. Following it then would move the pointer through the world,
     * which would move the subject again, for ever. */
    bool held;
} camera_subject;

typedef struct camera {
    camera_mode mode;
    box frame;     /* What the view keeps within. It holds the map. */
    box covered;   /* The share of the view that panels hide, at each of its sides. */
    double aspect; /* Width over height. */
    vec centre, velocity;
    double height;       /* How many world units the view shows from top to bottom. */
    vec previous_centre; /* The centre and height of one tick ago, to blend from. */
    double previous_height;
    double zoom, wanted_zoom; /* The view's height at rest, divided by the normal height. */
    vec zoom_anchor;          /* The point that stays put while a free camera zooms. */
    vec pace;                 /* The subject's velocity, smoothed. */
    double widening;          /* The share by which the view has grown because of speed. */
} camera;

camera camera_create(box frame, double aspect, camera_subject subject);
void camera_tick(camera *camera, camera_subject subject, double dt);

/* Cuts to the subject if it has jumped out of sight. One that is still in view is followed as
 * usual. */
void camera_catch_up(camera *camera, camera_subject subject);

/* Cuts to the subject, at normal zoom. */
void camera_cut_to(camera *camera, camera_subject subject);

/* Follows the subject again, and closes in if the view is too far away to drive by. */
void camera_return_to_drive(camera *camera);

void camera_fix(camera *camera, vec centre, double height);

/* Fixes it as near to `centre` as the player could bring a view of that height. */
void camera_fix_inside_map(camera *camera, vec centre, double height);

/* Lets the view go far enough past the map's edges to bring them out from under the panels. A view
 * that shows the subject moves there at once. */
void camera_allow_for_panels(camera *camera, box covered, camera_subject subject);

void camera_pan(camera *camera, vec offset);

/* The limits of `zoom`. */
#define CAMERA_CLOSEST_ZOOM (1.0 / 8)
double camera_furthest_zoom(const camera *camera);

/* Positive steps zoom in, up to 8 times. Negative steps zoom out, until the whole map shows. */
void camera_zoom(camera *camera, double steps, vec anchor);

/* Zooms at once, about the middle of the view and within the same limits. */
void camera_set_zoom(camera *camera, double zoom);

/* `blend` is the share of a tick that has passed since the last one. */
viewport camera_viewport(const camera *camera, double blend, int width, int height);

#endif
