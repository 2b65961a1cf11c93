/* light_cast.h: works out how much of one light reaches each cell round it.
 *
 * The light is swept outwards a column or a row at a time, and each cell takes what passed the two
 * before it. That blurs a shadow more the further it falls. The light then soaks a little way into
 * the ground that it met, but never comes out again. */
#ifndef SCREE_LIGHT_CAST_H
#define SCREE_LIGHT_CAST_H

#include "base/array.h"
#include "render/light/light.h"
#include "terrain/terrain.h"

/* Zero-initialise. Its memory is used again from one light to the next. */
typedef struct light_cast {
    rect cells;
    ARRAY(float) shares; /* From 0 to 1 for each cell, with the bottom row first. */
    ARRAY(uint8_t) ground, texels;
    ARRAY(float) fronts;
} light_cast;

/* Returns the side of the cells that lights are cast in, which is the texel size times a power of
 * two. */
double light_cast_cell_size(const scree_terrain *terrain, double pixel);

/* Returns the part of the world that a light can reach. */
box light_cast_bounds(const light *source);

/* Casts a light onto at least those of the cells `wanted` that it reaches. A cell's share does not
 * depend on which others are wanted. Returns false when out of memory. */
bool light_cast_run(light_cast *cast, const scree_terrain *terrain, const light *source,
                    double cell_size, rect wanted);

void light_cast_release(light_cast *cast);

#endif
