/* painter.h: owns what the GPU holds for drawing a world, and draws a scene with it.
 *
 * A painter outlasts the worlds that it draws, so that its shaders are compiled only once. */
#ifndef SCREE_PAINTER_H
#define SCREE_PAINTER_H

#include "app/view/aim.h"
#include "app/view/analysis_overlay.h"
#include "app/view/draw_debris.h"
#include "app/view/layer_textures.h"
#include "app/view/scene.h"

typedef struct painter {
    const theme *theme;
    const scree_terrain *terrain;
    terrain_pass *renderer;
    batch *batch;
    sprites sprites;
    bool borrows_sprites;
    ring_sprites rings;
    layer_textures layer_textures;
    rock_pictures rock_pictures;
    int sprite_steps_warm;
    double share_warm;     /* How far painter_warm_up has got, from 0 to 1. */
    bool is_due_to_warm;   /* It was warm for the last world, and has yet to check for this one. */
    int sprite_draw_calls; /* The count in the last frame. */
} painter;

/* How the player has chosen to see things. It outlasts any one world. */
typedef struct view_settings {
    bool shows_interface;        /* The HUD, the panels and the marks at the pointer are drawn. */
    bool no_shake;               /* Blasts do not shake the view. */
    bool live;                   /* The terrain is drawn with no colour pages. */
    region_filter region_filter; /* Chooses and colours the regions of the analysis overlay. */
} view_settings;

/* One picture of a scene. */
typedef struct frame {
    const scene *scene;
    const view_settings *settings;
    const aim *aim;
    viewport view;
    double blend; /* The share of a tick that has passed since the last one. */
    bool frozen;  /* The game is not ticking, although the camera still moves. */
    bool hurried; /* The picture may be a rough one, if the exact one would take too long. */
    const analysis *analysis;                 /* The analysis to show, or NULL. */
    const analysis_overlay *analysis_overlay; /* Its lines. */
} frame;

/* Makes a further painter. Sprites are slow to load, so it borrows those of `lender`, unless that
 * is NULL or has yet to draw. */
scree_status painter_create(const scree_terrain *terrain, const theme *theme, const painter *lender,
                            painter **made);

/* Turns `*kept` to a new terrain, or creates it if it is NULL. It needs a current context. The
 * painter borrows the terrain and the theme, and the theme must be the same every time. */
scree_status painter_open(painter **kept, const scree_terrain *terrain, const theme *theme);
void painter_destroy(painter *painter);

/* Call it when the borrowed theme has been replaced. The theme's colours are part of the shaders,
 * so the painter is no longer warm. After a failure it can only be destroyed. */
scree_status painter_follow_theme(painter *painter);

/* Makes the driver compile one more of the shaders that the game can need, and draws
 * over part of the bound framebuffer. All are ready once `share_warm` is 1. */
scree_status painter_warm_up(painter *painter, const viewport *view, const view_settings *settings);

scree_status painter_draw_terrain(painter *painter, const frame *frame);

/* Draws everything in the world that lies over the terrain, which must be drawn first. Lines and
 * shades are drawn with `solid`, which is a plain white part of some texture. */
void painter_draw_sprites(painter *painter, const frame *frame, region solid);

#endif
