/* theme.h: the pictures and colours that the terrain pass paints with, and their limits. */
#ifndef SCREE_THEME_H
#define SCREE_THEME_H

#include "base/picture.h"
#include "base/status.h"

#include <stdbool.h>

enum { THEME_MAX_SKY_STOPS = 8, THEME_MAX_RIDGES = 3, THEME_MAX_PICTURE_SIDE = 8192 };

/* Every theme that comes from a file has this `material_size`. */
#define THEME_MATERIAL_SIZE 512.0

#define THEME_USUAL_SHALLOW_WATER colour_hex(0x48d0dc, 1)
#define THEME_USUAL_DEEP_WATER colour_hex(0x123c80, 1)
#define THEME_USUAL_DARK colour_hex(0x5c5880, 1)

/* Unless noted, places and sizes on the screen are shares of its height, measured from the
 * bottom. */

typedef struct sky_stop {
    double at;
    colour tint;
} sky_stop;

typedef struct theme_sky {
    sky_stop stops[THEME_MAX_SKY_STOPS]; /* There is at least one, and they rise. */
    int stop_count;
    double stars;    /* The number of stars in a square as tall as the screen. */
    picture clouds;  /* This is optional, and is stretched over the screen. */
    picture planet;  /* This is optional. */
    double planet_x; /* This is a share of the screen's width. */
    double planet_y, planet_height;
} theme_sky;

typedef struct theme_ridge {
    /* The strip repeats sideways. Its bottom row is opaque, and continues downwards. */
    picture strip;
    double top, height;
    double parallax; /* Its speed as a share of the ground's. */
} theme_ridge;

typedef struct theme {
    theme_sky sky;
    theme_ridge ridges[THEME_MAX_RIDGES]; /* There is at least one; the furthest is first. */
    int ridge_count;

    picture ground;     /* This repeats in both directions. */
    double ground_size; /* The width of one repeat, in world units. */
    /* A soft picture has no detail finer than two texels, so it needs filtering only when it is
     * enlarged. */
    bool soft_ground;
    bool unbent; /* The ground's picture is neither bent nor banded. */
    colour deep; /* This multiplies the ground's colour far from the surface. */

    /* This repeats in both directions. Its alpha is how far the crust reaches into the ground,
     * so lines of high alpha become roots. */
    picture crust;
    double crust_size, crust_thickness; /* Both are in world units. */
    bool no_crust;
    colour sunlit, shaded; /* These multiply the crust's colour on tops and on undersides. */
    colour rim;            /* The colour of the outermost line of a sunlit edge. */

    /* These multiply everything where daylight reaches, and the wall and the sprites where it does
     * not. */
    colour daylight, dark;

    colour shallow_water, deep_water;

    double material_size; /* The width of one repeat of a material's picture. */

    /* The colours of what a game throws up from this ground. The pass does not use them. */
    struct {
        colour dust, dirt, crust;
    } particles;
} theme;

typedef struct theme_range {
    double least, most;
} theme_range;

typedef struct theme_ranges {
    theme_range sky_stop, stars, planet_place, planet_height;
    theme_range ridge_top, ridge_height, ridge_parallax;
    theme_range repeat_size; /* This limits both `ground_size` and `crust_size`. */
    theme_range crust_thickness;
} theme_ranges;

/* The values that a theme may hold, whether it comes from a file or from the library's host. */
extern const theme_ranges theme_limits;

/* Refuses a number that is outside one of those ranges. The message calls it `name`. */
scree_status theme_check_number(const char *name, double value, theme_range range);

scree_status theme_check_picture_size(int width, int height);

/* Refuses a stop of the sky's gradient that is not above the one before it. */
scree_status theme_check_stop_order(const theme_sky *sky, int index);

/* Copies the pictures too. Release the copy even after a failure. */
scree_status theme_copy(const theme *source, theme *copy);

/* Frees the theme's pictures, and zeroes it. */
void theme_release(theme *released);

#endif
