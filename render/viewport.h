/* viewport.h: what part of the world a framebuffer shows. */
#ifndef SCREE_VIEWPORT_H
#define SCREE_VIEWPORT_H

#include "base/geometry.h"

#define NORMAL_VIEW_HEIGHT 720.0

typedef struct viewport {
    vec centre;
    double height_units;
    int width, height; /* The framebuffer's size, in pixels. */
} viewport;

static inline double viewport_units_per_pixel(const viewport *view) {
    return view->height_units / view->height;
}

/* Pixels count from the bottom-left corner, as gl_FragCoord does. */
static inline vec viewport_to_world(const viewport *view, vec pixel) {
    const vec middle = {view->width / 2.0, view->height / 2.0};
    return vec_along(view->centre, vec_sub(pixel, middle), viewport_units_per_pixel(view));
}

/* A pointer's pixels count from the top-left corner. */
static inline vec viewport_from_pointer(const viewport *view, vec pointer) {
    return viewport_to_world(view, (vec){pointer.x, view->height - pointer.y});
}

static inline vec viewport_to_pixel(const viewport *view, vec point) {
    const vec middle = {view->width / 2.0, view->height / 2.0};
    return vec_along(middle, vec_sub(point, view->centre), 1 / viewport_units_per_pixel(view));
}

static inline box viewport_bounds(const viewport *view) {
    return box_around(viewport_to_world(view, (vec){0, 0}),
                      viewport_to_world(view, (vec){view->width, view->height}), 0);
}

/* Returns how much of what `view` shows is also shown by `other`, from 0 to 1. */
static inline double viewport_share_seen(const viewport *view, const viewport *other) {
    if (other->height == 0) {
        return 0;
    }
    const box own = viewport_bounds(view), theirs = viewport_bounds(other);
    const double across = fmin(own.x1, theirs.x1) - fmax(own.x0, theirs.x0);
    const double up = fmin(own.y1, theirs.y1) - fmax(own.y0, theirs.y0);
    return across > 0 && up > 0 ? across * up / ((own.x1 - own.x0) * (own.y1 - own.y0)) : 0;
}

#endif
