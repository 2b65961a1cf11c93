// The terrain pass: sky, ridges, ground and crust, each pixel written once with blending off.
//
// A tile's class compiles out what cannot show in it:
//   LAYERS  how many backdrop layers to read, 0 to 4
//   GROUND  the ground's texture
//   EDGE    the field, its threshold and the crust
//   MASK    write the coverage alone
// With 4 layers, GROUND and EDGE it is the reference that the other classes must match.
//
// Every coordinate comes from gl_FragCoord, with an origin that the CPU has wrapped in double
// precision, so the far end of a world is as sharp as its start.
precision highp float;

uniform sampler2D u_backdrop, u_density, u_depth, u_ground, u_crust, u_lookup;

// Maps from a pixel: scale in xy, origin in zw.
uniform vec4 u_cell_map, u_ground_map, u_crust_map;
uniform vec2 u_window_corner; // Where the window holds cell (0, 0) of u_cell_map.
uniform vec4 u_wave_scale, u_wave_phase; // Three waves bend the strata; the fourth tints them.
uniform vec3 u_wave_height;
uniform vec4 u_crust_depth; // Lookup row = depth * x + perturbation * y + z; w: 1 / rim in pixels.
uniform vec2 u_fades;       // Per unit of depth: into the deep colour, and along the roots.
uniform vec3 u_deep, u_sunlit, u_shaded, u_rim;
uniform float u_twinkle;

#if LAYERS > 0
in vec2 v_layer_uv[LAYERS];
flat in vec2 v_layer_range[LAYERS];
#endif

out vec4 o_colour;

const vec2 WINDOW_STEP = 1.0 / vec2(2048.0, 1024.0);
const vec2 SUN = vec2(-0.37, 0.93);
const float BAND_CONTRAST = 0.5;

// Two parabolas that pass for a sine of `turns`, a quarter high.
vec4 wave(vec4 turns) {
    vec4 t = fract(turns) * 2.0 - 1.0;
    return t - t * abs(t);
}

#if LAYERS > 0
vec4 read_layer(vec2 uv, vec2 range) {
    return texture(u_backdrop, vec2(uv.x, clamp(uv.y, range.x, range.y)));
}

vec3 backdrop() {
    // The rearmost layer is opaque, so its alpha is free to mark the stars.
    vec4 rear = read_layer(v_layer_uv[0], v_layer_range[0]);
    float dim = abs(fract(dot(gl_FragCoord.xy, vec2(0.0131, 0.0217)) + u_twinkle) * 2.0 - 1.0);
    vec3 colour = rear.rgb * mix(1.0, rear.a, dim);
    for (int i = 1; i < LAYERS; i++) {
        vec4 ridge = read_layer(v_layer_uv[i], v_layer_range[i]);
        colour = colour * (1.0 - ridge.a) + ridge.rgb;
    }
    return colour;
}
#endif

// `depth` runs from 0 at the surface to 0.5 at the depth map's reach.
vec3 ground(float depth) {
    vec3 bends = wave(gl_FragCoord.x * u_wave_scale + u_wave_phase).xyz;
    vec2 uv = gl_FragCoord.xy * u_ground_map.xy + u_ground_map.zw;
    float bend = dot(bends, u_wave_height);
    float band = wave(vec4((gl_FragCoord.y * u_ground_map.y + bend) * u_wave_scale.w + u_wave_phase.w)).x;
    float lit = max(1.0 - max(depth, 0.0) * u_fades.x, 0.0);
    vec3 tint = mix(u_deep, vec3(1.0), lit * lit) * (1.0 + band * BAND_CONTRAST);
    return texture(u_ground, vec2(uv.x, uv.y + bend)).rgb * tint;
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

// The field's gradient per cell in xy, and its excess over the threshold in z.
vec3 field(vec2 uv, vec2 within) {
    vec2 row = vec2(0.0, WINDOW_STEP.y);
    mat4 texels = mat4(texture(u_density, uv - row), texture(u_density, uv),
                       texture(u_density, uv + row), texture(u_density, uv + 2.0 * row)) - 0.5;
    vec4 across = spline(within.x);
    vec4 columns = texels * spline(within.y);
    return vec3(dot(columns, spline_slope(within.x)),
                dot(texels * spline_slope(within.y), across), dot(columns, across)) / 36.0;
}

void main() {
    vec3 colour = vec3(0.0);
#if LAYERS > 0
    colour = backdrop();
#endif

#if GROUND
    vec2 cell = gl_FragCoord.xy * u_cell_map.xy + u_cell_map.zw;
    vec2 corner = floor(cell);
    vec2 within = cell - corner;
    vec2 window_uv = corner * WINDOW_STEP + u_window_corner;
    vec4 depths = texture(u_depth, window_uv);
    vec2 sides = mix(depths.xy, depths.zw, within.y);
    float depth = mix(sides.x, sides.y, within.x) - 0.5;
    vec3 earth = ground(depth);

#if EDGE
    // The field's excess over its derivative is the distance to the surface, here in pixels.
    vec3 surface = field(window_uv, within);
    float inside = surface.z * inversesqrt(dot(surface.xy, surface.xy) + 1e-12) / u_cell_map.x;

    vec4 crust = texture(u_crust, gl_FragCoord.xy * u_crust_map.xy + u_crust_map.zw);
    float row = depth * u_crust_depth.x + crust.a * u_crust_depth.y + u_crust_depth.z;
    vec4 shares = texture(u_lookup, clamp(vec2(inside + 0.5, row), 0.0, 1.0));

    // Where the field has levelled off, the depth map still knows which way the surface lies.
    vec2 deeper = vec2(sides.y - sides.x, mix(depths.z - depths.x, depths.w - depths.y, within.x));
    vec2 inward = surface.xy + deeper;
    float sun = 0.5 - 0.5 * dot(inward, SUN) * inversesqrt(dot(inward, inward) + 1e-5);
    float root = clamp(depth * u_fades.y - 0.3, 0.0, 0.8);
    vec3 skin = crust.rgb * shares.b * mix(u_shaded, u_sunlit, sun * (1.0 - root));
    skin = mix(skin, u_rim, clamp(1.0 - inside * u_crust_depth.w, 0.0, 1.0) * sun * sun);

    colour = mix(colour, mix(earth * shares.g, skin, shares.r), shares.a);
#if MASK
    colour = vec3(shares.a);
#endif
#else
    colour = earth;
#endif
#endif
    o_colour = vec4(colour, 1.0);
}
