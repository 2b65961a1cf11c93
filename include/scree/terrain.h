/* scree/terrain.h: a deformable 2D terrain: a map of densities, and the smooth field that they
 * make.
 *
 * Lengths are in your own units, such as pixels or metres. x runs right and y up from the map's
 * bottom-left corner, or, with `y_down`, down from its top-left one. Angles are radians from the x
 * axis towards the y axis. The texel in column i and row j has its centre at
 * ((i + 0.5) * texel_size, (j + 0.5) * texel_size). The field is the uniform cubic B-spline of the
 * texels over 255, and ground is where it is at least 0.5. scree_edge says what lies outside the
 * map.
 *
 * A struct that starts with a `size` may gain fields in later releases. Initialise it with its
 * _default function, so that the library knows which fields your program was built with.
 *
 * Ownership: you destroy what you create. Colliders and renderers borrow their terrain, so destroy
 * them first. Nothing keeps a pointer that is passed to it unless its comment says so.
 *
 * Threads: there is no global state. Calls that take a const terrain, and its colliders and
 * renderers, may run at the same time as each other, but not at the same time as a call that
 * changes it. scree/state.h has one more rule, for snapshots. */
#ifndef SCREE_PUBLIC_TERRAIN_H
#define SCREE_PUBLIC_TERRAIN_H

#include <scree/status.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct scree_terrain scree_terrain;
typedef struct scree_piece scree_piece;

typedef struct scree_vec {
    double x, y;
} scree_vec;

typedef struct scree_pose {
    scree_vec position;
    double angle;
} scree_pose;

/* An image is 8-bit RGBA, not premultiplied, with its top row first. Its pixels are copied. */
typedef struct scree_image {
    int width, height;
    const uint8_t *rgba;
} scree_image;

/* A rectangle of texels. Columns and rows count from the texel at the origin. */
typedef struct scree_rect {
    int x, y, width, height;
} scree_rect;

/* What lies beyond one side of the map. Nothing there can be edited. Past a corner, a wall on
 * either side wins, so walls go on for ever; failing that, an open side wins. */
typedef enum scree_edge {
    /* The edge texels repeat. That ground is drawn and queries meet it, but it has no outline, so
     * bodies fall through it. Choose this only if you keep bodies inside the map yourself. */
    SCREE_EDGE_REPEAT,
    SCREE_EDGE_OPEN, /* Air, for the picture, queries, outlines and colliders alike. */
    SCREE_EDGE_WALL  /* Solid ground, for all of them. */
} scree_edge;

typedef struct scree_terrain_def {
    size_t size;
    int width, height; /* In texels. Each may be up to 65,536, and their product up to 2^26. */
    double texel_size; /* The side of a texel in your units, from 0.0001 to 10,000. */
    bool y_down;
    /* Each is a scree_edge. The top is the side that is drawn uppermost, whichever way y runs. */
    int left_edge, right_edge, bottom_edge, top_edge;
    /* The side of a texel in world units, from 4 to 128. Those are the sandbox's units, in which
     * its buggy is 125 long. They measure whatever has a size of its own: water and loose ground
     * gain 1,200 of them a second in each second of a fall, and daylight spills a fixed number of
     * them into a cave. If this is 0, it is `texel_size`, brought within that range. */
    double world_texel_size;
} scree_terrain_def;

static inline scree_terrain_def scree_terrain_def_default(void) {
    const scree_terrain_def def = {sizeof(scree_terrain_def),
                                   256,
                                   128,
                                   32,
                                   false,
                                   SCREE_EDGE_REPEAT,
                                   SCREE_EDGE_REPEAT,
                                   SCREE_EDGE_REPEAT,
                                   SCREE_EDGE_REPEAT,
                                   0};
    return def;
}

/* Creates a terrain that is all air. `*made` is NULL after a failure. */
SCREE_API scree_status scree_terrain_create(const scree_terrain_def *def, scree_terrain **made);

/* Passing NULL does nothing. */
SCREE_API void scree_terrain_destroy(scree_terrain *terrain);

/* Fills in a definition that would create a terrain with the same size, units and edges.
 * Initialise `info` with scree_terrain_def_default first. */
SCREE_API scree_status scree_terrain_info(const scree_terrain *terrain, scree_terrain_def *info);

/* These two copy densities out of and into a rectangle, which must lie within the map. `texels`
 * points at row `area.y`, and `stride` is the step in bytes to row `area.y + 1`. So if y runs up,
 * the stride is negative for an image that is stored top row first. scree/state.h reads and writes
 * the other channels, and saves them all at once. */
SCREE_API scree_status scree_terrain_read(const scree_terrain *terrain, scree_rect area,
                                          uint8_t *texels, ptrdiff_t stride);
SCREE_API scree_status scree_terrain_write(scree_terrain *terrain, scree_rect area,
                                           const uint8_t *texels, ptrdiff_t stride);

/* Gives the value of the field at a point, from 0 to 1. */
SCREE_API scree_status scree_terrain_sample(const scree_terrain *terrain, scree_vec point,
                                            double *density);

typedef struct scree_hit {
    bool hit;
    scree_vec point;  /* This is the ray's end if it hit nothing. */
    scree_vec normal; /* This points out of the ground, and is zero if the ray hit nothing. */
} scree_hit;

/* Finds the first ground on the way from `from` to `to`. A ray that starts in the ground hits at
 * its start, and its normal is that of the nearest surface, which is the shortest way out. (On a
 * map with no surface it points back along the ray.) In this and every other call, coordinates must
 * be within 10,000,000 world units of the origin. */
SCREE_API scree_status scree_terrain_raycast(const scree_terrain *terrain, scree_vec from,
                                             scree_vec to, scree_hit *hit);

typedef enum scree_brush_mode {
    SCREE_DIG,
    SCREE_FILL,
    SCREE_BLAST /* Digs a disc at `from`, scorches its rim and leaves a back wall if enclosed. */
} scree_brush_mode;

#define SCREE_NO_MATERIAL (-1) /* Plain ground. scree/paint.h adds the materials. */

/* A stroke of the brush covers every point within `radius` of the line from `from` to `to`. */
typedef struct scree_brush_def {
    size_t size;
    int mode; /* This is a scree_brush_mode. */
    scree_vec from, to;
    double radius;
    /* Lets a dig or a blast remove bedrock, and a fill with a material replace it. */
    bool cuts_bedrock;
    /* A dig leaves a back wall wherever the hole is enclosed, as in a cave or a shaft, and takes
     * away the wall that it opens to the sky. Otherwise a dig leaves the wall alone. */
    bool leaves_wall;
    /* A fill turns all that it covers into this material, older ground included. With
     * SCREE_NO_MATERIAL it leaves the materials' masks as they are. */
    int material;
} scree_brush_def;

static inline scree_brush_def scree_brush_def_default(void) {
    const scree_brush_def def = {
        sizeof(scree_brush_def), SCREE_DIG, {0, 0}, {0, 0}, 64, false, false, SCREE_NO_MATERIAL};
    return def;
}

/* Applies one stroke of a brush. Repeating a stroke changes nothing. Ground that a fill adds looks
 * new: it has no scorch and no artwork. */
SCREE_API scree_status scree_terrain_brush(scree_terrain *terrain, const scree_brush_def *brush);

/* Gives a number that rises whenever a texel of `area` really changes. It may also rise when a
 * texel within 32 texels of the area changes. That follows the density, the back wall and the
 * scorch. A NULL area means the whole map, with its artwork, materials and water too. Colliders and
 * renderers poll this number, so you need not tell them about edits. */
SCREE_API scree_status scree_terrain_revision(const scree_terrain *terrain, const scree_rect *area,
                                              uint64_t *revision);

#ifdef __cplusplus
}
#endif

#endif
