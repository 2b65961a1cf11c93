/* offscreen_egl.c: offscreen.h through EGL, which needs no display at all. */
#include "app/platform/offscreen.h"

#include "base/os/silence_stream.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEVICES = 8 };

struct offscreen {
    EGLDisplay display;
    EGLContext context;
    GladGLContext functions;
};

/* Hardware devices come first, because NVIDIA's driver offers only those and Mesa's surfaceless
 * platform would otherwise win with its software renderer. */
static int list_displays(EGLDisplay displays[MAX_DEVICES + 1]) {
    const PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    const PFNEGLQUERYDEVICESTRINGEXTPROC describe =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint device_count = 0;
    if (!query_devices || !describe || !query_devices(MAX_DEVICES, devices, &device_count)) {
        device_count = 0;
    }
    int count = 0;
    for (int i = 0; i < device_count; i++) {
        const char *extensions = describe(devices[i], EGL_EXTENSIONS);
        if (extensions && !strstr(extensions, "EGL_MESA_device_software")) {
            displays[count++] = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL);
        }
    }
    displays[count++] =
        eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    return count;
}

static scree_status make_current(offscreen *offscreen, offscreen_api api) {
    static const EGLint attributes[][7] = {
        [OFFSCREEN_GL] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                          EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                          EGL_NONE},
        [OFFSCREEN_GLES] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE}};
    if (!eglInitialize(offscreen->display, NULL, NULL)) {
        return status_fail(SCREE_GL_ERROR, "no OpenGL without a display: EGL finds no driver "
                                           "(Debian has one in libegl-mesa0 and libgl1-mesa-dri)");
    }
    eglBindAPI(api == OFFSCREEN_GL ? EGL_OPENGL_API : EGL_OPENGL_ES_API);
    offscreen->context =
        eglCreateContext(offscreen->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes[api]);
    if (!offscreen->context ||
        !eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context)) {
        eglTerminate(offscreen->display);
        return status_fail(SCREE_GL_ERROR, "%s is needed, but the EGL driver does not offer it",
                           api == OFFSCREEN_GL ? "OpenGL 3.3" : "OpenGL ES 3.0");
    }
    return status_ok();
}

scree_status offscreen_open(offscreen_api api, offscreen **made) {
    offscreen found = {0};
    scree_status status = status_no_memory();
    /* Drivers complain at length about devices that they cannot open. */
    const int saved = silence_stream_begin(stderr);
    EGLDisplay displays[MAX_DEVICES + 1];
    for (int i = 0, count = list_displays(displays); i < count && status.code; i++) {
        found.display = displays[i];
        status = make_current(&found, api);
    }
    silence_stream_end(stderr, saved);
    TRY(status);
    *made = malloc(sizeof found);
    if (!*made) {
        return status_no_memory();
    }
    **made = found;
    gl_current = &(*made)->functions;
    return gl_load(eglGetProcAddress, gl_current);
}

void offscreen_close(offscreen *offscreen) {
    if (offscreen) {
        eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(offscreen->display, offscreen->context);
        eglTerminate(offscreen->display);
        eglReleaseThread();
        free(offscreen);
    }
}

GLADloadfunc offscreen_gl_loader(void) {
    return eglGetProcAddress;
}
