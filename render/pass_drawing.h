/* pass_drawing.h: the three ways in which a renderer draws what it is asked for: live, from colour
 * pages, or the sky alone. Only renderer.c uses this. */
#ifndef SCREE_PASS_DRAWING_H
#define SCREE_PASS_DRAWING_H

#include "render/backdrops.h"
#include "render/colour_upkeep.h"
#include "render/colour_views.h"
#include "render/render_request.h"

struct terrain_pass {
    const scree_terrain *terrain;
    terrain_shader shader;
    backdrops backdrops;
    colour_views colour_views;
    colour_upkeep upkeep;
    tiling tiling; /* The last frame's. */
    bool hurried;
    /* How many variants renderer_warm_up has readied, without artwork and with it. */
    int warmed[2];
};

/* A request, with what has been chosen for it. */
typedef struct drawing {
    const render_request *asked;
    const backdrop *behind;
    shading_mode shading;
    bool blends;
} drawing;

scree_status pass_draw_live(terrain_pass *renderer, const drawing *work);
scree_status pass_draw_from_pages(terrain_pass *renderer, const drawing *work);
scree_status pass_draw_sky(terrain_pass *renderer, const drawing *work);

#endif
