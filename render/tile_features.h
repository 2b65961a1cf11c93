/* tile_features.h: finds what may show in each tile of the screen.
 *
 * It may report something that turns out not to show, but it never misses something that does. */
#ifndef SCREE_TILE_FEATURES_H
#define SCREE_TILE_FEATURES_H

#include "base/array.h"
#include "render/backdrop.h"
#include "render/light/light_sheet.h"
#include "render/materials.h"

/* The flags that describe a tile's contents. */
enum {
    HAS_AIR = 1 << 0,
    HAS_GROUND = 1 << 1,
    HAS_CRUST = 1 << 2,
    HAS_EDGE = 1 << 3,
    HAS_STAR = 1 << 4,
    HAS_WALL = 1 << 5,    /* The back wall lies behind some of the air. */
    HAS_OPENING = 1 << 6, /* The backdrop lies behind some of the air. */
    HAS_SCORCH = 1 << 7,
    HAS_SHADE = 1 << 8,        /* The light that it is shaded in is not plain daylight. */
    HAS_MOVING_LIGHT = 1 << 9, /* Such a light falls on what the colour pages show. */
    HAS_WATER = 1 << 10,
    HAS_UNEVEN_WATER = 1 << 11, /* Some of the tile is near the water's surface, or has foam. */
};

/* Above those flags lie two bytes, each with a bit for every material. */
enum { FIRST_MATERIAL_BIT = 16, FIRST_GAP_BIT = 24 };
_Static_assert(LAYERS_MAX <= 8, "a set of materials must fit in a byte");

/* The flag for a material that shows somewhere in the tile. */
static inline uint32_t has_material(int index) {
    return 1U << (FIRST_MATERIAL_BIT + index);
}

/* The flag for a material that leaves some of the tile uncovered. */
static inline uint32_t has_gap(int index) {
    return 1U << (FIRST_GAP_BIT + index);
}

/* These two return the materials that have those flags, with a bit for each. */
static inline uint8_t materials_present(uint32_t contents) {
    return (uint8_t)(contents >> FIRST_MATERIAL_BIT);
}

static inline uint8_t materials_with_gaps(uint32_t contents) {
    return (uint8_t)(contents >> FIRST_GAP_BIT);
}

/* The screen, cut into square tiles. */
typedef struct tile_grid {
    int size; /* The side of a tile, in pixels. */
    int columns, rows;
    ARRAY(uint32_t) contents; /* Each tile's flags, row by row from the bottom. */
} tile_grid;

/* How far from an outline each part of the shader has an effect. */
typedef struct tile_limits {
    /* The field matters for this many cells into the air, and into the ground. */
    double air_clearance, ground_clearance;
    /* The back wall's edge matters for this many cells inside its outline. */
    double wall_clearance;
    double solid_depth; /* No crust shows from this page depth on. */
    /* A tile takes in whatever lies within this many pixels of its pixels' centres. */
    double margin_pixels;
} tile_limits;

/* Sizes a grid for a picture, and clears its flags. Returns false when out of memory. */
bool tile_grid_begin(tile_grid *grid, int width, int height, int tile_pixels);

/* Each of these adds one kind of flag to a grid that has been begun for this view. */
void tile_features_mark_ground(tile_grid *screen, const terrain_pages *pages, const viewport *view,
                               tile_limits limits);
void tile_features_mark_materials(tile_grid *screen, const materials *materials,
                                  const viewport *view, double margin_pixels);
void tile_features_mark_light(tile_grid *screen, const light_sheet *sheet, const viewport *view,
                              uint32_t flag);
void tile_features_mark_water(tile_grid *screen, const light_sheet *water, const viewport *view);
void tile_features_mark_stars(tile_grid *screen, const backdrop *backdrop);

#endif
