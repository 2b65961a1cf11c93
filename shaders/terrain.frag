// The terrain pass. It draws the sky, ridges, back wall, ground and crust, writing each pixel once.
//
// Each variant leaves out what cannot show in its tiles. render/shader_features.c defines these:
//   BACKDROP_READS  The number of backdrop pictures to read: 1, 2 or 4. Undefined, none is read.
//   PLAIN    The one backdrop picture has no star and no edge here, so it is only copied.
//   GROUND   The ground is drawn.
//   CRUST    The crust is drawn.
//   EDGE     The surface may cross the tile, so the field is evaluated and thresholded.
//   WALL     The back wall and scorch are drawn. With no backdrop and no CLEAR, the wall is solid.
//   PAINTED  The materials that show in the tile are drawn.
//   ARTWORK  The terrain has artwork, which takes the place of the theme's ground where it shows.
//   CLEAR    The air is transparent, and the colour is premultiplied by alpha.
//   MASK     Only the ground's coverage is written.
//   PAGED    The ground's and the wall's colours are read from colour pages. The edge is still live.
// With four backdrop reads, GROUND, CRUST, EDGE and WALL, this is the reference that the other
// variants must match. render/uniforms.c defines the THEME_ constants.
//
// On llvmpipe a filtered lookup costs about three unfiltered ones, so the field is packed to be read
// unfiltered. texelFetch and noperspective are no faster there than what is used here.
precision highp float;

// ES gives samplers low precision unless told, which is too coarse for the field.
uniform highp sampler2D u_backdrop, u_density, u_depth, u_backing, u_ground, u_crust, u_lookup;
uniform highp sampler2D u_artwork;
uniform highp sampler2DArray u_masks, u_materials;

// A PAGED variant reads no picture, so the colour pages take the places of two.
#define u_ground_pages u_ground
#define u_behind_pages u_crust

// xy is the position in cells, and zw is where the page textures hold cell (0, 0).
in vec4 v_cell;
// This is the size of a cell in those textures.
in vec2 v_cell_step;
// This is the position in the colour pages.
in vec2 v_page;
// xy is the position in the ground's texture, and zw in the crust's.
in vec4 v_pictures;
// x is the phase of the strata's bands, and y of the stars' twinkling. Both are in turns.
in vec2 v_turns;
// The row of the lookup table is depth * x + perturbation * y + z. w is the least coverage that the
// ground has, which is 1 while its colour pages are baked, so that they reach past its edge.
in vec4 v_crust_rows;
// x and y are how fast the light fades with depth, in the ground and along roots. z is the number
// of pixels in a cell, and w is the share of the rim's width that one pixel covers.
in vec4 v_fades;
// xy is the position in the masks, and zw in the materials' pictures.
in vec4 v_paint;
// This has a bit set for each material that shows.
in float v_materials;
#ifdef ARTWORK
// This is the position in the artwork's pages.
in vec2 v_artwork;
#endif
#ifdef BACKDROP_READS
// xy is the position in the backdrop's texture, and zw is the range of v that the picture fills.
in vec4 v_backdrop[BACKDROP_READS];
#endif

out vec4 o_colour;

const float BLEND_STEEPNESS = 3.0; // This must match terrain/layers.c.
const float BLEND_RELIEF = 0.3;    // How much sooner a material's light parts show than its dark.
const float PAINTED_CRUST = 1.22;  // A material's crust is its own picture, this much brighter.
const vec3 WALL_TINT = vec3(0.43, 0.39, 0.52);
const float WALL_GREY = 0.3, WALL_SHADOW = 0.5, WALL_SOOT = 0.22;
const vec3 ARTWORK_WALL_TINT = vec3(0.5, 0.46, 0.52);
const float SHADOW_STEEPNESS = 2.2; // The wall's shadow is this much narrower than the ground's light.
const vec3 SOOT = vec3(0.075, 0.05, 0.075), ASH = vec3(0.62, 0.42, 0.38);

// Approximates a sine of `turns` by two parabolas. Its height is a sixteenth.
float wave(float turns) {
    float t = fract(turns) - 0.5;
    return t * (0.5 - abs(t));
}

#ifdef BACKDROP_READS
vec4 read_backdrop(vec4 picture) {
    return texture(u_backdrop, vec2(picture.x, clamp(picture.y, picture.z, picture.w)));
}

vec3 backdrop() {
    // The rearmost picture is opaque, so its alpha is free to mark the stars that twinkle.
    vec4 rear = read_backdrop(v_backdrop[0]);
    vec3 colour = rear.rgb * (1.0 + (rear.a - 1.0) * abs(fract(v_turns.y) * 2.0 - 1.0));
    for (int i = 1; i < BACKDROP_READS; i++) {
        vec4 ridge = read_backdrop(v_backdrop[i]);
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

// Returns the materials laid over one another, premultiplied by how much they cover. `window`
// becomes the share of the pixel that is a hole in their pictures, such as a building's window.
vec4 paint(inout float window) {
    vec4 total = vec4(0.0);
    int left = int(v_materials);
    do {
        float index = floor(log2(float(left & -left)) + 0.5);
        vec4 colour = texture(u_materials, vec3(v_paint.zw, index));
        float mask = texture(u_masks, vec3(v_paint.xy, index)).r + (colour.g - 0.5) * BLEND_RELIEF;
        float cover = clamp((mask - 0.5) * BLEND_STEEPNESS + 0.5, 0.0, 1.0);
        total = mix(total, vec4(colour.rgb, 1.0), cover);
        window = mix(window, 1.0 - colour.a, cover);
        left &= left - 1;
    } while (left != 0);
    return total;
}

vec3 strata() {
    return texture(u_ground, v_pictures.xy).rgb * (1.0 + THEME_BANDS.y * wave(v_turns.x));
}

// These two return six times the uniform cubic B-spline's weights, and the slopes of those.
vec4 spline(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s, (3.0 * t - 6.0) * t * t + 4.0, (3.0 * s - 6.0) * s * s + 4.0, t * t * t);
}

vec4 spline_slope(float t) {
    float s = 1.0 - t;
    return vec4(-3.0 * s * s, (9.0 * t - 12.0) * t, (12.0 - 9.0 * s) * s, 3.0 * t * t);
}

// Returns the distance inside a field's outline, in pixels, which is the field's excess over the
// threshold divided by its gradient. Each element of the texture holds a row of four texels.
float pixels_inside(highp sampler2D rows, vec2 uv, vec2 within) {
    vec2 row = vec2(0.0, v_cell_step.y);
    mat4 texels = mat4(texture(rows, uv - row), texture(rows, uv), texture(rows, uv + row),
                       texture(rows, uv + 2.0 * row)) - 0.5;
    vec4 across = spline(within.x);
    vec4 columns = texels * spline(within.y);
    vec2 gradient = vec2(dot(columns, spline_slope(within.x)),
                         dot(texels * spline_slope(within.y), across));
    return dot(columns, across) * inversesqrt(dot(gradient, gradient) + 1e-9) * v_fades.z;
}

// The depth and backing textures have two elements for each cell.
vec2 second_element(vec2 uv) {
    return vec2(uv.x + 0.5 * v_cell_step.x, uv.y);
}

// What the ground and the wall both need to know of a pixel.
struct Place {
    vec2 uv, within; // Where the page textures hold its cell, and its position within that cell.
    float depth;     // This is 0 at the surface, 0.5 at the depth's reach, and negative in the air.
    vec3 rock;       // The colour of the strata with the materials over them.
    vec4 painted;
    float window;    // The share of the pixel that is a window in a material's picture.
    float scorch;
    float as_painted; // The share of the pixel that shows artwork, with no crust or shade over it.
};

Place survey() {
    Place at;
    vec2 corner = floor(v_cell.xy);
    at.within = v_cell.xy - corner;
    at.uv = corner * v_cell_step + v_cell.zw;
    at.depth = across_cell(texture(u_depth, at.uv), at.within) - 0.5;
    at.painted = vec4(0.0);
    at.window = at.scorch = at.as_painted = 0.0;
    at.rock = strata();
#ifdef ARTWORK
    vec4 art = texture(u_artwork, v_artwork);
    at.as_painted = clamp((art.a - 0.5) * BLEND_STEEPNESS + 0.5, 0.0, 1.0);
    at.rock = mix(at.rock, art.rgb, at.as_painted);
#endif
#ifdef PAINTED
    at.painted = paint(at.window);
    at.rock = at.rock * (1.0 - at.painted.a) + at.painted.rgb;
    at.as_painted *= 1.0 - at.painted.a;
#endif
#ifdef WALL
    at.scorch = across_cell(texture(u_backing, second_element(at.uv)), at.within);
#endif
    return at;
}

// Soot covers the dark parts of a picture first, which gives a scorch mark a ragged edge.
vec3 burn(vec3 colour, float scorch) {
    return mix(colour, SOOT + colour * 0.14, clamp(scorch * (1.35 - colour.g), 0.0, 1.0));
}

// Returns the premultiplied colour that shows through the air.
vec4 behind(Place at) {
    vec4 far = vec4(0.0);
#ifdef BACKDROP_READS
    far = vec4(backdrop(), 1.0);
#endif
#ifdef WALL
    float shadow = clamp(1.0 + at.depth * v_fades.x * SHADOW_STEEPNESS, 0.0, 1.0);
    vec3 wall = mix(at.rock, at.rock.ggg, WALL_GREY * (1.0 - at.as_painted));
    wall *= mix(WALL_TINT, ARTWORK_WALL_TINT, at.as_painted);
    wall *= (1.0 - WALL_SHADOW * shadow * shadow) * (1.0 - WALL_SOOT * at.scorch);
#if defined(BACKDROP_READS) || defined(CLEAR)
    // The wall is drawn a pixel inside its outline. It is a copy of the ground's shape, and would
    // otherwise show as a fringe around that ground.
    float cover = clamp(pixels_inside(u_backing, at.uv, at.within) - 0.5, 0.0, 1.0);
    return mix(far, vec4(wall, 1.0), cover * (1.0 - at.window));
#else
    return vec4(wall, 1.0);
#endif
#else
    return far;
#endif
}

// Returns the ground's colour, with its coverage of the pixel in alpha.
vec4 ground(Place at) {
    float lit = max(clamp(1.0 - at.depth * v_fades.x, 0.0, 1.0), at.window);
    vec3 colour = at.rock * (THEME_DEEP.rgb + (1.0 - THEME_DEEP.rgb) * (lit * lit));
    float cover = 1.0;
#ifdef CRUST
#ifdef EDGE
    float inside = pixels_inside(u_density, at.uv, at.within);
    cover = clamp(inside + 0.5, 0.0, 1.0);
#endif
    vec4 crust = texture(u_crust, v_pictures.zw);
#ifdef PAINTED
    // Roots do not grow into a material, whose crust is only a thin lip.
    crust = crust * (1.0 - at.painted.a) + vec4(at.painted.rgb * PAINTED_CRUST, 0.0);
#endif
#ifdef WALL
    // Scorching burns the roots away, and leaves bare rock.
    crust = mix(crust, vec4(at.rock * PAINTED_CRUST, 0.0), min(2.0 * at.scorch, 1.0));
#endif
    float row = at.depth * v_crust_rows.x + crust.a * v_crust_rows.y + v_crust_rows.z;
    vec4 shares = texture(u_lookup, vec2(cover, row));
#ifdef PAINTED
    shares.gb = mix(shares.gb, vec2(1.0), 0.65 * at.painted.a);
#endif
    float sun = across_cell(texture(u_depth, second_element(at.uv)), at.within);
    float root = clamp(at.depth * v_fades.y - 0.3, 0.0, 0.8);
    vec3 light = THEME_SHADED.rgb + (THEME_SUNLIT.rgb - THEME_SHADED.rgb) * (sun - sun * root);
    vec3 skin = crust.rgb * shares.b * light;
    colour = mix(mix(colour * shares.g, skin, shares.r), at.rock, at.as_painted);
#ifdef WALL
    colour = burn(colour, at.scorch);
#endif
#ifdef EDGE
    float rim = clamp(1.0 - inside * v_fades.w, 0.0, 1.0) * shares.r;
    float glint = max(sun * sun * (1.0 - at.as_painted), 0.7 * at.scorch);
    colour = mix(colour, mix(THEME_RIM.rgb, ASH, max(at.scorch, at.as_painted)), rim * glint);
    cover = max(shares.a, v_crust_rows.w);
#endif
#else
    colour = mix(colour, at.rock, at.as_painted);
#endif
    return vec4(colour, cover);
}

// The pages behind the ground are premultiplied, and are clear where there is no wall.
vec4 from_pages() {
    vec4 colour = vec4(0.0);
#ifdef BACKDROP_READS
    colour = vec4(backdrop(), 1.0);
#endif
#ifdef WALL
    vec4 wall = texture(u_behind_pages, v_page);
    colour = colour * (1.0 - wall.a) + wall;
#endif
#ifdef EDGE
    vec2 corner = floor(v_cell.xy);
    float inside = pixels_inside(u_density, corner * v_cell_step + v_cell.zw, v_cell.xy - corner);
    float cover = texture(u_lookup, vec2(inside + 0.5, 0.5)).a;
    colour = mix(colour, vec4(texture(u_ground_pages, v_page).rgb, 1.0), cover);
#endif
    return colour;
}

// A software renderer has a fast path for a shader that is nothing but one lookup, as the first
// three here are.
void main() {
#ifdef PLAIN
    o_colour = texture(u_backdrop, v_backdrop[0].xy);
#elif defined(PAGED) && defined(GROUND) && !defined(EDGE)
    o_colour = texture(u_ground_pages, v_page);
#elif defined(PAGED) && !defined(GROUND) && !defined(BACKDROP_READS)
    o_colour = texture(u_behind_pages, v_page);
#elif defined(PAGED)
    o_colour = from_pages();
#elif defined(MASK)
    o_colour = vec4(ground(survey()).aaa, 1.0);
#elif defined(EDGE)
    Place at = survey();
    vec4 front = ground(at);
    o_colour = mix(behind(at), vec4(front.rgb, 1.0), front.a);
#elif defined(GROUND)
    o_colour = ground(survey());
#elif defined(WALL)
    o_colour = behind(survey());
#else
    o_colour = vec4(backdrop(), 1.0);
#endif
}
