/* uniforms.h: the numbers that shaders/terrain.* need for one view.
 *
 * Origins are wrapped here, in double precision, so that the shader only sees small numbers. */
#ifndef SCREE_UNIFORMS_H
#define SCREE_UNIFORMS_H

#include "render/backdrop.h"
#include "render/window.h"

typedef struct terrain_uniforms {
    float screen[4], layers[BACKDROP_LAYERS][4];
    float cell_map[4], window_corner[2], ground_map[4], crust_map[4];
    float wave_scale[4], wave_phase[4], wave_height[3];
    float crust_depth[4], fades[2];
    colour deep, sunlit, shaded, rim;
    float twinkle;
    int solid_depth; /* For the classer: the page depth from which no crust shows. */
} terrain_uniforms;

enum { TERRAIN_UNIFORM_COUNT = 16 };

typedef struct uniform_locations {
    GLint of[TERRAIN_UNIFORM_COUNT];
} uniform_locations;

terrain_uniforms uniforms_for_view(const look *look, const terrain_window *window,
                                   const backdrop *backdrop, const viewport *view, double seconds);

uniform_locations uniforms_locate(GLuint program);

/* Into the program in use. */
void uniforms_send(const terrain_uniforms *values, const uniform_locations *locations);

#endif
