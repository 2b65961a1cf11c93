/* Windows has no Wayland, so nothing is ever opened, and only closing is called after that. */
#include "app/platform/wayland.h"

scree_status wayland_open(struct GLFWwindow *window, wayland_enter_handler *on_enter,
                          wayland **made) {
    (void)window, (void)on_enter, (void)made;
    return status_ok();
}

void wayland_close(wayland *wayland) {
    (void)wayland;
}

void wayland_announce_frame(wayland *wayland) {
    (void)wayland;
}

bool wayland_is_busy(const wayland *wayland) {
    (void)wayland;
    return false;
}

void wayland_stop_waiting(wayland *wayland) {
    (void)wayland;
}
