/* clearance.h: measures how far every texel of air is from the nearest border, which is the
 * ground's contour or the map's frame.
 *
 * Positions are in texels, and the texel (x, y) has its centre at (x + 0.5, y + 0.5). */
#ifndef SCREE_CLEARANCE_H
#define SCREE_CLEARANCE_H

#include "terrain/terrain.h"

/* Distances and offsets are stored as whole numbers, with this many steps to a texel. They fit in
 * 16 bits because no clearance is over 4,096 texels. */
enum { DISTANCE_STEPS = 16, OFFSET_STEPS = 7 };

typedef struct border_offset {
    int16_t x, y;
} border_offset;

/* The arrays have a margin of ground all round, so every texel has eight neighbours. */
typedef struct clearance {
    const scree_terrain *terrain;
    int width, height, stride;
    /* The distance is 0 in the ground. In the air it is right to within a third of a texel. */
    uint16_t *distances;
    border_offset *offsets; /* The offset from each texel to the nearest point of the border. */
    /* The indices of the air's texels, from the most clearance to the least. */
    int32_t *order;
    int air_count;
} clearance;

/* Borrows the terrain. Release `out` even on failure. */
scree_status clearance_measure(const scree_terrain *terrain, clearance *out);
void clearance_release(clearance *map);

static inline int clearance_index(const clearance *map, int x, int y) {
    return (y + 1) * map->stride + x + 1;
}
static inline size_t clearance_size(const clearance *map) {
    return (size_t)map->stride * (size_t)(map->height + 2);
}

/* The index of the texel that holds a point. A point outside the map gives a texel of the
 * margin. */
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

/* What to add to an index to reach one of its eight neighbours. Directions go anticlockwise from
 * the right, so the even ones share a side and the odd ones a corner. */
static inline int clearance_step(const clearance *map, int direction) {
    return (const int[]){1, 1, 0, -1, -1, -1, 0, 1}[direction & 7] +
           map->stride * (const int[]){0, 1, 1, 1, 0, -1, -1, -1}[direction & 7];
}

/* Finds the wall opposite a texel's nearest border. Of its neighbours' nearest border points, this
 * returns the one that is furthest from its own. */
vec clearance_other_border(const clearance *map, int index);

/* Slides `guess` along the true border to where it is nearest to `point`. */
vec clearance_refine(const clearance *map, vec point, vec guess);

#endif
