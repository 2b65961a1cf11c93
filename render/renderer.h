/* renderer.h: the terrain pass. It fills the bound framebuffer, writing every pixel once.
 *
 * Drawing sets the viewport and turns off blending, culling, and the depth and scissor tests. It
 * also changes the program, the vertex array, the array buffer, the unpack state and the first
 * texture units. It draws into framebuffers of its own too, and binds the caller's again. */
#ifndef SCREE_RENDERER_H
#define SCREE_RENDERER_H

#include "render/light/lighting.h"
#include "render/render_request.h"
#include "render/theme.h"
#include "render/tiles.h"

/* Counts for the last frame. */
typedef struct render_stats {
    int draw_calls;
    upload_count uploads;
    int baked_pages; /* Colour pages that were baked. */
    int rough_pages; /* Those in view that a hurried renderer has yet to bake properly. */
    size_t texture_bytes;
} render_stats;

/* A context must be current, and gl_current must be its table. The renderer borrows the terrain
 * and the theme. */
scree_status renderer_create(const scree_terrain *terrain, const theme *theme, terrain_pass **made);
void renderer_destroy(terrain_pass *renderer);

/* Draws another terrain from now on. The compiled variants and the backdrop are kept. */
void renderer_set_terrain(terrain_pass *renderer, const scree_terrain *terrain);

/* A hurried renderer puts a smooth frame rate before an exact picture. After a sudden change it may
 * show a rougher one for a few frames, while it spreads the work over them. At first it is not. */
void renderer_set_hurried(terrain_pass *renderer, bool hurried);

/* Sets the picture of the terrain's material at `index`. The picture is a square of
 * MATERIAL_SIDE pixels, with its top row first. Until then, or after NULL, it is not drawn. */
scree_status renderer_set_material(terrain_pass *renderer, int index, const uint8_t *rgba);

/* At first it is LIGHTING_OFF. */
void renderer_use_lighting(terrain_pass *renderer, lighting_use use);

/* Copies the lights that move, for the pictures that follow. Lamps come from the terrain. */
scree_status renderer_set_lights(terrain_pass *renderer, const light *lights, int count);

/* Returns what multiplies a sprite's colour at a point of the last picture, for the light and the
 * water there. Unless the second function says otherwise, that is white everywhere. */
colour renderer_sprite_light(const terrain_pass *renderer, vec point);
bool renderer_lights_sprites(const terrain_pass *renderer);

/* Returns the light in the last picture. */
const lighting *renderer_lighting(const terrain_pass *renderer);

/* `seconds` only animates the stars and falling water. */
scree_status renderer_draw(terrain_pass *renderer, const viewport *view, double seconds,
                           render_mode mode);

scree_status renderer_draw_request(terrain_pass *renderer, const render_request *request);

/* Draws a piece that has broken off the terrain, with transparent air, into a cleared target. The
 * piece looks as it did when its corner was at `origin`. The view is in the piece's own
 * coordinates. It is drawn unlit, and with no crust if it came from the dark. */
scree_status renderer_draw_piece(terrain_pass *renderer, const scree_terrain *piece, vec origin,
                                 const viewport *view);

/* Makes the driver compile one more of the variants that `mode` and falling pieces need, so that no
 * later frame has to. `blends_too` adds those for whatever a request can blend over the target. It
 * draws over part of the bound framebuffer. `share_done` reaches 1 once all are ready. A terrain
 * with artwork needs others than one without. */
scree_status renderer_warm_up(terrain_pass *renderer, const viewport *view, render_mode mode,
                              bool blends_too, double *share_done);

render_stats renderer_stats(const terrain_pass *renderer);

/* Returns the tiles of the last frame. */
const tiling *renderer_tiling(const terrain_pass *renderer);

#endif
