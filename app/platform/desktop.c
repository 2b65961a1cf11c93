#include "app/platform/desktop.h"

#include "app/platform/gamepads.h"
#include "app/platform/glfw_input.h"
#include "app/platform/wayland.h"
#include "base/os/clock.h"
#include "base/os/file.h"
#include "render/gl.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 180, USUAL_HERTZ = 60 };

/* A Wayland compositor that wants no frame for this long is not showing the window. */
#define HIDDEN_AFTER_SECONDS 0.05
/* A drop on Wayland waits this long for the pointer to enter the window and say where it was. */
#define DROP_WAIT_SECONDS 0.5
#define NOWHERE ((vec){-1, -1})

/* A program that was built with GLFW 3.3 may be run with 3.4. */
#ifndef GLFW_WAYLAND_APP_ID
#define GLFW_WAYLAND_APP_ID 0x00026001
#endif

struct desktop {
    GladGLContext functions;
    GLFWwindow *window;
    wayland *wayland; /* It is NULL on any other system. */
    bool vsync;
    double presented_at;
    rect place_before_full_screen;
    /* These are kept from callbacks, because on X11 each query is a round trip to the server. */
    rect window_size, framebuffer_size;
    bool focused, iconified;
    input_handler *handler; /* It is set only during a poll. */
    void *context;
    key_layout layout;
    key_press waiting_press;
    bool press_is_waiting;
    vec pointer;
    bool pointer_is_known;
    char waiting_drop[FILE_PATH_MAX]; /* It is empty unless a drop awaits its position. */
    double dropped_at;
    gamepads gamepads;
};

static desktop *desktop_of(GLFWwindow *window) {
    return glfwGetWindowUserPointer(window);
}

/* GLFW reports a press and then the character that it typed. The press is held back until whatever
 * comes next, so that it can carry that character. */
static void send_waiting_press(desktop *desktop) {
    if (desktop->press_is_waiting && desktop->handler) {
        desktop->press_is_waiting = false;
        desktop->handler(desktop->context,
                         &(input_event){INPUT_KEY, .down = true, .key = desktop->waiting_press,
                                        .position = desktop->pointer});
    }
}

static void send(GLFWwindow *window, input_event event) {
    desktop *desktop = desktop_of(window);
    send_waiting_press(desktop);
    event.position = desktop->pointer;
    if (desktop->handler) {
        desktop->handler(desktop->context, &event);
    }
}

static void on_key(GLFWwindow *window, int key, int scancode, int change, int modifiers) {
    desktop *desktop = desktop_of(window);
    send_waiting_press(desktop);
    if (key == GLFW_KEY_UNKNOWN) {
        return;
    }
    const key_press press = glfw_key_press(key, glfwGetKeyName(key, scancode), modifiers);
    if (change == GLFW_PRESS) {
        desktop->waiting_press = press;
        desktop->press_is_waiting = true;
    } else {
        send(window,
             (input_event){change == GLFW_REPEAT ? INPUT_KEY_REPEAT : INPUT_KEY, .key = press});
    }
}

static void on_character(GLFWwindow *window, unsigned int character) {
    desktop_of(window)->waiting_press.typed = (char)(character <= '~' ? character : 0);
    send(window, (input_event){INPUT_CHARACTER, .character = character});
}

static void send_waiting_drop(desktop *desktop, vec position) {
    if (*desktop->waiting_drop && desktop->handler) {
        desktop->handler(desktop->context, &(input_event){INPUT_DROP, .position = position,
                                                          .path = desktop->waiting_drop});
        *desktop->waiting_drop = '\0';
    }
}

/* The position comes from here and not from glfwGetCursorPos, which can be later than a click. */
static void on_cursor(GLFWwindow *window, double x, double y) {
    desktop *desktop = desktop_of(window);
    desktop->pointer =
        desktop_cursor_to_pixels((vec){x, y}, desktop->window_size, desktop->framebuffer_size);
    desktop->pointer_is_known = true;
    send(window, (input_event){.kind = INPUT_POINTER_MOVE});
    send_waiting_drop(desktop, desktop->pointer);
}

static void on_button(GLFWwindow *window, int button, int change, int modifiers) {
    (void)modifiers;
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE && desktop_of(window)->pointer_is_known) {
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
    desktop *desktop = desktop_of(window);
    if (count > 0 && desktop->wayland) {
        snprintf(desktop->waiting_drop, sizeof desktop->waiting_drop, "%s", paths[0]);
        desktop->dropped_at = clock_seconds();
    } else if (count > 0) {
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
    desktop *desktop = desktop_of(window);
    desktop->focused = focused;
    /* A compositor that restores a window may wait for a new frame before it repaints. */
    if (focused && desktop->wayland) {
        wayland_stop_waiting(desktop->wayland);
    }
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
    /* Wayland cannot be asked where the pointer is, and GLFW would answer with the corner. */
    if (!desktop->wayland) {
        vec cursor;
        glfwGetCursorPos(window, &cursor.x, &cursor.y);
        on_cursor(window, cursor.x, cursor.y);
    }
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
    /* The compositor finds the icon through the .desktop file of this name. */
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "scree");
    glfwGetError(NULL); /* GLFW 3.3 does not know that hint. */
    return glfwCreateWindow(def->width, def->height, def->title, NULL, NULL);
}

/* On Wayland the swap must never wait, so wait_for_compositor stands in for vsync. */
static void set_swap_interval(const desktop *desktop) {
    glfwSwapInterval(desktop->vsync && !desktop->wayland);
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
    TRY(wayland_open(window, on_cursor, &desktop->wayland));
    follow_window(desktop);
    glfwMakeContextCurrent(window);
    desktop->vsync = def->vsync;
    set_swap_interval(desktop);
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
        wayland_close(desktop->wayland);
        glfwTerminate();
        free(desktop);
    }
}

static bool compositor_is_busy(const desktop *desktop) {
    return desktop->wayland && wayland_is_busy(desktop->wayland);
}

static void wait_for_compositor(const desktop *desktop) {
    while (compositor_is_busy(desktop)) {
        const double left = desktop->presented_at + HIDDEN_AFTER_SECONDS - clock_seconds();
        if (left <= 0) {
            return;
        }
        glfwWaitEventsTimeout(left);
    }
}

void desktop_poll(desktop *desktop, input_handler *handler, void *context) {
    desktop->handler = handler;
    desktop->context = context;
    wait_for_compositor(desktop);
    glfwPollEvents();
    send_waiting_press(desktop);
    /* On Wayland, GLFW crashes if it is asked before a keyboard has sent its layout. */
    if (desktop->focused) {
        desktop->layout = glfw_key_layout();
    }
    if (clock_seconds() > desktop->dropped_at + DROP_WAIT_SECONDS) {
        send_waiting_drop(desktop, NOWHERE);
    }
    desktop->handler = NULL;
    gamepads_poll(&desktop->gamepads, desktop->focused, handler, context);
}

key_layout desktop_key_layout(const desktop *desktop) {
    return desktop->layout;
}

rect desktop_size(const desktop *desktop) {
    return desktop->iconified || compositor_is_busy(desktop) ? (rect){0}
                                                             : desktop->framebuffer_size;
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
    if (desktop->wayland && desktop->vsync) {
        wayland_announce_frame(desktop->wayland);
    }
    glfwSwapBuffers(desktop->window);
    desktop->presented_at = clock_seconds();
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
    set_swap_interval(desktop);
}

void desktop_set_title(desktop *desktop, const char *title) {
    glfwSetWindowTitle(desktop->window, title);
}

const char *desktop_clipboard(const desktop *desktop) {
    const char *text = glfwGetClipboardString(desktop->window);
    return text ? text : "";
}

void desktop_set_clipboard(desktop *desktop, const char *text) {
    glfwSetClipboardString(desktop->window, text);
}

void desktop_set_icon(desktop *desktop, const picture *icon) {
    glfwSetWindowIcon(desktop->window, 1, &(GLFWimage){icon->width, icon->height, icon->rgba});
}
