// The terrain pass: sky, ridges, ground and crust, each pixel written once with blending off.
//
// A tile's class compiles out what cannot show in it:
//   LAYERS  how many backdrop layers to read, 0 to 4
//   PLAIN   its one layer has no star and no edge here, so it is only copied
//   GROUND  the ground's texture
//   CRUST   the crust's
//   EDGE    the field and its threshold
//   PAINTED material layers: only those that show in the tile are read
//   MASK    write the coverage alone
// With 4 layers, GROUND, CRUST and EDGE it is the reference that the other classes must match.
// render/uniforms.c defines the LOOK_ constants.
precision highp float;

// ES gives samplers low precision unless told, which is too coarse for the field.
uniform highp sampler2D u_backdrop, u_density, u_depth, u_ground, u_crust, u_lookup;
uniform highp sampler2DArray u_masks, u_materials;

in vec4 v_cell;       // The place among the cells; where the window holds cell (0, 0).
in vec4 v_pictures;   // The place in the ground's texture, and in the crust's.
in vec4 v_turns;      // Of two waves that bend the strata, one that tints them, and the twinkle.
in vec3 v_crust_rows; // Lookup row = depth * x + perturbation * y + z.
in vec4 v_fades;      // Per depth, into the deep and along roots; pixels per cell; rims per pixel.
in vec4 v_paint;      // The place in the masks, and in the materials' pictures.
in float v_materials; // A bit for each that shows.
#if LAYERS > 0
in vec4 v_layers[LAYERS]; // The place in the backdrop's texture; the layer's least and greatest v.
#endif

out vec4 o_colour;

const float BAND_CONTRAST = 0.5;
const float BLEND_STEEPNESS = 3.0; // As in terrain/layers.c.
const float BLEND_RELIEF = 0.3;    // How much sooner a material's light parts show than its dark.
const float PAINTED_CRUST = 1.22;  // A material's own crust is itself, this much brighter.

// Two parabolas that pass for a sine of `turns`, a sixteenth high.
float wave(float turns) {
    float t = fract(turns) - 0.5;
    return t * (0.5 - abs(t));
}

#if LAYERS > 0
vec4 read_layer(vec4 layer) {
    return texture(u_backdrop, vec2(layer.x, clamp(layer.y, layer.z, layer.w)));
}

vec3 backdrop() {
    // The rearmost layer is opaque, so its alpha is free to mark the stars that twinkle.
    vec4 rear = read_layer(v_layers[0]);
    vec3 colour = rear.rgb * (1.0 + (rear.a - 1.0) * abs(fract(v_turns.w) * 2.0 - 1.0));
    for (int i = 1; i < LAYERS; i++) {
        vec4 ridge = read_layer(v_layers[i]);
        colour = colour * (1.0 - ridge.a) + ridge.rgb;
    }
    return colour;
}
#endif

// Blends the four corners of a cell, which one texture element holds.
float across_cell(vec4 corners, vec2 within) {
    vec2 sides = corners.xy + (corners.zw - corners.xy) * within.y;
    return sides.x + (sides.y - sides.x) * within.x;
}

// The materials over one another, premultiplied by their cover.
vec4 paint() {
    vec4 total = vec4(0.0);
    int left = int(v_materials);
    do {
        float index = floor(log2(float(left & -left)) + 0.5);
        vec3 colour = texture(u_materials, vec3(v_paint.zw, index)).rgb;
        float mask = texture(u_masks, vec3(v_paint.xy, index)).r + (colour.g - 0.5) * BLEND_RELIEF;
        total = mix(total, vec4(colour, 1.0), clamp((mask - 0.5) * BLEND_STEEPNESS + 0.5, 0.0, 1.0));
        left &= left - 1;
    } while (left != 0);
    return total;
}

// `bend` is how far the strata are lifted here, in world units.
vec3 strata(float bend) {
    float band = 1.0 + 4.0 * BAND_CONTRAST * wave(v_turns.z + bend * LOOK_WAVE_RATES.z);
    return texture(u_ground, vec2(v_pictures.x, v_pictures.y + bend * LOOK_REPEATS.y)).rgb * band;
}

// Six times the uniform cubic B-spline's weights, and their slopes.
vec4 spline(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s, (3.0 * t - 6.0) * t * t + 4.0, (3.0 * s - 6.0) * s * s + 4.0, t * t * t);
}

vec4 spline_slope(float t) {
    float s = 1.0 - t;
    return vec4(-3.0 * s * s, (9.0 * t - 12.0) * t, (12.0 - 9.0 * s) * s, 3.0 * t * t);
}

// The field's excess over the threshold, divided by its derivative: the distance into the ground,
// in cells. Each element of the density texture holds a row of four texels.
float field_distance(vec2 uv, vec2 within) {
    vec2 row = vec2(0.0, LOOK_WINDOW_STEP.y);
    mat4 texels = mat4(texture(u_density, uv - row), texture(u_density, uv),
                       texture(u_density, uv + row), texture(u_density, uv + 2.0 * row)) - 0.5;
    vec4 across = spline(within.x);
    vec4 columns = texels * spline(within.y);
    vec2 gradient = vec2(dot(columns, spline_slope(within.x)),
                         dot(texels * spline_slope(within.y), across));
    return dot(columns, across) * inversesqrt(dot(gradient, gradient) + 1e-9);
}

vec3 terrain() {
    vec2 corner = floor(v_cell.xy);
    vec2 within = v_cell.xy - corner;
    vec2 uv = corner * LOOK_WINDOW_STEP.xy + v_cell.zw;
    // From 0 at the surface to 0.5 at the depth map's reach.
    float depth = across_cell(texture(u_depth, uv), within) - 0.5;
    float bend = wave(v_turns.x) * LOOK_WAVE_HEIGHTS.x + wave(v_turns.y) * LOOK_WAVE_HEIGHTS.y;
    vec3 colour = strata(bend);
#ifdef PAINTED
    vec4 painted = paint();
    colour = colour * (1.0 - painted.a) + painted.rgb;
#endif
    float lit = clamp(1.0 - depth * v_fades.x, 0.0, 1.0);
    colour *= LOOK_DEEP.rgb + (1.0 - LOOK_DEEP.rgb) * (lit * lit);

#ifdef CRUST
#ifdef EDGE
    float pixels_inside = field_distance(uv, within) * v_fades.z;
    float column = clamp(pixels_inside + 0.5, 0.0, 1.0);
#else
    float column = 1.0;
#endif
    vec4 crust = texture(u_crust, vec2(v_pictures.z, v_pictures.w + bend * LOOK_REPEATS.w));
#ifdef PAINTED
    // Roots do not go into a material, which has only a lip.
    crust = crust * (1.0 - painted.a) + vec4(painted.rgb * PAINTED_CRUST, 0.0);
#endif
    float row = depth * v_crust_rows.x + crust.a * v_crust_rows.y + v_crust_rows.z;
    vec4 shares = texture(u_lookup, vec2(column, row));
#ifdef PAINTED
    shares.gb = mix(shares.gb, vec2(1.0), 0.65 * painted.a);
#endif

    float sun = across_cell(texture(u_depth, uv + LOOK_WINDOW_STEP.zw), within);
    float root = clamp(depth * v_fades.y - 0.3, 0.0, 0.8);
    vec3 light = LOOK_SHADED.rgb + (LOOK_SUNLIT.rgb - LOOK_SHADED.rgb) * (sun - sun * root);
    vec3 skin = crust.rgb * shares.b * light;
#ifdef EDGE
    skin += (LOOK_RIM.rgb - skin) * (clamp(1.0 - pixels_inside * v_fades.w, 0.0, 1.0) * sun * sun);
#endif
    colour = mix(colour * shares.g, skin, shares.r);
#ifdef MASK
    colour = vec3(shares.a);
#elif defined(EDGE)
    colour = mix(backdrop(), colour, shares.a);
#endif
#endif
    return colour;
}

void main() {
#ifdef PLAIN
    o_colour = texture(u_backdrop, v_layers[0].xy);
#elif defined(GROUND)
    o_colour = vec4(terrain(), 1.0);
#else
    o_colour = vec4(backdrop(), 1.0);
#endif
}
