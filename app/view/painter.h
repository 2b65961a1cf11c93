/* painter.h: owns what the GPU holds for one world, and draws a scene with it. */
#ifndef SCREE_PAINTER_H
#define SCREE_PAINTER_H

#include "app/ui/hud.h"
#include "app/view/draw_debris.h"
#include "app/view/layer_textures.h"

typedef struct painter {
    const theme *theme;
    terrain_pass *renderer;
    batch *batch;
    sprites sprites;
    layer_textures layer_textures;
    rock_pictures rock_pictures;
    ui ui;
    minimap minimap;
    new_world_panel_texture preview;
    int sprite_draw_calls; /* In the last frame. */
} painter;

/* One picture of a scene. */
typedef struct frame {
    const scene *scene;
    const hud *hud;
    viewport view;
    double blend;             /* The share of a tick that has passed since the last one. */
    const analysis *analysis; /* To show, or NULL. */
} frame;

/* Needs a current context. Borrows the terrain and the theme. */
scree_status painter_create(const scree_terrain *terrain, const theme *theme, painter **made);
void painter_destroy(painter *painter);

/* A frame is these two, in order; the benchmark times the first by itself. */
scree_status painter_draw_terrain(painter *painter, const frame *frame);
scree_status painter_draw_rest(painter *painter, const frame *frame);

#endif
