/* sdf_canvas.h: a world that is being generated, held as signed distances so that shapes can be
 * added and carved out.
 *
 * Lengths are in texels, and the texel (x, y) has its centre at (x + 0.5, y + 0.5). */
#ifndef SCREE_SDF_CANVAS_H
#define SCREE_SDF_CANVAS_H

#include "base/random.h"
#include "terrain/gen/recipe.h"
#include "terrain/layers.h"

enum {
    SDF_REACH = 12,  /* Depths are clamped to this many texels on either side of a surface. */
    SDF_STEPS = 256, /* A depth is stored as a whole number, with this many steps to a texel. */
};

typedef enum sdf_plane { PLANE_GROUND, PLANE_WALL, PLANES } sdf_plane;

typedef struct sdf_canvas {
    const recipe *recipe;
    int width, height;
    double difficulty;
    uint64_t seed;
    random_stream random;
    int16_t *planes[PLANES]; /* The depth of each texel, which is positive inside a shape. */
    double *road;            /* The course's height over each column's centre. */
    /* A label for each column, whose meaning is up to the kind of world. */
    uint8_t *zones;
    uint8_t *labels; /* The same for each texel, or NULL until `sdf_add_labels` is called. */
    /* A reference height for the rules that paint layers, such as the street's. */
    double datum;
    layout layout; /* The spawn and the flags, in world units. */
} sdf_canvas;

/* A point on the spine of a tapering shape. */
typedef struct spine_point {
    vec at;
    double radius;
} spine_point;

typedef enum sdf_mode { SDF_ADD, SDF_CARVE } sdf_mode;

/* Makes a canvas that is all air. Release it even on failure. */
scree_status sdf_create(const recipe *recipe, sdf_canvas *out);
void sdf_release(sdf_canvas *canvas);

static inline int16_t *sdf_at(const sdf_canvas *canvas, sdf_plane plane, int x, int y) {
    return &canvas->planes[plane][(size_t)y * (size_t)canvas->width + (size_t)x];
}

/* Returns a texel's depth. Outside the canvas, its edge repeats. */
static inline double sdf_depth(const sdf_canvas *canvas, sdf_plane plane, int x, int y) {
    return *sdf_at(canvas, plane, clamp_int(x, 0, canvas->width - 1),
                   clamp_int(y, 0, canvas->height - 1)) /
           (double)SDF_STEPS;
}

static inline void sdf_set(sdf_canvas *canvas, sdf_plane plane, int x, int y, double depth) {
    *sdf_at(canvas, plane, x, y) =
        (int16_t)floor_int(clamp(depth, -SDF_REACH, SDF_REACH) * SDF_STEPS);
}

static inline double sdf_random(sdf_canvas *canvas, double low, double high) {
    return random_between(&canvas->random, low, high);
}

static inline double sdf_road(const sdf_canvas *canvas, double x) {
    return canvas->road[clamp_int(floor_int(x), 0, canvas->width - 1)];
}

/* The part of the canvas that a shape within `bounds` can affect. */
rect sdf_reach(const sdf_canvas *canvas, box bounds);

/* How far a texel's centre is under the road. */
double sdf_under_road(const sdf_canvas *canvas, int x, int y);

/* Given a point's depths in two shapes, returns its depth in their union. The corner where they
 * meet is rounded over about `blend` texels. */
double sdf_union(double a, double b, double blend);

/* Makes ground of everything under the road. */
void sdf_fill_under_road(sdf_canvas *canvas);

void sdf_tapered_capsule(sdf_canvas *canvas, sdf_plane plane, sdf_mode mode, spine_point from,
                         spine_point to, double blend);
void sdf_box(sdf_canvas *canvas, sdf_plane plane, sdf_mode mode, box shape);

/* Gives every texel a label of 0. A label may change only near a surface. */
scree_status sdf_add_labels(sdf_canvas *canvas);

/* Sets some bits, and clears others, in the label of each texel that a box overlaps. */
void sdf_label(sdf_canvas *canvas, box area, int set, int cleared);

/* Copies the ground within `bounds` to the back wall, so that a hole carved there afterwards shows
 * wall and not sky. */
void sdf_copy_to_wall(sdf_canvas *canvas, box bounds);

/* Makes every surface craggy, except near the road. */
void sdf_roughen(sdf_canvas *canvas, double amount);

#endif
