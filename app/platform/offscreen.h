/* offscreen.h: an OpenGL context with no display, through EGL. */
#ifndef SCREE_OFFSCREEN_H
#define SCREE_OFFSCREEN_H

#include "base/status.h"

typedef struct offscreen offscreen;

typedef enum offscreen_api { OFFSCREEN_GL, OFFSCREEN_GLES } offscreen_api;

/* Makes the context current and loads its functions. It has no framebuffer of its own. */
scree_status offscreen_open(offscreen_api api, offscreen **made);
void offscreen_close(offscreen *offscreen);

#endif
