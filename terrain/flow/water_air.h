/* water_air.h: finds the stretches of air along the line through a column's texel centres.
 *
 * Heights are in texels, and are those at which the field crosses its threshold. */
#ifndef SCREE_WATER_AIR_H
#define SCREE_WATER_AIR_H

#include "terrain/flow/water_store.h"

typedef struct air_gap {
    double floor, ceiling;
} air_gap;

/* Finds the lowest stretch of air that ends above `bottom` and starts below `top`. */
bool water_find_air(const scree_terrain *terrain, int x, double bottom, double top, air_gap *found);

/* The texels that the spans of a strip, and their dry neighbours, depend on. */
rect water_strip_ground(int strip, shelf_header header);

/* A hash of those, which changes when they do. */
uint64_t water_ground_print(const scree_terrain *terrain, int strip, shelf_header header);

static inline bool water_floor_is_open(const scree_terrain *terrain) {
    return terrain->layout.open_floor || terrain->density->edges.bottom == GRID_EMPTY;
}

#endif
