#include "app/platform/wayland.h"

#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The functions are looked up while the program runs, as GLFW looks them up. One build then works
 * with a GLFW that has Wayland and with one that has not, and needs no Wayland to be installed.
 * These numbers and types are those of the core protocol and of libwayland-client, which are both
 * frozen. */
enum { DISPLAY_GET_REGISTRY = 1, REGISTRY_BIND = 0, SEAT_GET_POINTER = 0, SURFACE_FRAME = 3 };
enum { REGISTRY_GLOBAL = 0, SEAT_CAPABILITIES = 0, POINTER_ENTER = 0 };
enum { FIRST_VERSION = 1, SEAT_HAS_POINTER = 1, FIXED_ONE = 256 };

typedef struct proxy proxy;

typedef union argument {
    int32_t fixed;
    uint32_t number;
    const char *text;
    proxy *object;
} argument;

typedef int listener(const void *context, void *target, uint32_t event, const void *message,
                     argument *arguments);

struct wayland {
    struct GLFWwindow *window;
    wayland_enter_handler *on_enter;
    void *library;
    proxy *(*create)(proxy *parent, uint32_t request, const void *interface, uint32_t version, ...);
    int (*listen)(proxy *object, listener *listener, const void *context, void *data);
    void (*destroy)(proxy *object);
    const void *registry_interface, *seat_interface, *pointer_interface, *callback_interface;
    proxy *surface; /* It is GLFW's. */
    proxy *registry, *seat, *pointer, *frame_callback;
};

/* Standard C cannot cast dlsym's result to a function, so its bytes are copied. */
static bool look_up(void *library, const char *name, void *pointer) {
    void *found = library ? dlsym(library, name) : NULL;
    memcpy(pointer, &found, sizeof found);
    return found != NULL;
}

static proxy *listened_to(wayland *wayland, proxy *object, listener *listener) {
    if (object) {
        wayland->listen(object, listener, wayland, NULL);
    }
    return object;
}

static void forget(const wayland *wayland, proxy **object) {
    if (*object) {
        wayland->destroy(*object);
        *object = NULL;
    }
}

/* Every listener has the same parameters, and needs only some of them. */
#define UNUSED __attribute__((unused))
#define LISTENER(name)                                                                             \
    static int name(const void *context, UNUSED void *target, UNUSED uint32_t event,               \
                    UNUSED const void *message, UNUSED argument *arguments)

LISTENER(on_pointer_event) {
    const wayland *wayland = context;
    /* The title bar is a surface of its own. */
    if (event == POINTER_ENTER && arguments[1].object == wayland->surface) {
        wayland->on_enter(wayland->window, (double)arguments[2].fixed / FIXED_ONE,
                          (double)arguments[3].fixed / FIXED_ONE);
    }
    return 0;
}

LISTENER(on_seat_event) {
    wayland *self = (wayland *)context;
    if (event != SEAT_CAPABILITIES) {
        return 0;
    }
    if (!(arguments[0].number & SEAT_HAS_POINTER)) {
        forget(self, &self->pointer);
    } else if (!self->pointer) {
        proxy *pointer = self->create(self->seat, SEAT_GET_POINTER, self->pointer_interface,
                                      FIRST_VERSION, NULL);
        self->pointer = listened_to(self, pointer, on_pointer_event);
    }
    return 0;
}

/* GLFW also follows only the first seat. */
LISTENER(on_registry_event) {
    wayland *self = (wayland *)context;
    if (event == REGISTRY_GLOBAL && !self->seat && strcmp(arguments[1].text, "wl_seat") == 0) {
        proxy *seat =
            self->create(self->registry, REGISTRY_BIND, self->seat_interface, FIRST_VERSION,
                         arguments[0].number, "wl_seat", FIRST_VERSION, NULL);
        self->seat = listened_to(self, seat, on_seat_event);
    }
    return 0;
}

LISTENER(on_frame_wanted) {
    wayland *self = (wayland *)context;
    forget(self, &self->frame_callback);
    return 0;
}

/* Returns GLFW's connection to the compositor, or NULL if it has none. */
static proxy *find_display(struct GLFWwindow *window, proxy **surface) {
    void *program = dlopen(NULL, RTLD_LAZY);
    proxy *(*get_display)(void) = NULL;
    proxy *(*get_surface)(struct GLFWwindow *) = NULL;
    const bool found = look_up(program, "glfwGetWaylandDisplay", &get_display) &&
                       look_up(program, "glfwGetWaylandWindow", &get_surface);
    if (program) {
        dlclose(program);
    }
    *surface = found ? get_surface(window) : NULL;
    return *surface ? get_display() : NULL;
}

static bool load_library(wayland *self) {
    void *library = self->library = dlopen("libwayland-client.so.0", RTLD_LAZY);
    return look_up(library, "wl_proxy_marshal_constructor_versioned", &self->create) &&
           look_up(library, "wl_proxy_add_dispatcher", &self->listen) &&
           look_up(library, "wl_proxy_destroy", &self->destroy) &&
           look_up(library, "wl_registry_interface", &self->registry_interface) &&
           look_up(library, "wl_seat_interface", &self->seat_interface) &&
           look_up(library, "wl_pointer_interface", &self->pointer_interface) &&
           look_up(library, "wl_callback_interface", &self->callback_interface);
}

scree_status wayland_open(struct GLFWwindow *window, wayland_enter_handler *on_enter,
                          wayland **made) {
    proxy *surface = NULL;
    proxy *display = find_display(window, &surface);
    if (!display) {
        return status_ok();
    }
    wayland *self = malloc(sizeof *self);
    if (!self) {
        return status_no_memory();
    }
    *self = (wayland){.window = window, .on_enter = on_enter, .surface = surface};
    if (!load_library(self)) {
        wayland_close(self);
        return status_fail(SCREE_GL_ERROR, "cannot load libwayland-client.so.0");
    }
    proxy *registry =
        self->create(display, DISPLAY_GET_REGISTRY, self->registry_interface, FIRST_VERSION, NULL);
    self->registry = listened_to(self, registry, on_registry_event);
    *made = self;
    return status_ok();
}

void wayland_close(wayland *wayland) {
    if (!wayland) {
        return;
    }
    forget(wayland, &wayland->frame_callback);
    forget(wayland, &wayland->pointer);
    forget(wayland, &wayland->seat);
    forget(wayland, &wayland->registry);
    if (wayland->library) {
        dlclose(wayland->library);
    }
    free(wayland);
}

void wayland_announce_frame(wayland *wayland) {
    if (!wayland->frame_callback) {
        proxy *callback = wayland->create(wayland->surface, SURFACE_FRAME,
                                          wayland->callback_interface, FIRST_VERSION, NULL);
        wayland->frame_callback = listened_to(wayland, callback, on_frame_wanted);
    }
}

bool wayland_is_busy(const wayland *wayland) {
    return wayland->frame_callback != NULL;
}

void wayland_stop_waiting(wayland *wayland) {
    forget(wayland, &wayland->frame_callback);
}
