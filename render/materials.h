/* materials.h: what the GPU holds of the material layers, which is their pictures and the pages
 * of their masks that are around the camera. The masks wrap round as terrain_pages.h describes.
 *
 * Every mask is held at the resolution of the finest one, so the shader needs only one
 * coordinate for all of them. Nothing is allocated until it is needed. */
#ifndef SCREE_MATERIALS_H
#define SCREE_MATERIALS_H

#include "render/terrain_pages.h"

enum {
    /* Whatever its picture, a material is invisible where its mask is no more than the first of
     * these values, and covers everything from the second value up. */
    MASK_HIDDEN = 44,
    MASK_COVERING = 211,
};

typedef struct mask_page {
    /* Each row has a bit for every cell. In `shows` it means that the material may be visible in
     * the cell, and in `has_gap` that the material may not cover all of it. */
    uint32_t shows[PAGE_CELLS], has_gap[PAGE_CELLS];
    uint8_t values[PAGE_CELLS + 1][PAGE_CELLS + 1];
} mask_page;

typedef struct held_mask held_mask;

/* Zero-initialise. */
typedef struct materials {
    GLuint masks, pictures; /* Texture arrays, with a slice for each material. */
    held_mask *held;        /* One for each material. */

    /* This has a bit set for each picture with pixels that are not opaque, such as a building's
     * windows. */
    uint8_t has_holes;
    uint8_t has_picture;      /* A material whose bit is clear here is not drawn. */
    uint64_t picture_changes; /* How many times a picture has been set. */
    upload_count uploads;     /* It only grows, until the owner zeroes it. */
    /* The remaining fields describe the last update. */
    int count;
    double cell_size;
    rect in_view;
} materials;

/* These three bind textures to the active unit. */
scree_status materials_update(materials *materials, const page_request *request);
scree_status materials_allocate(materials *materials);
scree_status materials_set_picture(materials *materials, int index, const uint8_t *rgba);

/* These two are as terrain_pages_have_changed and terrain_pages_may_have_changed. */
bool materials_have_changed(const materials *materials, box area, uint64_t since);
bool materials_may_have_changed(const page_request *request, uint64_t since);

/* Call when the masks to be drawn are those of another terrain. */
void materials_forget_masks(materials *materials);

void materials_release(materials *materials);

/* Returns a page of one material's mask. The page must be one of those in view. */
const mask_page *materials_page(const materials *materials, int index, int column, int row);

size_t materials_texture_bytes(const materials *materials);

#endif
