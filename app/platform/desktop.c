#include "app/platform/desktop.h"

#include "render/gl.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 180, USUAL_HERTZ = 60 };

struct desktop {
    GladGLContext functions;
    GLFWwindow *window;
    bool vsync;
    rect windowed; /* Where to return to from full screen. */
    desktop_handler *handler;
    void *context;
    vec pointer;
    action held_by_key[GLFW_KEY_LAST + 1]; /* So that a release matches its press. */
    gamepad pads;
};

static void send(GLFWwindow *window, desktop_event event) {
    const desktop *desktop = glfwGetWindowUserPointer(window);
    event.pointer = desktop->pointer;
    if (desktop->handler) {
        desktop->handler(desktop->context, &event);
    }
}

static void on_key(GLFWwindow *window, int key, int scancode, int change, int modifiers) {
    desktop *desktop = glfwGetWindowUserPointer(window);
    if (key == GLFW_KEY_UNKNOWN || change == GLFW_REPEAT) {
        return;
    }
    const bool down = change == GLFW_PRESS;
    const action bound = down ? binding_for_key(key, glfwGetKeyName(key, scancode), modifiers)
                              : desktop->held_by_key[key];
    desktop->held_by_key[key] = down ? bound : ACTION_NONE;
    if (bound) {
        send(window, (desktop_event){DESKTOP_ACTION, .action = bound, .down = down});
    }
}

/* The position comes from here and not from glfwGetCursorPos, which can be later than a click. */
static void on_cursor(GLFWwindow *window, double x, double y) {
    desktop *desktop = glfwGetWindowUserPointer(window);
    rect size = {0};
    glfwGetWindowSize(window, &size.x1, &size.y1);
    desktop->pointer = desktop_cursor_to_pixels((vec){x, y}, size, desktop_size(desktop));
    send(window, (desktop_event){.kind = DESKTOP_POINTER});
}

static void on_button(GLFWwindow *window, int button, int change, int modifiers) {
    (void)modifiers;
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
        send(window, (desktop_event){button == GLFW_MOUSE_BUTTON_LEFT ? DESKTOP_TOOL : DESKTOP_PAN,
                                     .down = change == GLFW_PRESS});
    }
}

static void on_scroll(GLFWwindow *window, double x, double y) {
    (void)x;
    send(window, (desktop_event){DESKTOP_SCROLL, .scroll = y});
}

static void on_drop(GLFWwindow *window, int count, const char **paths) {
    if (count > 0) {
        send(window, (desktop_event){DESKTOP_DROP, .path = paths[0]});
    }
}

static void on_close(GLFWwindow *window) {
    send(window, (desktop_event){DESKTOP_ACTION, .action = ACTION_QUIT, .down = true});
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
    glfwSetWindowUserPointer(window, desktop);
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_scroll);
    glfwSetDropCallback(window, on_drop);
    glfwSetWindowCloseCallback(window, on_close);
    vec cursor;
    glfwGetCursorPos(window, &cursor.x, &cursor.y);
    on_cursor(window, cursor.x, cursor.y);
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

static void poll_gamepads(desktop *desktop) {
    const gamepad before = desktop->pads;
    desktop->pads = (gamepad){0};
    const bool focused = glfwGetWindowAttrib(desktop->window, GLFW_FOCUSED);
    for (int pad = GLFW_JOYSTICK_1; focused && pad <= GLFW_JOYSTICK_LAST; pad++) {
        GLFWgamepadstate state;
        if (glfwGetGamepadState(pad, &state)) {
            binding_read_gamepad(&state, &desktop->pads);
        }
    }
    for (int i = 0; i < ACTION_COUNT; i++) {
        if (desktop->pads.held[i] != before.held[i]) {
            send(desktop->window, (desktop_event){DESKTOP_ACTION, .action = (action)i,
                                                  .down = desktop->pads.held[i]});
        }
    }
}

void desktop_poll(desktop *desktop, desktop_handler *handler, void *context) {
    desktop->handler = handler;
    desktop->context = context;
    glfwPollEvents();
    poll_gamepads(desktop);
    desktop->handler = NULL;
}

const gamepad *desktop_gamepads(const desktop *desktop) {
    return &desktop->pads;
}

rect desktop_size(const desktop *desktop) {
    rect size = {0};
    if (!glfwGetWindowAttrib(desktop->window, GLFW_ICONIFIED)) {
        glfwGetFramebufferSize(desktop->window, &size.x1, &size.y1);
    }
    return size;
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

/* The one that the middle of `place` is on. */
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
    rect *place = &desktop->windowed;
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
