/* backdrop.h: the sky and the ridges behind the ground, and where each is on the screen.
 *
 * Picture 0 is the sky, and the ridges follow with the furthest first. The pictures are stacked
 * in one texture, which is painted for one size of view. In a view of another size it is
 * stretched. */
#ifndef SCREE_BACKDROP_H
#define SCREE_BACKDROP_H

#include "render/backdrop_paint.h"
#include "render/gl.h"
#include "render/viewport.h"
#include "terrain/terrain.h"

enum {
    BACKDROP_PICTURES = 1 + THEME_MAX_RIDGES,
    BACKDROP_CLEAR = BACKDROP_PICTURES, /* This index stands for a picture that shows nothing. */
};

/* The rows are counted from the bottom of a picture, or of the screen. */
typedef struct skyline {
    int opaque_below; /* Every row under this one hides what is behind. */
    int clear_from;   /* No row from this one up shows anything. */
} skyline;

typedef struct backdrop_picture {
    int first_row, rows; /* Its rows in the texture. The last row of a ridge is clear. */
    skyline *columns;    /* One for each column of the texture. The sky has none. */
    /* `scroll` is the picture's column at the left of the screen, and `bottom` is the row of the
     * screen on which its first row lies. */
    int scroll, bottom;
} backdrop_picture;

/* So many texels are shown in so many pixels. If both are zero, nothing is stretched. */
typedef struct backdrop_stretch {
    int texels, pixels;
} backdrop_stretch;

/* Zero-initialise. */
typedef struct backdrop {
    GLuint texture;
    int width, height;           /* The texture's size. */
    int view_width, view_height; /* The size of the view that it is painted for. */
    bool is_city;                /* Towers take the place of the nearer ridges. */
    int painted_rows;            /* The texture is painted from the bottom up to this row. */
    backdrop_picture pictures[BACKDROP_PICTURES];
    int picture_count;
    twinkles painted_twinkles; /* These are in texels. */
    twinkles twinkles;         /* These are in the pixels of the view that it is placed for. */
    backdrop_stretch across, up;
} backdrop;

/* Makes an unpainted backdrop for a view of this size, and binds its texture to the active unit.
 * Release it even if this fails. */
scree_status backdrop_init(backdrop *backdrop, const theme *theme, const viewport *view,
                           bool is_city);

/* Paints more rows, until all are done or about `most_pixels` pixels have been read or written.
 * It may bind the texture to the active unit. */
scree_status backdrop_paint(backdrop *backdrop, const theme *theme, int64_t most_pixels);

bool backdrop_is_painted(const backdrop *backdrop);

/* Whether the backdrop is painted, and is not too small to be stretched over this view. */
bool backdrop_can_cover(const backdrop *backdrop, const viewport *view);

/* Moves the ridges and stretches the pictures to suit a view that the backdrop can cover. */
void backdrop_place(backdrop *backdrop, const theme *theme, const scree_terrain *terrain,
                    const viewport *view);

void backdrop_release(backdrop *backdrop);

/* Returns the bounds of a ridge's skyline over the screen's columns from `x0` up to `x1`. */
skyline backdrop_skyline(const backdrop *backdrop, int index, int x0, int x1);

/* Returns how far across and up the texture one pixel of the view is. */
vec backdrop_step(const backdrop *backdrop);

/* Whether a picture can be copied as it is to the screen's rows from `y` up. Below its picture a
 * ridge repeats its bottom row, which a plain copy cannot do. */
bool backdrop_is_plain_from(const backdrop *backdrop, int index, int y);

/* Describes a picture to the shader. The first two numbers are its offset in the texture, and
 * the other two are the least and the greatest v that belong to it. */
void backdrop_describe(const backdrop *backdrop, int index, float description[4]);

#endif
