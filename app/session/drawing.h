/* drawing.h: draws a session's world and its screens, to the display or to a file. */
#ifndef SCREE_DRAWING_H
#define SCREE_DRAWING_H

#include "app/session/session.h"
#include "app/ui/hud.h"

/* Opens the window, or its headless twin, at the session's size. */
scree_status drawing_open_display(session *session, bool headless, bool vsync);

/* Turns the session's painter to a world that has none yet. */
scree_status drawing_take_painter(session *session, open_world *shown);

/* Lets go of all that the session holds on the GPU. The next frames make it again. */
void drawing_forget_graphics(session *session);

/* Draws a whole frame into the bound framebuffer. `blend` is the share of a tick that has
 * passed since the last one. */
scree_status drawing_draw(session *session, rect size, double blend, bool hurried);

/* A frame is drawing_update_analysis, drawing_describe_frame, painter_draw_terrain and
 * drawing_draw_over_terrain. The bench calls them apart, on worlds of its own, so that it can time
 * the terrain alone. */
scree_status drawing_update_analysis(open_world *shown, bool wait);
scree_status drawing_describe_frame(session *session, open_world *shown, rect size, double blend,
                                    frame *out);
scree_status drawing_draw_over_terrain(session *session, open_world *shown, const frame *frame);

/* Gives the exact picture, which the caller frees. It opens a headless display if there is none
 * yet. */
scree_status drawing_take_picture(session *session, int width, int height, picture *out);

/* Writes that picture as a PNG. */
scree_status drawing_screenshot(session *session, int width, int height, const char *path);

/* The facts for the HUD that every session has. A screen adds its own. */
hud_facts drawing_hud_facts(const session *session, const open_world *shown);

#endif
