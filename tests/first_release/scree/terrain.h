/* scree/terrain.h: a deformable 2D terrain: a map of densities, and the smooth field that they
 * make.
 *
 * x runs right and y up, in world units from the map's bottom-left corner. The texel in column i
 * and row j has its centre at ((i + 0.5) * texel_size, (j + 0.5) * texel_size). The field is the
 * uniform cubic B-spline of the texels over 255, with the edge texels repeated outside the map.
 * Ground is where it is at least 0.5.
 *
 * Structs that start with a `size` can grow. Start from their default, and the library will know
 * which fields your program was built with.
 *
 * Ownership: you destroy what you create. Colliders and renderers borrow their terrain, so destroy
 * them first. Nothing keeps a pointer that is passed to it unless its comment says so.
 *
 * Threads: there is no global state. Calls that take a const terrain, and its colliders and
 * renderers, may run at the same time as each other, but not at the same time as a call that
 * changes it. */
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

typedef struct scree_vec {
    double x, y;
} scree_vec;

/* In texels, from the bottom-left one. */
typedef struct scree_rect {
    int x, y, width, height;
} scree_rect;

typedef struct scree_terrain_def {
    size_t size;
    int width, height; /* Texels: up to 65,536 a side, and 2^26 in all. */
    double texel_size; /* World units, from 4 to 128. */
} scree_terrain_def;

static inline scree_terrain_def scree_terrain_def_default(void) {
    const scree_terrain_def def = {sizeof(scree_terrain_def), 256, 128, 32};
    return def;
}

/* All air. `*made` is NULL after a failure. */
SCREE_API scree_status scree_terrain_create(const scree_terrain_def *def, scree_terrain **made);

/* NULL is harmless. */
SCREE_API void scree_terrain_destroy(scree_terrain *terrain);

/* Fills in the definition that it was made from. Start `info` from the default. */
SCREE_API scree_status scree_terrain_info(const scree_terrain *terrain, scree_terrain_def *info);

/* The rectangle must lie within the map. `texels` points at its bottom row, and `stride` is the
 * step in bytes to the row above: negative for an image that is stored top row first. */
SCREE_API scree_status scree_terrain_read(const scree_terrain *terrain, scree_rect area,
                                          uint8_t *texels, ptrdiff_t stride);
SCREE_API scree_status scree_terrain_write(scree_terrain *terrain, scree_rect area,
                                           const uint8_t *texels, ptrdiff_t stride);

/* The field, from 0 to 1. */
SCREE_API scree_status scree_terrain_sample(const scree_terrain *terrain, scree_vec point,
                                            double *density);

typedef struct scree_hit {
    bool hit;
    scree_vec point;  /* The ray's end if it hit nothing. */
    scree_vec normal; /* Out of the ground; zero if it hit nothing. */
} scree_hit;

/* The first ground on the way. A ray that starts in the ground hits there. Here and everywhere,
 * coordinates must be within 10,000,000 units of the origin. */
SCREE_API scree_status scree_terrain_raycast(const scree_terrain *terrain, scree_vec from,
                                             scree_vec to, scree_hit *hit);

typedef enum scree_brush_mode {
    SCREE_DIG,
    SCREE_FILL,
    SCREE_BLAST /* Digs a disc at `from`, scorches its rim and leaves a back wall. */
} scree_brush_mode;

/* A capsule. */
typedef struct scree_brush_def {
    size_t size;
    int mode; /* A scree_brush_mode. */
    scree_vec from, to;
    double radius;
} scree_brush_def;

static inline scree_brush_def scree_brush_def_default(void) {
    const scree_brush_def def = {sizeof(scree_brush_def), SCREE_DIG, {0, 0}, {0, 0}, 64};
    return def;
}

/* Repeating a stroke changes nothing. */
SCREE_API scree_status scree_terrain_brush(scree_terrain *terrain, const scree_brush_def *brush);

/* A number that rises whenever a texel of `area` really changes, and perhaps when one within 32 of
 * it does. NULL is the whole map. Colliders and renderers poll this, so edits need no announcing.
 */
SCREE_API scree_status scree_terrain_revision(const scree_terrain *terrain, const scree_rect *area,
                                              uint64_t *revision);

#ifdef __cplusplus
}
#endif

#endif
