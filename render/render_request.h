/* render_request.h: what a renderer can be asked to draw. */
#ifndef SCREE_RENDER_REQUEST_H
#define SCREE_RENDER_REQUEST_H

#include "render/viewport.h"
#include "terrain/terrain.h"

typedef struct terrain_pass terrain_pass;

typedef enum render_mode {
    RENDER_PAGED,     /* What is static is read from colour pages. This is the fastest. */
    RENDER_LIVE,      /* Each tile is drawn by the cheapest variant that suits it. */
    RENDER_REFERENCE, /* Every tile is drawn by the unspecialised shader. */
    RENDER_MASK,      /* Only the coverage is drawn, so ground is white and air is black. */
    RENDER_CLEAR,     /* As RENDER_PAGED, but blended over the target with no backdrop. */
} render_mode;

/* Everything that one call can be asked to draw. */
typedef struct render_request {
    viewport view;
    double seconds;
    render_mode mode;
    rect target; /* The pixels of the framebuffer that may be drawn. */
    pose corner; /* Where the picture's bottom-left corner goes, in pixels from the target's. */
    /* Leaving out one of these needs colour pages. The wall is not drawn far behind solid
     * ground. */
    bool hides_wall, hides_ground;
    /* If this is set, it is blended over the target in place of the terrain. It and `origin` are as
     * for renderer_draw_piece. */
    const scree_terrain *piece;
    vec origin;
    vec lit_at; /* All of a piece takes the light that the last picture had at this point. */
} render_request;

#endif
