/* offscreen.h: an OpenGL context with no display, through EGL or else in a hidden window. */
#ifndef SCREE_OFFSCREEN_H
#define SCREE_OFFSCREEN_H

#include "base/status.h"
#include "render/gl.h"

typedef struct offscreen offscreen;

typedef enum offscreen_api { OFFSCREEN_GL, OFFSCREEN_GLES } offscreen_api;

/* Makes the context current and loads its functions. It has no framebuffer of its own. */
scree_status offscreen_open(offscreen_api api, offscreen **made);
void offscreen_close(offscreen *offscreen);

/* Gives the function that finds the OpenGL functions of such a context. */
GLADloadfunc offscreen_gl_loader(void);

#endif
