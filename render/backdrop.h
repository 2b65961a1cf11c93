/* backdrop.h: what lies behind the ground: where each layer is, and which show in a given place.
 *
 * Layer 0 is the sky and the ridges follow, furthest first. Their plates are stacked in one
 * texture, painted again only when the viewport changes size. */
#ifndef SCREE_BACKDROP_H
#define SCREE_BACKDROP_H

#include "render/backdrop_paint.h"
#include "render/gl.h"
#include "render/viewport.h"
#include "terrain/terrain.h"

enum {
    BACKDROP_PICTURES = 1 + THEME_MAX_RIDGES,
    BACKDROP_CLEAR = BACKDROP_PICTURES, /* Stands for a layer that shows nothing. */
};

/* Rows, counted from the bottom of a pixels or of the screen. */
typedef struct skyline {
    int opaque_below; /* Every row under this one hides what is behind. */
    int clear_from;   /* No row from this one up shows anything. */
} skyline;

typedef struct backdrop_picture {
    int first_row, rows; /* In the texture. The last row of a ridge is clear. */
    skyline *columns;    /* One for each column of the texture; NULL for the sky. */
    int scroll, bottom;  /* The column at the screen's left; the screen row of the first row. */
} backdrop_picture;

/* Zero-initialise. */
typedef struct backdrop {
    GLuint texture;
    int width, height;           /* Of the texture. */
    int view_width, view_height; /* That it was painted for. */
    backdrop_picture pictures[BACKDROP_PICTURES];
    int picture_count;
    twinkles twinkles;
} backdrop;

/* Moves the pictures for this view. May bind the texture to the active unit. */
scree_status backdrop_update(backdrop *backdrop, const theme *theme, const scree_terrain *terrain,
                             const viewport *view);

void backdrop_release(backdrop *backdrop);

/* The bounds of a ridge's skyline over the screen columns from `x0` up to `x1`. */
skyline backdrop_skyline(const backdrop *backdrop, int index, int x0, int x1);

/* The shader's description of a layer: texture offset, then the range of v to keep within. */
void backdrop_describe(const backdrop *backdrop, int index, float description[4]);

#endif
