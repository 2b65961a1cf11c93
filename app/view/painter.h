/* painter.h: owns what the GPU holds for one world, and draws a scene with it. */
#ifndef SCREE_PAINTER_H
#define SCREE_PAINTER_H

#include "app/view/aim.h"
#include "app/view/draw_debris.h"
#include "app/view/layer_textures.h"
#include "app/view/scene.h"
#include "terrain/analysis/region_filter.h"

typedef struct painter {
    const theme *theme;
    terrain_pass *renderer;
    batch *batch;
    sprites sprites;
    layer_textures layer_textures;
    rock_pictures rock_pictures;
    int sprite_draw_calls; /* The count in the last frame. */
} painter;

/* How the player has chosen to see things. It outlasts any one world. */
typedef struct view_settings {
    bool shows_interface;        /* The HUD, the panels and the marks at the pointer are drawn. */
    bool no_shake;               /* Blasts do not shake the view. */
    region_filter region_filter; /* Chooses and colours the regions of the analysis overlay. */
} view_settings;

/* One picture of a scene. */
typedef struct frame {
    const scene *scene;
    const view_settings *settings;
    const aim *aim;
    viewport view;
    double blend;             /* The share of a tick that has passed since the last one. */
    bool frozen;              /* The game is not ticking, although the camera still moves. */
    const analysis *analysis; /* The analysis to show, or NULL. */
} frame;

/* Needs a current context. Borrows the terrain and the theme. */
scree_status painter_create(const scree_terrain *terrain, const theme *theme, painter **made);
void painter_destroy(painter *painter);

scree_status painter_draw_terrain(painter *painter, const frame *frame);

/* Draws everything in the world that lies over the terrain. Lines and shades are drawn with
 * `solid`, which is a plain white part of some texture. */
void painter_draw_sprites(painter *painter, const frame *frame, region solid);

#endif
