#include "app/platform/desktop.h"

#include "app/platform/glfw_input.h"
#include "render/gl.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 180, USUAL_HERTZ = 60 };

struct desktop {
    GladGLContext functions;
    GLFWwindow *window;
    bool vsync;
    rect place_before_full_screen;
    /* These are kept from callbacks, because on X11 each query is a round trip to the server. */
    rect window_size, framebuffer_size;
    bool focused, iconified;
    input_handler *handler; /* It is set only during a poll. */
    void *context;
    vec pointer;
    glfw_pad pads[INPUT_MOST_PADS];
};

static desktop *desktop_of(GLFWwindow *window) {
    return glfwGetWindowUserPointer(window);
}

static void send(GLFWwindow *window, input_event event) {
    const desktop *desktop = desktop_of(window);
    event.position = desktop->pointer;
    if (desktop->handler) {
        desktop->handler(desktop->context, &event);
    }
}

static void on_key(GLFWwindow *window, int key, int scancode, int change, int modifiers) {
    if (key != GLFW_KEY_UNKNOWN && change != GLFW_REPEAT) {
        send(window,
             (input_event){INPUT_KEY, .down = change == GLFW_PRESS,
                           .key = glfw_key_press(key, glfwGetKeyName(key, scancode), modifiers)});
    }
}

static void on_character(GLFWwindow *window, unsigned int character) {
    send(window, (input_event){INPUT_CHARACTER, .character = character});
}

/* The position comes from here and not from glfwGetCursorPos, which can be later than a click. */
static void on_cursor(GLFWwindow *window, double x, double y) {
    desktop *desktop = desktop_of(window);
    desktop->pointer =
        desktop_cursor_to_pixels((vec){x, y}, desktop->window_size, desktop->framebuffer_size);
    send(window, (input_event){.kind = INPUT_POINTER_MOVE});
}

static void on_button(GLFWwindow *window, int button, int change, int modifiers) {
    (void)modifiers;
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
        send(window, (input_event){button == GLFW_MOUSE_BUTTON_LEFT ? INPUT_POINTER_BUTTON
                                                                    : INPUT_POINTER_PAN,
                                   .down = change == GLFW_PRESS});
    }
}

static void on_scroll(GLFWwindow *window, double x, double y) {
    (void)x;
    send(window, (input_event){INPUT_SCROLL, .scroll = y});
}

static void on_drop(GLFWwindow *window, int count, const char **paths) {
    if (count > 0) {
        send(window, (input_event){INPUT_DROP, .path = paths[0]});
    }
}

static void on_close(GLFWwindow *window) {
    send(window, (input_event){.kind = INPUT_CLOSE});
}

static void on_window_size(GLFWwindow *window, int width, int height) {
    desktop_of(window)->window_size = (rect){0, 0, width, height};
}

static void on_framebuffer_size(GLFWwindow *window, int width, int height) {
    desktop_of(window)->framebuffer_size = (rect){0, 0, width, height};
}

static void on_focus(GLFWwindow *window, int focused) {
    desktop_of(window)->focused = focused;
}

static void on_iconify(GLFWwindow *window, int iconified) {
    desktop_of(window)->iconified = iconified;
}

/* Asks once for the window's state, which the callbacks then keep up to date. */
static void follow_window(desktop *desktop) {
    GLFWwindow *window = desktop->window;
    glfwSetWindowUserPointer(window, desktop);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_character);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_scroll);
    glfwSetDropCallback(window, on_drop);
    glfwSetWindowCloseCallback(window, on_close);
    glfwSetWindowSizeCallback(window, on_window_size);
    glfwSetFramebufferSizeCallback(window, on_framebuffer_size);
    glfwSetWindowFocusCallback(window, on_focus);
    glfwSetWindowIconifyCallback(window, on_iconify);
    glfwGetWindowSize(window, &desktop->window_size.x1, &desktop->window_size.y1);
    glfwGetFramebufferSize(window, &desktop->framebuffer_size.x1, &desktop->framebuffer_size.y1);
    desktop->focused = glfwGetWindowAttrib(window, GLFW_FOCUSED);
    desktop->iconified = glfwGetWindowAttrib(window, GLFW_ICONIFIED);
    vec cursor;
    glfwGetCursorPos(window, &cursor.x, &cursor.y);
    on_cursor(window, cursor.x, cursor.y);
}

static const char *last_error(void) {
    const char *description = NULL;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

bool desktop_available(void) {
    const bool available = glfwInit();
    glfwTerminate();
    return available;
}

static GLFWwindow *create_window(const desktop_def *def) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, def->scale_to_monitor);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Scree");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "scree");
    return glfwCreateWindow(def->width, def->height, def->title, NULL, NULL);
}

static scree_status start(desktop *desktop, const desktop_def *def) {
    if (!glfwInit()) {
        return status_fail(
            SCREE_GL_ERROR,
            "no display (%s); scripts and the bench run without one, with --headless",
            last_error());
    }
    GLFWwindow *window = desktop->window = create_window(def);
    if (!window) {
        return status_fail(SCREE_GL_ERROR, "cannot open a window with OpenGL 3.3: %s",
                           last_error());
    }
    glfwSetWindowSizeLimits(window, min_int(def->width, SMALLEST_WIDTH),
                            min_int(def->height, SMALLEST_HEIGHT), GLFW_DONT_CARE, GLFW_DONT_CARE);
    follow_window(desktop);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(def->vsync);
    desktop->vsync = def->vsync;
    gl_current = &desktop->functions;
    return gl_load(glfwGetProcAddress, gl_current);
}

scree_status desktop_open(const desktop_def *def, desktop **made) {
    desktop *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        return status_no_memory();
    }
    const scree_status status = start(fresh, def);
    if (status.code) {
        desktop_close(fresh);
        return status;
    }
    *made = fresh;
    return status;
}

void desktop_close(desktop *desktop) {
    if (desktop) {
        glfwTerminate();
        free(desktop);
    }
}

void desktop_poll(desktop *desktop, input_handler *handler, void *context) {
    desktop->handler = handler;
    desktop->context = context;
    glfwPollEvents();
    desktop->handler = NULL;
    for (int i = 0; i < INPUT_MOST_PADS; i++) {
        GLFWgamepadstate state;
        const bool heard = desktop->focused && glfwGetGamepadState(GLFW_JOYSTICK_1 + i, &state);
        glfw_pad_update(&desktop->pads[i], i, heard ? &state : NULL, handler, context);
    }
}

rect desktop_size(const desktop *desktop) {
    return desktop->iconified ? (rect){0} : desktop->framebuffer_size;
}

double desktop_refresh_hertz(void) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    int fastest = USUAL_HERTZ;
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        fastest = max_int(fastest, mode ? mode->refreshRate : 0);
    }
    return fastest;
}

void desktop_present(desktop *desktop) {
    glfwSwapBuffers(desktop->window);
}

/* Finds the monitor that the middle of `place` is on. */
static GLFWmonitor *monitor_under(rect place) {
    const vec middle = {(place.x0 + place.x1) / 2.0, (place.y0 + place.y1) / 2.0};
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int area[4];
        glfwGetMonitorWorkarea(monitors[i], &area[0], &area[1], &area[2], &area[3]);
        if (box_contains((box){area[0], area[1], area[0] + area[2], area[1] + area[3]}, middle)) {
            return monitors[i];
        }
    }
    return glfwGetPrimaryMonitor();
}

void desktop_toggle_full_screen(desktop *desktop) {
    rect *place = &desktop->place_before_full_screen;
    if (glfwGetWindowMonitor(desktop->window)) {
        glfwSetWindowMonitor(desktop->window, NULL, place->x0, place->y0, rect_width(*place),
                             rect_height(*place), GLFW_DONT_CARE);
    } else {
        glfwGetWindowPos(desktop->window, &place->x0, &place->y0);
        glfwGetWindowSize(desktop->window, &place->x1, &place->y1);
        place->x1 += place->x0;
        place->y1 += place->y0;
        GLFWmonitor *monitor = monitor_under(*place);
        const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
        if (mode) {
            glfwSetWindowMonitor(desktop->window, monitor, 0, 0, mode->width, mode->height,
                                 mode->refreshRate);
        }
    }
    glfwSwapInterval(desktop->vsync);
}

void desktop_set_title(desktop *desktop, const char *title) {
    glfwSetWindowTitle(desktop->window, title);
}
