/* batch.h: draws blended, textured quads, in one call for each run that shares a texture.
 *
 * Textures hold premultiplied alpha. */
#ifndef SCREE_BATCH_H
#define SCREE_BATCH_H

#include "render/gl.h"
#include "render/viewport.h"

enum { BATCH_LAST_MIPMAP = 5 }; /* No smaller one is read. */

typedef struct batch batch;

/* Part of a texture. (u0, v0) is the top-left corner of what it shows. */
typedef struct region {
    GLuint texture;
    float u0, v0, u1, v1;
} region;

/* Returns the region for the texels `part` of a texture that is `width` by `height`. */
static inline region region_of(GLuint texture, rect part, int width, int height) {
    return (region){texture, (float)part.x0 / (float)width, (float)part.y0 / (float)height,
                    (float)part.x1 / (float)width, (float)part.y1 / (float)height};
}

/* llvmpipe compiles a shader again for a texture whose width or height is a power of two. A texture
 * whose size is free avoids that, by growing such a side by `step`. */
static inline int batch_plain_side(int side, int step) {
    while ((side & (side - 1)) == 0) {
        side += step;
    }
    return side;
}

scree_status batch_create(batch **made);
void batch_destroy(batch *batch);

/* After the first of these, quads are placed in the world, with y up. After the second, they are
 * placed in the framebuffer's pixels, with y down. */
void batch_begin_world(batch *batch, const viewport *view);
void batch_begin_screen(batch *batch, int width, int height);

/* Draws the remaining quads. Returns the number of draw calls since the batch was begun. */
int batch_end(batch *batch);

/* Makes the quads that follow read only one of a texture's mipmaps, because a software renderer is
 * slow at choosing. It is the larger of the two nearest, which keeps small outlines crisp. */
void batch_choose_mipmap(batch *batch, GLuint texture, double texels_per_pixel);

/* `right` and `up` run from the centre to the middles of the picture's right and top sides. */
void batch_quad(batch *batch, region source, vec centre, vec right, vec up, colour tint);

/* The picture's top-left corner goes at (x0, y0). */
void batch_box(batch *batch, region source, box place, colour tint);

/* Does the same with no tint, for a mipmapped texture that is `width` texels wide. */
void batch_picture(batch *batch, region source, int width, box place);

/* Cuts what batch_box draws on the screen to a box of whole pixels, or to nothing if the box is
 * empty. NULL ends that. */
void batch_set_clip(batch *batch, const box *clip);

void batch_line(batch *batch, region source, vec from, vec to, double width, colour tint);

/* Returns what multiplies the colour of a quad's corner at a point. */
typedef colour batch_light(const void *context, vec point);

/* While a light is set, it falls on every quad that does not glow. `light` may be NULL. */
void batch_set_light(batch *batch, batch_light *light, const void *context);

/* While this is on, quads give their own light, and take none. */
void batch_set_luminous(batch *batch, bool luminous);

/* While this is on, quads add their light instead of covering what is behind them. */
void batch_set_glow(batch *batch, bool glowing);

#endif
