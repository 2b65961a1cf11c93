/* wayland.h: asks a Wayland compositor for two things that GLFW does not pass on.
 *
 * One is when it wants the next frame. Wayland never says that a window is minimised. It just stops
 * asking for frames, and a swap with vsync then waits for ever. The other is where the pointer is
 * when it enters the window, which is also the only sign of where a file was dropped.
 *
 * The answers arrive while GLFW handles its own events. */
#ifndef SCREE_WAYLAND_H
#define SCREE_WAYLAND_H

#include "base/status.h"

#include <stdbool.h>

typedef struct wayland wayland;
struct GLFWwindow;

/* The position is in the window's units, as it is for GLFW's cursor callback. */
typedef void wayland_enter_handler(struct GLFWwindow *window, double x, double y);

/* Succeeds, and leaves `made` alone, if the window is not on Wayland. */
scree_status wayland_open(struct GLFWwindow *window, wayland_enter_handler *on_enter,
                          wayland **made);

/* Call before GLFW is terminated. */
void wayland_close(wayland *wayland);

/* Call just before a swap. The compositor is then busy until it wants the frame after that one. */
void wayland_announce_frame(wayland *wayland);
bool wayland_is_busy(const wayland *wayland);

/* Takes the compositor to want a frame, though it has not said so. */
void wayland_stop_waiting(wayland *wayland);

#endif
