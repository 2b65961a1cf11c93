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
//   LIGHT    The darkness and the lights are read. With PAGED, only the moving lights are.
//   WATER    Water is drawn, over what is behind the ground.
//   SUBMERGED  The water is even and far from its surface, so the vertex shader has read it.
//   CLEAR    The air is transparent, and the colour is premultiplied by alpha.
//   MASK     Only the ground's coverage is written.
//   PAGED    The ground's and the wall's colours are read from colour pages. The edge is still live.
// With four backdrop reads, GROUND, CRUST, EDGE, WALL, LIGHT and WATER, this is the reference that the other
// variants must match. render/uniforms.c defines the THEME_ constants.
//
// On llvmpipe a filtered lookup costs about three unfiltered ones, so the field is packed to be read
// unfiltered. texelFetch and noperspective are no faster there than what is used here.
precision highp float;

// ES gives samplers low precision unless told, which is too coarse for the field.
uniform highp sampler2D u_backdrop, u_density, u_depth, u_backing, u_ground, u_crust, u_lookup;
uniform highp sampler2D u_artwork, u_grain, u_darkness, u_gain, u_water;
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
// x is the phase of the strata's bands, y of the stars' twinkling and zw of the folds, all in turns.
in vec4 v_turns;
// xy is the position in the sheet of darkness, and zw in that of the lights' gain.
in vec4 v_light;
// x has a bit set for each material that is a building. y is the strata's contrast, z is 1 if artwork
// is shaded as the theme's ground is, and w is how steeply a material comes in.
in vec4 v_looks;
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
#ifdef WATER
// xy is the position in the water's sheet. zw is terrain_uniforms' `water_edge`. With
// SUBMERGED this is the sheet's value instead.
in vec4 v_water;
#endif
#ifdef ARTWORK
// This is the position in the artwork's pages.
in vec2 v_artwork;
#endif
#ifdef BACKDROP_READS
// xy is the position in the backdrop's texture, and zw is the range of v that the picture fills.
in vec4 v_backdrop[BACKDROP_READS];
#endif

out vec4 o_colour;

const float ARTWORK_STEEPNESS = 3.0;
// A material's edge strays from its mask's by the grain, and by how light its picture is. Together
// these must stay within MASK_HIDDEN and MASK_COVERING, in render/materials.h.
const float GRAIN_RELIEF = 0.44, PICTURE_RELIEF = 0.12;
const float GRAIN_REPEATS = 2.0; // This must match render/grain.h.
const float MOST_GAIN = 6.0;     // This must match render/light/lighting.h.
const float PAINTED_CRUST = 1.22; // A material's crust is its own picture, this much brighter.
const float GLOOM_LIFT = 1.5; // Deep ground is darkened by this much less than the wall is.
const float DARK_LIP = 1.5;       // In the dark, a surface is this much brighter than the wall.
// The wall is a warm, dim copy of the rock by day. In the dark it turns to slate, or it could not be
// told from the ground. Alpha is how grey it is.
const vec4 DAYLIT_WALL = vec4(0.6, 0.52, 0.7, 0.3), DARK_WALL = vec4(0.62, 0.66, 0.88, 0.68);
const vec3 ARTWORK_WALL_TINT = vec3(0.5, 0.46, 0.52), BUILDING_WALL_TINT = vec3(0.42, 0.39, 0.48);
const float WALL_FLATNESS = 0.5, WALL_SHADOW = 0.42, WALL_SOOT = 0.2;
const float SHADOW_STEEPNESS = 2.2; // The wall's shadow is this much narrower than the ground's light.
const vec3 FOAM = vec3(0.9, 0.98, 1.0);
const float WATER_STAIN = 0.6; // What is seen through water takes this much of its colour.
const float WATER_LINE = 0.6; // The surface of still water is this much like foam.
const vec3 SOOT = vec3(0.075, 0.05, 0.075);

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

vec3 strata() {
    vec2 t = fract(v_turns.zw) - 0.5;
    vec2 folds = t * (0.5 - abs(t));
    vec3 picture = texture(u_ground, v_pictures.xy + vec2(0.0, (folds.x + folds.y) * THEME_BANDS.z)).rgb;
    return mix(THEME_MEAN.rgb, picture * (1.0 + THEME_BANDS.y * wave(v_turns.x)), v_looks.y);
}

vec3 gain() {
#ifdef LIGHT
    return 1.0 + MOST_GAIN * texture(u_gain, v_light.zw).rgb;
#else
    return vec3(1.0);
#endif
}

// Lays the water over a premultiplied colour. render/water_sheet.h says what the sheet holds.
vec4 flood(vec4 behind) {
#ifdef SUBMERGED
    vec4 sheet = v_water;
    float inside = 1.0, white = 0.0;
#elif defined(WATER)
    vec4 sheet = texture(u_water, v_water.xy);
    float inside = (sheet.a - 0.5) * v_water.z;
    float white = max(sheet.b, WATER_LINE * clamp(1.3 - inside * v_water.w, 0.0, 1.0));
#endif
#ifdef WATER
    vec3 water = mix(THEME_SHALLOWS.rgb, THEME_DEPTHS.rgb, clamp(sheet.r * 2.6 - 1.1, 0.0, 1.0));
    water = mix(water, FOAM, white) * sheet.g;
    vec4 seen = vec4(behind.rgb * mix(vec3(1.0), THEME_SHALLOWS.rgb, WATER_STAIN), behind.a);
    seen = mix(seen, vec4(water, 1.0), sheet.r + (1.0 - sheet.r) * white);
    return mix(behind, seen, clamp(inside + 0.5, 0.0, 1.0));
#else
    return behind;
#endif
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
    vec2 uv, within;  // Where the page textures hold its cell, and its position within that cell.
    float depth;      // This is 0 at the surface, 0.5 at the depth's reach, and negative in the air.
    vec2 grain;       // x is noise round 0, and y the tone of a stone, as in render/grain.h.
    vec3 base;        // The colour of the strata, or of the artwork.
    vec4 painted;     // The materials over that, premultiplied by how much they cover.
    vec4 building;    // The same, but of buildings alone.
    float window;     // The share of the pixel that is a window in a building.
    float as_painted; // The share of the base that is artwork, which has no crust or shade over it.
    float scorch, darkness, gloom;
    vec3 gain;
};

// Lays the materials that show in the tile over one another.
void paint(inout Place at) {
    int left = int(v_materials);
    do {
        float index = floor(log2(float(left & -left)) + 0.5);
        vec4 colour = texture(u_materials, vec3(v_paint.zw, index));
        float mask = texture(u_masks, vec3(v_paint.xy, index)).r - 0.5;
        mask += at.grain.x * GRAIN_RELIEF + (colour.g - 0.5) * PICTURE_RELIEF;
        float cover = clamp(mask * v_looks.w + 0.5, 0.0, 1.0);
        float is_building = float((left & -left & int(v_looks.x)) != 0);
        at.painted = mix(at.painted, vec4(colour.rgb, 1.0), cover);
        at.building = mix(at.building, vec4(colour.rgb, 1.0) * is_building, cover);
        at.window = mix(at.window, 1.0 - colour.a, cover);
        left &= left - 1;
    } while (left != 0);
}

Place survey() {
    Place at;
    vec2 corner = floor(v_cell.xy);
    at.within = v_cell.xy - corner;
    at.uv = corner * v_cell_step + v_cell.zw;
    at.depth = across_cell(texture(u_depth, at.uv), at.within) - 0.5;
    at.grain = texture(u_grain, v_paint.zw * GRAIN_REPEATS).rg - vec2(0.5, 0.0);
    at.painted = at.building = vec4(0.0);
    at.window = at.scorch = at.as_painted = at.darkness = at.gloom = 0.0;
    at.base = strata();
    at.gain = gain();
#ifdef ARTWORK
    vec4 art = texture(u_artwork, v_artwork);
    at.as_painted = clamp((art.a - 0.5) * ARTWORK_STEEPNESS + 0.5, 0.0, 1.0);
    at.base = mix(at.base, art.rgb, at.as_painted);
#endif
#ifdef PAINTED
    paint(at);
#endif
#ifdef WALL
    at.scorch = across_cell(texture(u_backing, second_element(at.uv)), at.within);
#endif
#ifdef LIGHT
    vec2 sheet = texture(u_darkness, v_light.xy).rg;
    at.darkness = sheet.x;
    at.gloom = sheet.y;
#endif
    return at;
}

// Returns the wall's colour. It is flatter than the ground, and shows no material but a building.
vec3 wall_colour(Place at) {
    vec3 rock = mix(at.base, THEME_MEAN.rgb, WALL_FLATNESS);
    vec4 tint = mix(DAYLIT_WALL, DARK_WALL, at.darkness);
    rock = mix(mix(rock, rock.ggg, tint.a) * tint.rgb, at.base * ARTWORK_WALL_TINT, at.as_painted);
    rock = rock * (1.0 - at.building.a) + at.building.rgb * BUILDING_WALL_TINT;
    float shadow = clamp(1.0 + at.depth * v_fades.x * SHADOW_STEEPNESS, 0.0, 1.0);
    vec3 light = mix(THEME_DAY.rgb, THEME_DARK.rgb, at.darkness) * at.gain;
    return rock * light * ((1.0 - WALL_SHADOW * shadow * shadow) * (1.0 - WALL_SOOT * at.scorch));
}

// Returns the premultiplied colour that shows through the air.
vec4 behind(Place at) {
    vec4 far = vec4(0.0);
#ifdef BACKDROP_READS
    far = vec4(backdrop(), 1.0);
#endif
#ifndef WALL
    return far;
#elif defined(BACKDROP_READS) || defined(CLEAR)
    // The wall is drawn a pixel inside its outline. It is a copy of the ground's shape, and would
    // otherwise show as a fringe around that ground.
    float cover = clamp(pixels_inside(u_backing, at.uv, at.within) - 0.5, 0.0, 1.0);
    return mix(far, vec4(wall_colour(at), 1.0), cover * (1.0 - at.window));
#else
    return vec4(wall_colour(at), 1.0);
#endif
}

// A blast cracks the rock into stones, as far as a ragged line. Soot lies thickest in the cracks.
vec3 shatter(vec3 rock, Place at) {
    float broken = clamp((at.scorch - 0.72 + 0.9 * at.grain.x - 0.3 * (at.grain.y - 0.55)) * 9.0 + 0.5, 0.0, 1.0);
    broken *= min(8.0 * at.scorch, 1.0);
    float soot = at.scorch * (0.55 + 0.9 * at.grain.x);
    rock = mix(rock, SOOT + rock * 0.2, clamp(soot, 0.0, 1.0));
    return mix(rock, SOOT * 0.6 + rock * (0.2 + 1.25 * at.grain.y), broken);
}

// Returns the ground's colour, with its coverage of the pixel in alpha.
vec4 ground(Place at) {
    vec3 rock = at.base * (1.0 - at.painted.a) + at.painted.rgb;
    float as_painted = at.as_painted * (1.0 - at.painted.a);
#ifdef WALL
    rock = shatter(rock, at);
#endif
    float near = clamp(1.0 - at.depth * v_fades.x, 0.0, 1.0);
    // The darkness leaves out what the depth takes away, so this is that of the nearest surface.
    float dark = min(1.1 * at.darkness / max(near, 0.2), 1.0);
    vec3 surface_light = mix(THEME_DAY.rgb, THEME_DARK.rgb * DARK_LIP, dark);
    vec3 light = mix(THEME_DEEP.rgb * mix(vec3(1.0), min(THEME_DARK.rgb / max(THEME_DAY.rgb, 0.01) * GLOOM_LIFT, 1.0), at.gloom), surface_light, near * near);
    vec3 colour = rock * light;
    float cover = 1.0;
#ifdef CRUST
#ifdef EDGE
    float inside = pixels_inside(u_density, at.uv, at.within);
    cover = clamp(inside + 0.5, 0.0, 1.0);
#endif
    // Roots do not grow into a material, whose crust is only a thin lip. Nor does anything live where
    // it is burnt or dark, which leaves a lip of bare stones.
    vec4 crust = texture(u_crust, v_pictures.zw);
    float bare = 0.0;
#ifdef WALL
    bare = clamp(max(3.0 * at.scorch, (dark * (1.0 + at.grain.x) - 0.45) * 10.0), 0.0, 1.0);
    crust = mix(crust, vec4(rock * (0.85 + 0.6 * at.grain.y), 0.2 * at.grain.y), bare);
#endif
#ifdef PAINTED
    crust = crust * (1.0 - at.painted.a) + vec4(rock * (at.painted.a * PAINTED_CRUST), 0.0);
#endif
    float row = at.depth * v_crust_rows.x + crust.a * v_crust_rows.y + v_crust_rows.z;
    vec4 shares = texture(u_lookup, vec2(cover, row));
    shares.gb = mix(shares.gb, vec2(1.0), 0.65 * max(at.painted.a, bare));
    float sun = across_cell(texture(u_depth, second_element(at.uv)), at.within);
    float root = clamp(at.depth * v_fades.y - 0.3, 0.0, 0.8);
    vec3 facing = mix(THEME_SHADED.rgb, THEME_SUNLIT.rgb, max(sun - sun * root, 0.5 * bare));
    colour = mix(colour * shares.g, crust.rgb * shares.b * facing * surface_light, shares.r);
#ifdef EDGE
    float rim = clamp(1.0 - inside * v_fades.w, 0.0, 1.0) * shares.r * sun * sun;
    vec3 glint = mix(THEME_RIM.rgb, (rock + 0.12) * (2.2 * at.grain.y), bare);
    colour = mix(colour, glint * surface_light, rim);
    cover = max(shares.a, v_crust_rows.w);
#endif
#endif
    colour = mix(colour, rock * mix(vec3(1.0), light, v_looks.z), as_painted);
    colour = min(colour * at.gain, 1.0);
    // A window gives its own light, until a blast breaks it.
    return vec4(mix(colour, rock, at.window * (1.0 - at.scorch)), cover);
}

// The pages behind the ground are premultiplied, and are clear where there is no wall.
vec4 from_pages() {
    vec4 colour = vec4(0.0);
    vec3 light = gain();
#ifdef BACKDROP_READS
    colour = vec4(backdrop(), 1.0);
#endif
#ifdef WALL
    vec4 wall = texture(u_behind_pages, v_page);
    colour = colour * (1.0 - wall.a) + vec4(wall.rgb * light, wall.a);
#endif
    colour = flood(colour);
#ifdef EDGE
    vec2 corner = floor(v_cell.xy);
    float inside = pixels_inside(u_density, corner * v_cell_step + v_cell.zw, v_cell.xy - corner);
    float cover = texture(u_lookup, vec2(inside + 0.5, 0.5)).a;
    colour = mix(colour, vec4(min(texture(u_ground_pages, v_page).rgb * light, 1.0), 1.0), cover);
#endif
    return colour;
}

#ifdef LIGHT
#define LIT(colour) (colour * vec4(gain(), 1.0))
#else
#define LIT(colour) colour
#endif

// A software renderer has a fast path for a shader that is nothing but one lookup, as the first
// three here are without a light.
void main() {
#ifdef PLAIN
    o_colour = texture(u_backdrop, v_backdrop[0].xy);
#elif defined(PAGED) && defined(GROUND) && !defined(EDGE)
    o_colour = LIT(texture(u_ground_pages, v_page));
#elif defined(PAGED) && !defined(GROUND) && !defined(BACKDROP_READS) && !defined(WATER)
    o_colour = LIT(texture(u_behind_pages, v_page));
#elif defined(PAGED)
    o_colour = from_pages();
#elif defined(MASK)
    o_colour = vec4(ground(survey()).aaa, 1.0);
#elif defined(EDGE)
    Place at = survey();
    vec4 front = ground(at);
    o_colour = mix(flood(behind(at)), vec4(front.rgb, 1.0), front.a);
#elif defined(GROUND)
    o_colour = ground(survey());
#elif defined(WALL)
    o_colour = behind(survey());
#else
    o_colour = vec4(backdrop(), 1.0);
#endif
}
