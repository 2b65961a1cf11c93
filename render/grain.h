/* grain.h: a small tiling picture of noise, with which the shader roughens edges and breaks rock.
 *
 * Red is smooth noise round a half. Green is the tone of flat, angular stones, and falls to 0 in
 * the cracks between them. */
#ifndef SCREE_GRAIN_H
#define SCREE_GRAIN_H

#include "render/gl.h"

enum {
    GRAIN_SIDE = 256,
    /* It repeats this often across a material's picture, as the shader assumes. */
    GRAIN_REPEATS = 2,
};

/* Returns 0 when out of memory. */
GLuint grain_create_texture(void);

#endif
