/* theme.h: the pictures and colours that the terrain pass paints with. */
#ifndef SCREE_THEME_H
#define SCREE_THEME_H

#include "base/picture.h"
#include "base/status.h"

#include <stdbool.h>

enum { THEME_MAX_SKY_STOPS = 8, THEME_MAX_RIDGES = 3, THEME_MAX_PICTURE_SIDE = 8192 };

/* Places and sizes on the screen are shares of its height, from the bottom, unless noted. */

typedef struct sky_stop {
    double at;
    colour tint;
} sky_stop;

typedef struct theme_sky {
    sky_stop stops[THEME_MAX_SKY_STOPS]; /* Rising; at least one. */
    int stop_count;
    double stars;    /* How many in a square of the screen's height. */
    picture clouds;  /* Optional; stretched over the screen. */
    picture planet;  /* Optional. */
    double planet_x; /* A share of the width. */
    double planet_y, planet_height;
} theme_sky;

typedef struct theme_ridge {
    picture strip; /* Tiles sideways. Its bottom row is opaque, and continues downwards. */
    double top, height;
    double parallax; /* Its speed as a share of the ground's. */
} theme_ridge;

typedef struct theme {
    theme_sky sky;
    theme_ridge ridges[THEME_MAX_RIDGES]; /* Furthest first; at least one. */
    int ridge_count;

    picture ground;     /* Tiles. */
    double ground_size; /* World units across one repeat. */
    bool soft_ground;   /* It has no detail finer than two texels, so it needs no filter unless
                           enlarged. */
    colour deep;        /* Multiplies the ground far from the surface. */

    picture crust; /* Tiles. Alpha is how far the crust reaches in: roots are its high lines. */
    double crust_size, crust_thickness; /* World units. */
    colour sunlit, shaded;              /* Multiply the crust on tops and on undersides. */
    colour rim;                         /* The outermost line of a sunlit edge. */

    struct {
        colour dust, dirt, crust;
    } particles; /* What a game throws up from this ground. The terrain pass does not use them. */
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

/* Frees the theme's pictures, and zeroes it. */
void theme_release(theme *released);

#endif
