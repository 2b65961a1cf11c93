/* target.h: a framebuffer in memory, for headless frames and screenshots. */
#ifndef SCREE_TARGET_H
#define SCREE_TARGET_H

#include "render/gl.h"

typedef struct render_target {
    GLuint framebuffer, texture;
    int width, height;
} render_target;

/* Leaves the new framebuffer bound. */
scree_status target_create(int width, int height, render_target *made);

/* If the target is bound, the default framebuffer takes its place. A zeroed target is ignored. */
void target_release(render_target *target);

/* Reads the bound framebuffer. Free `rgba` when done. */
scree_status target_read(int width, int height, picture *out);

#endif
