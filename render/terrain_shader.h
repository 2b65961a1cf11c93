/* terrain_shader.h: the terrain shader with everything that it reads. It draws a tiling, whether to
 * the screen or into colour pages. */
#ifndef SCREE_TERRAIN_SHADER_H
#define SCREE_TERRAIN_SHADER_H

#include "render/artwork_pages.h"
#include "render/light/lighting.h"
#include "render/mesh.h"

typedef struct terrain_shader {
    const theme *theme; /* Borrowed. */
    terrain_pages pages;
    materials materials;
    artwork_pages artwork;
    lighting lighting;
    light_sheet water;
    bool shades_artwork; /* The terrain that was last loaded has darkness. */
    GLuint ground, crust, lookup, grain;
    variants variants;
    mesh mesh;
    bool is_software;
    int draw_calls; /* It only grows, until the owner zeroes it. */
} terrain_shader;

typedef struct shading_job {
    shading_mode mode;
    const tiling *tiling;
    const viewport *view;
    rect target; /* The pixels of the bound framebuffer that may be drawn. */
    vec shift;   /* The pictures are placed as if the terrain had been moved by this. */
    terrain_uniforms uniforms;
    GLuint backdrop, darkness, gain, water;
    GLuint ground_pages, behind_pages; /* The modes that draw from colour pages read these. */
    bool blends;
} shading_job;

/* This stands in for the backdrop where the air is transparent. */
extern const backdrop no_backdrop;

/* `shader` must be zeroed. Release it even if this fails. */
scree_status terrain_shader_init(terrain_shader *shader, const theme *theme);
void terrain_shader_release(terrain_shader *shader);

/* Brings the pages of the terrain, of its masks and of its artwork up to date. The second leaves
 * out the artwork, which is enough to find what has changed and to draw from colour pages. */
scree_status terrain_shader_load(terrain_shader *shader, const page_request *request);
scree_status terrain_shader_load_shapes(terrain_shader *shader, const page_request *request);

/* Starts a job with the uniforms that suit the pages that were last loaded. */
shading_job terrain_shader_job(const terrain_shader *shader, const viewport *view,
                               const backdrop *behind, vec shift, double seconds);

/* A job starts in plain daylight. This gives it the sheets of darkness and of lights to read. */
void shading_job_set_light(shading_job *job, const light_sheet *darkness, const light_sheet *gain);

/* A job also starts dry. */
void shading_job_set_water(shading_job *job, const light_sheet *water);

scree_status terrain_shader_draw(terrain_shader *shader, const shading_job *job);

/* Draws the job's tiling with one variant of its mode, so that the driver compiles that. */
scree_status terrain_shader_warm(terrain_shader *shader, const shading_job *job, int variant);

/* Lets a software renderer start on what has been drawn, while this thread sets up the rest. A GPU
 * would only lose by that, so for one it does nothing. */
void terrain_shader_start_work(const terrain_shader *shader);

size_t terrain_shader_texture_bytes(const terrain_shader *shader);

#endif
