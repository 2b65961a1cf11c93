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

/* The framebuffers that are bound, for code that draws elsewhere to put back. */
typedef struct framebuffer_binding {
    GLint draw, read;
} framebuffer_binding;

framebuffer_binding target_binding(void);
void target_restore_binding(framebuffer_binding binding);

/* Reads the bound framebuffer. Free `rgba` when done. */
scree_status target_read(int width, int height, picture *out);

#endif
