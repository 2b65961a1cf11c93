/* tile_features.h: finds what may show in each tile of the screen. It errs only towards too much.
 */
#ifndef SCREE_TILE_FEATURES_H
#define SCREE_TILE_FEATURES_H

#include "render/tiles.h"

enum {
    HAS_AIR = 1,
    HAS_GROUND = 2,
    HAS_CRUST = 4,
    HAS_EDGE = 8,
    HAS_STAR = 16,
    /* These two are about what lies behind the air. */
    HAS_WALL = 32,
    HAS_OPENING = 64,
    HAS_SCORCH = 128,
    /* Shifted by a material's index: it shows somewhere; somewhere it does not cover. */
    HAS_MATERIAL = 1 << 8,
    HAS_GAP = 1 << 16,
    HAS_LIGHT = 1 << 24, /* From the surface. */
};

/* Fills the tiling's `contents`, which must have room, with those flags. */
void tile_features_mark(tiling *tiling, const terrain_pages *pages, const materials *materials,
                        const backdrop *backdrop, const viewport *view, tile_limits limits);

#endif
