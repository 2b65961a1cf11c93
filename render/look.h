/* look.h: the pictures and colours that the terrain pass paints with. */
#ifndef SCREE_LOOK_H
#define SCREE_LOOK_H

#include "base/picture.h"

#include <stdbool.h>
#include <stdlib.h>

enum { LOOK_MAX_SKY_STOPS = 8, LOOK_MAX_RIDGES = 3 };

/* Places and sizes on the screen are shares of its height, from the bottom, unless noted. */

typedef struct sky_stop {
    double at;
    colour tint;
} sky_stop;

typedef struct sky_look {
    sky_stop stops[LOOK_MAX_SKY_STOPS]; /* Rising; at least one. */
    int stop_count;
    double stars;    /* How many in a square of the screen's height. */
    picture clouds;  /* Optional; stretched over the screen. */
    picture planet;  /* Optional. */
    double planet_x; /* A share of the width. */
    double planet_y, planet_height;
} sky_look;

typedef struct ridge_look {
    picture strip; /* Tiles sideways. Its bottom row is opaque, and continues downwards. */
    double top, height;
    double parallax; /* Its speed as a share of the ground's. */
} ridge_look;

typedef struct look {
    sky_look sky;
    ridge_look ridges[LOOK_MAX_RIDGES]; /* Furthest first; at least one. */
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
} look;

/* Frees its pictures. */
static inline void look_release(const look *released) {
    free(released->sky.clouds.rgba);
    free(released->sky.planet.rgba);
    for (int i = 0; i < LOOK_MAX_RIDGES; i++) {
        free(released->ridges[i].strip.rgba);
    }
    free(released->ground.rgba);
    free(released->crust.rgba);
}

#endif
