/* colour_baking.h: draws one rectangle of colour pages with the terrain shader. */
#ifndef SCREE_COLOUR_BAKING_H
#define SCREE_COLOUR_BAKING_H

#include "render/colour_pages.h"
#include "render/terrain_shader.h"

/* The terrain's pages for a piece with sides of this many colour pages always fit in their
 * textures. */
enum { COLOUR_LARGEST_PIECE = 24 };

/* Zero-initialise. Its memory is used again from one rectangle to the next. */
typedef struct colour_baker {
    tile_grid tiles, blocks;
    tiling tiling;
} colour_baker;

/* Returns what must be loaded to bake an area of pages. Each step of `roughness` halves the
 * detail. */
page_request colour_baking_request(const colour_pages *pages, const scree_terrain *terrain,
                                   rect area, int roughness);

/* The area must not cross a seam of the textures. This leaves another draw framebuffer bound. */
scree_status colour_baking_bake(colour_baker *baker, terrain_shader *shader, colour_pages *pages,
                                const scree_terrain *terrain, rect area, int roughness);

/* Clears a rectangle of the bound framebuffer, as baking does. */
void colour_baking_clear(rect pixels);

void colour_baker_release(colour_baker *baker);

#endif
