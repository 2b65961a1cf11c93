/* falling.h: loose ground that is in the air.
 *
 * It is no part of the density, so nothing collides with it and no page is baked for it. Each texel
 * holds at most one parcel. One channel gives its amount, in 255ths of a texel, and another gives
 * its material and its age. A parcel moves by whole texels, but its age says exactly how far it has
 * fallen, so it gathers speed and can be drawn between texels. */
#ifndef SCREE_FALLING_H
#define SCREE_FALLING_H

#include "terrain/gravity.h"
#include "terrain/terrain.h"

#define SLIDE_STEP_SECONDS (1.0 / 30) /* Loose ground moves in steps of this length. */
#define FALLING_FIRST_SPEED 240.0     /* Units per second. */

/* A parcel goes round the last few ages for as long as it falls, and so gains no more speed. */
enum { FALLING_AGES = 32, FALLING_LAST_AGES = 4 };

/* These pack and unpack a texel of CHANNEL_FLIGHT. */
static inline uint8_t flight_of(int material, int age) {
    return (uint8_t)(material * FALLING_AGES + age);
}

static inline int flight_material(int flight) {
    return flight / FALLING_AGES;
}

static inline int flight_age(int flight) {
    return flight % FALLING_AGES;
}

static inline double falling_speed(double age) {
    return FALLING_FIRST_SPEED + WORLD_GRAVITY * age * SLIDE_STEP_SECONDS;
}

/* How many texels a parcel has fallen at an age, which is in steps. */
static inline double falling_texels(const scree_terrain *terrain, double age) {
    return falling_speed(age / 2) * age * SLIDE_STEP_SECONDS / terrain->texel_size;
}

typedef struct parcel {
    int column, first_row; /* The texel where it started, which stays the same as it falls. */
    int material;
    double age;  /* In steps. */
    double area; /* In square world units. */
    vec middle;
} parcel;

typedef void parcel_visitor(void *context, const parcel *found);

/* Visits each parcel in an area of texels. `steps` is the time since loose ground last moved, from
 * 0 to 1. */
void falling_visit(const scree_terrain *terrain, rect area, double steps, parcel_visitor *visit,
                   void *context);

#endif
