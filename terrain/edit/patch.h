/* patch.h: a plain copy of a rectangle of a grid, to work on and write back. */
#ifndef SCREE_PATCH_H
#define SCREE_PATCH_H

#include "terrain/terrain.h"

/* The holder frees `texels`. */
typedef struct patch {
    rect area;
    uint8_t *texels; /* Bottom row first. */
} patch;

/* All zeros. */
scree_status patch_create(rect area, patch *out);
scree_status patch_read(const grid *source, rect area, patch *out);

/* Writes it to one of the terrain's grids, and frees it. */
scree_status patch_commit(patch *finished, scree_terrain *terrain, grid *target);

/* (x, y) is in the grid's own coordinates, and within the area. */
static inline uint8_t *patch_at(const patch *from, int x, int y) {
    return from->texels + (size_t)(y - from->area.y0) * (size_t)rect_width(from->area) +
           (x - from->area.x0);
}

#endif
