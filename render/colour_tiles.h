/* colour_tiles.h: classes the screen's tiles from what was noted as the colour pages were baked.
 * That is far cheaper than classing them from the terrain, so the tiles can be smaller. */
#ifndef SCREE_COLOUR_TILES_H
#define SCREE_COLOUR_TILES_H

#include "render/colour_pages.h"
#include "render/terrain_shader.h"

/* Fills in the tiling for the view that the pages last followed, and tells the job how to read
 * them. `moving` is the sheet of moving lights. Whatever has a flag in `hidden` is left out.
 * Returns false when out of memory. */
bool colour_tiles_build(const colour_pages *pages, const backdrop *behind,
                        const light_sheet *moving, uint8_t hidden, tiling *tiling,
                        shading_job *job);

#endif
