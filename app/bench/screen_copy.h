/* screen_copy.h: fills the screen with a slightly enlarged, bilinear copy of one texture.
 *
 * It is the least that any way of drawing from a cache of colours can cost. */
#ifndef SCREE_SCREEN_COPY_H
#define SCREE_SCREEN_COPY_H

#include "render/gl.h"

/* Zero-initialise. */
typedef struct screen_copy {
    GLuint program, vertex_array, texture;
} screen_copy;

/* Release it even if this fails. */
scree_status screen_copy_init(screen_copy *copy, int width, int height);
void screen_copy_release(screen_copy *copy);

/* Fills the viewport. Blending must be off. */
void screen_copy_draw(const screen_copy *copy);

#endif
