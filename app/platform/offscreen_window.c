/* offscreen_window.c: offscreen.h for a system without EGL, which uses a hidden window. */
#include "app/platform/offscreen.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>

struct offscreen {
    GLFWwindow *window;
    GladGLContext functions;
};

static GLFWwindow *create_window(offscreen_api api) {
    const bool is_es = api == OFFSCREEN_GLES;
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_CLIENT_API, is_es ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, is_es ? 0 : 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, is_es ? GLFW_OPENGL_ANY_PROFILE : GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, !is_es);
    GLFWwindow *window = glfwCreateWindow(1, 1, "", NULL, NULL);
    glfwDefaultWindowHints();
    return window;
}

scree_status offscreen_open(offscreen_api api, offscreen **made) {
    GLFWwindow *window = glfwInit() ? create_window(api) : NULL;
    if (!window) {
        const char *reason = NULL;
        glfwGetError(&reason);
        return status_fail(SCREE_GL_ERROR, "cannot open a hidden window with %s: %s",
                           api == OFFSCREEN_GL ? "OpenGL 3.3" : "OpenGL ES 3.0",
                           reason ? reason : "no reason given");
    }
    *made = calloc(1, sizeof **made);
    if (!*made) {
        glfwDestroyWindow(window);
        return status_no_memory();
    }
    (*made)->window = window;
    glfwMakeContextCurrent(window);
    gl_current = &(*made)->functions;
    return gl_load(glfwGetProcAddress, gl_current);
}

void offscreen_close(offscreen *offscreen) {
    if (offscreen) {
        glfwDestroyWindow(offscreen->window);
        free(offscreen);
    }
}

GLADloadfunc offscreen_gl_loader(void) {
    return glfwGetProcAddress;
}
