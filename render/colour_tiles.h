/* colour_tiles.h: classes the screen's tiles from what was noted as the colour pages were baked.
 * That is far cheaper than classing them from the terrain, so the tiles can be smaller. */
#ifndef SCREE_COLOUR_TILES_H
#define SCREE_COLOUR_TILES_H

#include "render/colour_pages.h"
#include "render/terrain_shader.h"

/* Gives the tiles their flags, for the view that the pages last followed. Whatever has a flag in
 * `hidden` is left out. This and the next return false when out of memory. */
bool colour_tiles_gather(const colour_pages *pages, uint8_t hidden, tile_grid *screen);

/* Makes the tiling's rectangles, and tells the job how to read the pages. */
bool colour_tiles_merge(const colour_pages *pages, const backdrop *behind, tiling *tiling,
                        shading_job *job);

#endif
