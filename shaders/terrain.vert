// Places one tile of the terrain's quad, and works out all that is linear across it.
//
// Even the values that are the same for the whole view are passed on as ordinary varyings. A
// software renderer reloads a uniform for every few pixels. It draws a tile as one rectangle only if no
// input is flat and every input is planar, and otherwise shades the diagonal twice. On a GPU none of
// this matters.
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
const float MOST_BEND = 222.0; // This is the sum of the waves' heights in render/strata.c.

// The linker makes a varying flat if it is a plain copy of a uniform. This hides the copy from it.
vec4 unflat(vec4 row) {
    return max(row, -1e9);
}

// Returns a value that changes along both axes, and rises with the strata by `per_lift`. Its two parts
// are rounded until their sum is exact, which keeps a tile's four corners in one plane.
vec4 planar(vec4 origin, vec4 per_x, vec4 per_y, vec4 per_lift) {
    vec4 most = 1.0 + (abs(per_x) + abs(per_y)) * u_view[4].z + abs(per_lift) * MOST_BEND;
    vec4 steps = exp2(24.0 - ceil(log2(most)));
    vec4 across = origin + a_pixel.x * per_x + a_bend * per_lift;
    return (round(across * steps) + round(a_pixel.y * per_y * steps)) / steps;
}

void main() {
    vec4 screen = u_view[0];
    vec2 scales = u_view[1].xy;
    v_cell = unflat(u_view[2] + vec4(a_pixel * scales.y, 0.0, 0.0));
    vec4 repeats = vec4(u_view[19].zz, 1.0, 1.0) * THEME_REPEATS;
    vec4 rightwards = vec4(repeats.x, 0.0, repeats.z, 0.0), upwards = repeats - rightwards;
    v_pictures = planar(u_view[3], rightwards * scales.x, upwards * scales.x, upwards);
    float bands = u_view[19].z * THEME_BANDS.x;
    v_turns = planar(vec4(u_view[4].xy, u_view[19].xy), vec4(0.0, TWINKLE_SPREAD.x, u_view[20].xy),
                     vec4(bands * scales.x, TWINKLE_SPREAD.y, u_view[20].zw), vec4(bands, 0.0, 0.0, 0.0));
    v_light = vec4(u_view[17].xy + a_pixel * u_view[17].zw, u_view[18].xy + a_pixel * u_view[18].zw);
    v_looks = unflat(u_view[21]);
    v_crust_rows = unflat(u_view[5]);
    v_paint = u_view[12] + a_pixel.xyxy * u_view[13];
    v_materials = a_style.z + 0.5;
    v_fades = unflat(u_view[6]);
    v_cell_step = unflat(u_view[1]).zw;
    // Past a seam the position starts again from 0. The sampler would wrap it too, but more slowly.
    int wraps = int(a_style.w);
    v_page = u_view[14].xy + a_pixel * u_view[14].zw - vec2(wraps & 1, wraps >> 1 & 1);
#ifdef WATER
    v_water = vec4(u_view[22].xy + a_pixel * u_view[22].zw, unflat(u_view[23]).xy);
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
        v_backdrop[i] = unflat(picture) + vec4(a_pixel * screen.zw, 0.0, 0.0);
    }
#endif
    gl_Position = vec4(a_pixel.x * u_view[16].xy + a_pixel.y * u_view[16].zw + screen.xy, 0.0, 1.0);
}
