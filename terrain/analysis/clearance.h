/* clearance.h: how far every texel of air is from the border of the air: the contour, or the frame.
 *
 * Positions are in texels, and the texel (x, y) has its centre at (x + 0.5, y + 0.5). */
#ifndef SCREE_CLEARANCE_H
#define SCREE_CLEARANCE_H

#include "terrain/terrain.h"

enum { DISTANCE_STEPS = 16, OFFSET_STEPS = 7 }; /* To a texel. No clearance is over 4,096. */

typedef struct border_offset {
    int16_t x, y;
} border_offset;

/* The arrays have a margin of ground all round, so every texel has eight neighbours. */
typedef struct clearance {
    const scree_terrain *terrain;
    int width, height, stride;
    uint16_t *distances;    /* 0 in the ground; within a third of a texel in the air. */
    border_offset *offsets; /* To the nearest point of the border. */
    int32_t *order;         /* The indices of the air, most open first. */
    int air_count;
} clearance;

/* Borrows the terrain. Release it even on failure. */
scree_status clearance_measure(const scree_terrain *terrain, clearance *out);
void clearance_release(clearance *map);

static inline int clearance_index(const clearance *map, int x, int y) {
    return (y + 1) * map->stride + x + 1;
}
static inline size_t clearance_size(const clearance *map) {
    return (size_t)map->stride * (size_t)(map->height + 2);
}

/* Outside the map it is an index of the margin. */
static inline int clearance_index_at(const clearance *map, vec point) {
    return clearance_index(map, clamp_int(floor_int(point.x), -1, map->width),
                           clamp_int(floor_int(point.y), -1, map->height));
}

static inline vec clearance_centre(const clearance *map, int index) {
    const int row = index / map->stride;
    return (vec){index - row * map->stride - 0.5, row - 0.5};
}

static inline double clearance_at(const clearance *map, int index) {
    return map->distances[index] / (double)DISTANCE_STEPS;
}

static inline vec clearance_border(const clearance *map, int index) {
    return vec_along(clearance_centre(map, index),
                     (vec){map->offsets[index].x, map->offsets[index].y}, 1.0 / OFFSET_STEPS);
}

/* The step to a neighbour, anticlockwise from the right: the even ones share a side. */
static inline int clearance_step(const clearance *map, int direction) {
    return (const int[]){1, 1, 0, -1, -1, -1, 0, 1}[direction & 7] +
           map->stride * (const int[]){0, 1, 1, 1, 0, -1, -1, -1}[direction & 7];
}

/* The nearest border of a texel's neighbours that is furthest round from its own. */
vec clearance_other_border(const clearance *map, int index);

/* Slides `guess` along the true border to where it is nearest to `point`. */
vec clearance_refine(const clearance *map, vec point, vec guess);

#endif
