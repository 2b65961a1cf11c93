#include "app/platform/web/webgl.h"

#include "app/platform/web/browser.h"

#include <emscripten/html5_webgl.h>
#include <string.h>

static const GLubyte *get_string(GLenum name) {
    const PFNGLGETSTRINGPROC usual =
        (PFNGLGETSTRINGPROC)emscripten_webgl_get_proc_address("glGetString");
    return name == GL_RENDERER ? (const GLubyte *)browser_renderer() : usual(name);
}

/* A browser's glFinish does not wait, which would make the bench time nothing. Reading does. */
static void finish(void) {
    uint8_t pixel[4];
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
}

GLADapiproc webgl_find_function(const char *name) {
    if (strcmp(name, "glGetString") == 0) {
        return (GLADapiproc)get_string;
    }
    if (strcmp(name, "glFinish") == 0) {
        return finish;
    }
    return (GLADapiproc)emscripten_webgl_get_proc_address(name);
}

scree_status webgl_open(GladGLContext *functions) {
    /* The page has made the context already, with the attributes that it wants. */
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.enableExtensionsByDefault = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("#game", &attributes);
    if (context <= 0) {
        return status_fail(SCREE_GL_ERROR, "the browser offers no WebGL 2");
    }
    emscripten_webgl_make_context_current(context);
    gl_current = functions;
    return gl_load(webgl_find_function, functions);
}
