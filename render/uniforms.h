/* uniforms.h: the numbers that the terrain shader needs, which are constants for a theme and
 * uniforms for a view.
 *
 * Origins are wrapped here, in double precision, so that the shader sees only small numbers. */
#ifndef SCREE_UNIFORMS_H
#define SCREE_UNIFORMS_H

#include "render/artwork_pages.h"
#include "render/tile_features.h"

/* This is the shader's `u_view`, with one vec4 in each row. An origin is the position of the
 * screen's bottom-left corner. */
typedef struct terrain_uniforms {
    /* The origin in clip space is in xy, and a pixel's size in the backdrop's texture is in zw. */
    float screen[4];
    /* A pixel's size in world units is in x, and in cells in y. zw is a cell's size in its
     * textures. */
    float scales[4];
    /* The origin within its cell is in xy, and the texture coordinates of that cell are in zw. */
    float cell_origin[4];
    /* The origin in the ground's texture is in xy, and in the crust's texture in zw. */
    float picture_origins[4];
    /* The phases of the bands and of the twinkling are in xy. The view's longer side, in pixels, is
     * in z. */
    float turns[4];
    /* shaders/terrain.frag describes these, as its inputs of the same names. */
    float crust_rows[4], fades[4];
    /* Each row is from backdrop_describe. */
    float pictures[BACKDROP_CLEAR + 1][4];
    /* In both of these, xy is for the masks, and zw is for the materials' pictures. */
    float paint_origins[4], paint_scales[4];
    /* The origin in the colour pages is in xy, and a pixel's size in them is in zw. */
    float page_mapping[4];
    float artwork_mapping[4]; /* The same for the artwork's pages. */
    float axes[4]; /* A pixel's step to the right in clip space is in xy, and its step up in zw. */
    float darkness_mapping[4],
        gain_mapping[4]; /* These are as `page_mapping`, for the two sheets. */
    /* The phases of the two folds at the origin are in xy, and z shrinks a place in the world to
     * one in the strata. The steps are what a pixel adds to those phases, to the right and then
     * up. */
    float fold_origins[4], fold_steps[4];
    float looks[4]; /* shaders/terrain.frag describes this, as v_looks. */
    /* The first is as `page_mapping`. In the second, x is the pixels that the sheet's alpha spans,
     * and y is the share of the surface's bright line that one pixel covers. */
    float water_mapping[4], water_edge[4];
} terrain_uniforms;

enum { TERRAIN_UNIFORM_ROWS = sizeof(terrain_uniforms) / sizeof(float[4]) };
_Static_assert(TERRAIN_UNIFORM_ROWS == 24, "shaders/terrain.vert declares 24 rows of u_view");

/* Appends the shader's THEME_ definitions to `text`. */
void uniforms_define_theme(const theme *theme, char *text, size_t size);

/* The ground's and the crust's pictures are placed as if the terrain had been moved by `shift`. */
terrain_uniforms uniforms_for_view(const theme *theme, const terrain_pages *pages,
                                   const backdrop *backdrop, const viewport *view, vec shift,
                                   double seconds);

void uniforms_set_materials(terrain_uniforms *uniforms, const theme *theme,
                            const materials *materials, const viewport *view, vec shift);

void uniforms_set_artwork(terrain_uniforms *uniforms, const artwork_pages *pages,
                          const viewport *view, bool is_shaded);
void uniforms_set_light(terrain_uniforms *uniforms, const light_sheet *darkness,
                        const light_sheet *gain, const viewport *view);

void uniforms_set_water(terrain_uniforms *uniforms, const light_sheet *water, const viewport *view);

/* Leaves the crust out, as for a theme that has none. */
void uniforms_remove_crust(terrain_uniforms *uniforms);

/* Turns and moves the picture, which otherwise just fills its target. `corner` is where its
 * bottom-left corner goes, in pixels from that of the target. */
void uniforms_place(terrain_uniforms *uniforms, pose corner, rect target);

/* `start` is where the screen's corner lies in the colour pages' textures, and `step` is a pixel's
 * size there. */
void uniforms_set_pages(terrain_uniforms *uniforms, vec start, vec step);

/* Makes the ground's colour carry on past its edge, as its colour pages need. */
void uniforms_extend_ground(terrain_uniforms *uniforms);

/* Returns how far from the surface the shader needs each of its parts. */
tile_limits uniforms_limits(const terrain_uniforms *uniforms);

#endif
