/* renderer.h: the terrain pass. It fills the bound framebuffer, writing every pixel once.
 *
 * Drawing sets the viewport, turns blending, depth, scissor and culling off, and changes the
 * program, the vertex array, the array buffer, the unpack state and the first texture units. */
#ifndef SCREE_RENDERER_H
#define SCREE_RENDERER_H

#include "render/theme.h"
#include "render/tiles.h"

typedef struct terrain_pass terrain_pass;

typedef enum render_mode {
    RENDER_TILED,     /* The fast path. */
    RENDER_REFERENCE, /* The unspecialised shader in every tile. */
    RENDER_MASK,      /* Its coverage alone: white ground, black air. */
    RENDER_CLEAR,     /* With no backdrop, blended over what is there. */
} render_mode;

/* Counts for the last frame. */
typedef struct render_stats {
    int draw_calls;
    upload_count uploads;
    size_t texture_bytes;
} render_stats;

/* Needs a current context, and gl_current. Borrows the terrain and the look. */
scree_status renderer_create(const scree_terrain *terrain, const theme *theme, terrain_pass **made);
void renderer_destroy(terrain_pass *renderer);

/* Sets the picture of the terrain's material at `index`: MATERIAL_SIDE square, top row first. */
scree_status renderer_set_material(terrain_pass *renderer, int index, const uint8_t *rgba);

/* `seconds` only animates the stars. */
scree_status renderer_draw(terrain_pass *renderer, const viewport *view, double seconds,
                           render_mode mode);

/* Draws a piece of the terrain, as RENDER_CLEAR would have when its corner was at `origin`. The
 * view is in the piece's own coordinates. */
scree_status renderer_draw_piece(terrain_pass *renderer, const scree_terrain *piece, vec origin,
                                 const viewport *view);

/* Has the driver compile every variant now, and not in the frame that first needs it. Call after a
 * frame has been drawn; it spoils that frame. */
scree_status renderer_warm_up(terrain_pass *renderer, const viewport *view);

render_stats renderer_stats(const terrain_pass *renderer);

/* The last frame's tiles. */
const tiling *renderer_tiling(const terrain_pass *renderer);

#endif
