/* materials.h: what the GPU holds of the material layers: their pictures, and a window onto their
 * masks that works as window.h describes.
 *
 * All masks share one lattice, that of the finest, so the shader needs one coordinate for them all.
 * Nothing is allocated until a terrain has a material. */
#ifndef SCREE_MATERIALS_H
#define SCREE_MATERIALS_H

#include "render/terrain_pages.h"

#define MATERIAL_UNITS 512.0 /* Across one repeat of a picture. */

enum {
    MATERIAL_SIDE = 512, /* Of a picture, in pixels. */
    /* The shader's blend is 0 under the first mask value and 1 from the second, for any picture. */
    MASK_HIDDEN = 44,
    MASK_COVERING = 211,
};

typedef struct mask_page {
    /* A bit for each cell of a row: the material may show in it; it may not cover it. */
    uint32_t shows[PAGE_CELLS], has_gap[PAGE_CELLS];
    uint8_t values[PAGE_CELLS + 1][PAGE_CELLS + 1];
} mask_page;

typedef struct held_mask held_mask;

/* Zero-initialise. */
typedef struct materials {
    GLuint masks, pictures; /* Texture arrays. */
    held_mask *held;        /* One for each material. */

    uint8_t has_holes; /* A bit for each picture that has windows: pixels that are not opaque. */
    /* The rest describes the last update. */
    int count;
    double cell_size;
    rect in_view;
    upload_count uploads;
} materials;

/* These bind textures to the active unit. */
scree_status materials_update(materials *materials, const scree_terrain *terrain, bool guest,
                              const viewport *view);
scree_status materials_set_picture(materials *materials, int index, const uint8_t *rgba);

void materials_release(materials *materials);

/* One of `pages`. */
const mask_page *materials_page(const materials *materials, int index, int column, int row);

size_t materials_texture_bytes(const materials *materials);

#endif
