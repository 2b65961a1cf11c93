/* sdf_canvas.h: a world being generated, as signed distances that shapes are added to and carved
 * from.
 *
 * Lengths are in texels, and the texel (x, y) has its centre at (x + 0.5, y + 0.5). */
#ifndef SCREE_SDF_CANVAS_H
#define SCREE_SDF_CANVAS_H

#include "base/random.h"
#include "terrain/gen/recipe.h"
#include "terrain/layers.h"

enum {
    SKETCH_REACH = 12,  /* Depths saturate this far from a surface. */
    SKETCH_STEPS = 256, /* Of a stored depth, to a texel. */
};

typedef enum sketch_plane { PLANE_GROUND, PLANE_WALL, PLANES } sketch_plane;

typedef struct sketch {
    const recipe *recipe;
    int width, height;
    double difficulty;
    uint64_t seed;
    random_stream random;
    int16_t *planes[PLANES]; /* Depths: positive inside. */
    double *road;            /* The course's height over each column's centre. */
    uint8_t *zones;          /* For each column; each kind has its own meanings. */
    double datum;            /* A height that a kind's materials go by, such as the street's. */
    layout layout;           /* The spawn and the flags, in world units. */
} sketch;

/* A point on the spine of a tapering shape. */
typedef struct joint {
    vec at;
    double radius;
} joint;

typedef enum sketch_mode { SKETCH_ADD, SKETCH_CARVE } sketch_mode;

/* All air. Release it even on failure. */
scree_status sketch_create(const recipe *recipe, sketch *out);
void sketch_release(sketch *sketch);

static inline int16_t *sketch_at(const sketch *sketch, sketch_plane plane, int x, int y) {
    return &sketch->planes[plane][(size_t)y * (size_t)sketch->width + (size_t)x];
}

/* Outside the sketch its edge repeats. */
static inline double sketch_depth(const sketch *sketch, sketch_plane plane, int x, int y) {
    return *sketch_at(sketch, plane, clamp_int(x, 0, sketch->width - 1),
                      clamp_int(y, 0, sketch->height - 1)) /
           (double)SKETCH_STEPS;
}

static inline void sketch_set(sketch *sketch, sketch_plane plane, int x, int y, double depth) {
    *sketch_at(sketch, plane, x, y) =
        (int16_t)floor_int(clamp(depth, -SKETCH_REACH, SKETCH_REACH) * SKETCH_STEPS);
}

static inline double sketch_roll(sketch *sketch, double low, double high) {
    return random_between(&sketch->random, low, high);
}

static inline double sketch_road(const sketch *sketch, double x) {
    return sketch->road[clamp_int(floor_int(x), 0, sketch->width - 1)];
}

/* The part of the sketch that a shape within `bounds` can affect. */
rect sketch_reach(const sketch *sketch, box bounds);

/* How far a texel's centre is under the road. */
double sketch_under_road(const sketch *sketch, int x, int y);

/* The depth in the union of two shapes, with a fillet of about `blend`. */
double sketch_union(double a, double b, double blend);

/* Makes ground of everything under the road. */
void sketch_fill_under_road(sketch *sketch);

void sketch_limb(sketch *sketch, sketch_plane plane, sketch_mode mode, joint from, joint to,
                 double blend);
void sketch_box(sketch *sketch, sketch_plane plane, sketch_mode mode, box shape);

/* Copies the ground within `bounds` to the wall, so that what is then carved has a back. */
void sketch_back(sketch *sketch, box bounds);

/* Makes every surface craggy, but for the road. */
void sketch_roughen(sketch *sketch, double amount);

#endif
