// Places one tile of the terrain's quad, and works out all that is linear across it.
//
// Even the values that are the same for the whole view are passed on as ordinary varyings. A
// software renderer reloads a uniform for every few pixels, and a flat input stops it from using its
// fast path for rectangles. On a GPU, all three ways cost the same.
precision highp float;

layout(location = 0) in vec2 a_pixel;
layout(location = 1) in vec4 a_style;  // The tile_style's two pictures, materials and wraps.
layout(location = 2) in float a_bend;  // How far the strata are lifted here.

// These are the rows of terrain_uniforms, in render/uniforms.h.
uniform vec4 u_view[24];

out vec4 v_cell, v_pictures, v_fades, v_turns, v_light, v_looks;
out vec2 v_cell_step, v_page;
out vec4 v_paint;
out vec4 v_crust_rows;
out float v_materials;
#ifdef WATER
uniform highp sampler2D u_water;
out vec4 v_water;
#endif
#ifdef ARTWORK
out vec2 v_artwork;
#endif
#ifdef BACKDROP_READS
out vec4 v_backdrop[BACKDROP_READS];
#endif

// The twinkle's phase changes by this many turns per pixel, which puts nearby stars out of step.
const vec2 TWINKLE_SPREAD = vec2(0.0131, 0.0217);

void main() {
    vec4 screen = u_view[0];
    vec2 scales = u_view[1].xy;
    vec2 place = a_pixel * scales.x + vec2(0.0, a_bend);
    v_cell = u_view[2] + vec4(a_pixel * scales.y, 0.0, 0.0);
    vec2 in_strata = place * u_view[19].z;
    v_pictures = u_view[3] + vec4(in_strata, place) * THEME_REPEATS;
    v_turns.xy = u_view[4].xy + vec2(in_strata.y * THEME_BANDS.x, dot(a_pixel, TWINKLE_SPREAD));
    v_turns.zw = u_view[19].xy + a_pixel.x * u_view[20].xy + a_pixel.y * u_view[20].zw;
    v_light = vec4(u_view[17].xy + a_pixel * u_view[17].zw, u_view[18].xy + a_pixel * u_view[18].zw);
    v_looks = u_view[21];
    v_crust_rows = u_view[5];
    v_paint = u_view[12] + a_pixel.xyxy * u_view[13];
    v_materials = a_style.z + 0.5;
    v_fades = u_view[6];
    v_cell_step = u_view[1].zw;
    // Past a seam the position starts again from 0. The sampler would wrap it too, but more slowly.
    int wraps = int(a_style.w);
    v_page = u_view[14].xy + a_pixel * u_view[14].zw - vec2(wraps & 1, wraps >> 1 & 1);
#ifdef WATER
    v_water = vec4(u_view[22].xy + a_pixel * u_view[22].zw, u_view[23].xy);
#endif
#ifdef SUBMERGED
    v_water = textureLod(u_water, v_water.xy, 0.0);
#endif
#ifdef ARTWORK
    v_artwork = u_view[15].xy + a_pixel * u_view[15].zw;
#endif
#ifdef BACKDROP_READS
    for (int i = 0; i < BACKDROP_READS; i++) {
        vec4 picture = u_view[7 + (BACKDROP_READS > 2 ? i : int(i == 0 ? a_style.x : a_style.y))];
        v_backdrop[i] = picture + vec4(a_pixel * screen.zw, 0.0, 0.0);
    }
#endif
    gl_Position = vec4(a_pixel.x * u_view[16].xy + a_pixel.y * u_view[16].zw + screen.xy, 0.0, 1.0);
}
