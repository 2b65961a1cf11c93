/* colour_upkeep.h: decides which colour pages to bake in a frame, and how finely.
 *
 * Every page that is missing or has been edited is baked before the frame is drawn. From far away
 * that can take more pages of the terrain than a frame has time to build. A hurried frame then
 * bakes some from a coarser level, and later frames bake those again. */
#ifndef SCREE_COLOUR_UPKEEP_H
#define SCREE_COLOUR_UPKEEP_H

#include "render/colour_baking.h"

/* Zero-initialise. */
typedef struct colour_upkeep {
    colour_baker baker;
    ARRAY(uint8_t) needs; /* What each page in view needs, row by row. */
    int baked, rough;     /* The pages that the last frame baked, and those that it left rough. */
} colour_upkeep;

/* Call after colour_pages_follow. It leaves the shader with the pages that the live edge reads, and
 * may leave another draw framebuffer bound. */
scree_status colour_upkeep_run(colour_upkeep *upkeep, terrain_shader *shader, colour_pages *pages,
                               const scree_terrain *terrain, bool hurried);

void colour_upkeep_release(colour_upkeep *upkeep);

#endif
