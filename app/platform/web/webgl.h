/* webgl.h: makes the canvas's WebGL 2 context look like any other OpenGL ES 3.0 context. */
#ifndef SCREE_WEBGL_H
#define SCREE_WEBGL_H

#include "render/gl.h"

/* Makes the context current, and fills `functions`, which becomes gl_current. */
scree_status webgl_open(GladGLContext *functions);

GLADapiproc webgl_find_function(const char *name);

#endif
