/* uniforms.h: the numbers that shaders/terrain.* need: constants for a look, and uniforms for a
 * view. Origins are wrapped here, in double precision, so that the shader sees small numbers. */
#ifndef SCREE_UNIFORMS_H
#define SCREE_UNIFORMS_H

#include "render/tile_features.h"

/* The shader's `u_view`, one vec4 to a row. Origins are those of the screen's bottom-left corner.
 */
typedef struct terrain_uniforms {
    float screen[4];          /* Per pixel: clip space in xy, the backdrop's texture in zw. */
    float scales[4];          /* Per pixel: world units, and cells. */
    float cell_origin[4];     /* Within its cell in xy; where the window holds that cell in zw. */
    float picture_origins[4]; /* In the ground's texture in xy, and the crust's in zw. */
    float turns[4], crust_rows[4], fades[4]; /* As the shader's inputs of those names. */
    float pictures[BACKDROP_CLEAR + 1][4];
    float paint_origins[4],
        paint_scales[4]; /* In the masks in xy, and the materials' pictures in zw. */
} terrain_uniforms;

enum { TERRAIN_UNIFORM_ROWS = sizeof(terrain_uniforms) / sizeof(float[4]) };
_Static_assert(TERRAIN_UNIFORM_ROWS == 14, "shaders/terrain.vert declares 14 rows of u_view");

/* Appends the shader's THEME_ definitions to `text`. */
void uniforms_define_theme(const theme *theme, char *text, size_t size);

/* The pictures lie as if the terrain had been moved by `shift`. */
terrain_uniforms uniforms_for_view(const theme *theme, const terrain_pages *pages,
                                   const backdrop *backdrop, const viewport *view, vec shift,
                                   double seconds);

void uniforms_set_materials(terrain_uniforms *uniforms, const materials *materials,
                            const viewport *view, vec shift);

/* How far from the surface the shader needs each of its parts. */
tile_limits uniforms_limits(const terrain_uniforms *uniforms);

#endif
