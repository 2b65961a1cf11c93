/* theme.h: the pictures and colours that the terrain pass paints with. */
#ifndef SCREE_THEME_H
#define SCREE_THEME_H

#include "base/picture.h"

#include <stdbool.h>
#include <stdlib.h>

enum { THEME_MAX_SKY_STOPS = 8, THEME_MAX_RIDGES = 3 };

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

/* Frees its pictures. */
static inline void theme_release(theme *released) {
    free(released->sky.clouds.rgba);
    free(released->sky.planet.rgba);
    for (int i = 0; i < THEME_MAX_RIDGES; i++) {
        free(released->ridges[i].strip.rgba);
    }
    free(released->ground.rgba);
    free(released->crust.rgba);
    *released = (theme){0};
}

#endif
