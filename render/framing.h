/* framing.h: draws through a camera that may be turned, into any rectangle of the framebuffer, and
 * in parts that a game can put sprites between.
 *
 * The plain case is the one pass. Otherwise the sky is drawn first and stays upright, and the rest
 * is blended over it. */
#ifndef SCREE_FRAMING_H
#define SCREE_FRAMING_H

#include "render/renderer.h"

typedef struct framing {
    viewport view;
    int left, bottom; /* Where the view starts in the framebuffer. */
    double angle;     /* How far the camera is turned, anticlockwise. */
    bool shows_sky, shows_wall, shows_ground;
} framing;

scree_status framing_draw(terrain_pass *renderer, const framing *frame, double seconds);

/* Blends a piece over the view, with the corner of its shape at `where`. `origin` is as for
 * renderer_draw_piece. */
scree_status framing_draw_piece(terrain_pass *renderer, const framing *frame,
                                const scree_terrain *piece, vec origin, pose where);

#endif
