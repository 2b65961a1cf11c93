#include "render/uniforms.h"

#include "render/lookup.h"
#include "terrain/array.h"

#define SHADE_UNITS 190.0       /* How deep the light reaches into the ground. */
#define LEAST_SHADE_PIXELS 6.0
#define LEAST_CRUST_PIXELS 1.7  /* So that it still outlines the whole map. */
#define RIM_SHARE 0.24          /* Of the crust's thickness. */
#define TWINKLES_PER_SECOND 0.35
#define BAND_UNITS 1531.0       /* Broad tinted bands, out of step with the ground's own repeat. */

/* Lengths with no common rhythm, so that the strata never bend the same way twice. */
static const struct {
    double length, height;
} waves[] = {{9173, 170}, {2741, 52}, {727, 11}};

#define FIELD(name, size, count) {"u_" #name, offsetof(terrain_uniforms, name), size, count}
static const struct {
    const char *name;
    size_t offset;
    int size, count;
} fields[] = {
    FIELD(screen, 4, 1),      FIELD(layers, 4, BACKDROP_LAYERS), FIELD(cell_map, 4, 1),
    FIELD(ground_map, 4, 1),  FIELD(crust_map, 4, 1),            FIELD(wave_scale, 4, 1),
    FIELD(wave_phase, 4, 1),  FIELD(wave_height, 3, 1),          FIELD(crust_depth, 4, 1),
    FIELD(fades, 2, 1),       FIELD(deep, 3, 1),                 FIELD(sunlit, 3, 1),
    FIELD(shaded, 3, 1),      FIELD(rim, 3, 1),                  FIELD(twinkle, 1, 1), FIELD(window_corner, 2, 1),
};
_Static_assert(COUNT_OF(fields) == TERRAIN_UNIFORM_COUNT, "every uniform has a location");

uniform_locations uniforms_locate(GLuint program) {
    uniform_locations found;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        found.of[i] = glGetUniformLocation(program, fields[i].name);
    }
    return found;
}

void uniforms_send(const terrain_uniforms *values, const uniform_locations *locations) {
    const PFNGLUNIFORM4FVPROC senders[] = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (locations->of[i] >= 0) {
            senders[fields[i].size - 1](locations->of[i], fields[i].count,
                                        (const void *)((const char *)values + fields[i].offset));
        }
    }
}

static void set_map(float map[4], vec scale, vec origin) {
    map[0] = (float)scale.x;
    map[1] = (float)scale.y;
    map[2] = (float)origin.x;
    map[3] = (float)origin.y;
}

/* v runs down the picture, against the world's y. */
static void map_picture(float map[4], const picture *tile, double width_units, vec corner,
                        double pixel) {
    const vec per_unit = {1 / width_units, -tile->width / (width_units * tile->height)};
    set_map(map, vec_scale(per_unit, pixel),
            (vec){fraction(corner.x * per_unit.x), fraction(corner.y * per_unit.y)});
}

static void set_waves(terrain_uniforms *out, vec corner, double pixel) {
    const double v_per_unit = out->ground_map[1] / pixel;
    for (int i = 0; i < COUNT_OF(waves); i++) {
        out->wave_scale[i] = (float)(pixel / waves[i].length);
        out->wave_phase[i] = (float)fraction(corner.x / waves[i].length);
        out->wave_height[i] = (float)(4 * waves[i].height * v_per_unit);
    }
    out->wave_scale[3] = (float)(1 / (BAND_UNITS * v_per_unit));
    out->wave_phase[3] = (float)fraction(corner.y / BAND_UNITS);
}

static void set_crust(terrain_uniforms *out, const look *look, const terrain_window *window,
                      double pixel) {
    const double reach = window->reach * window->cell_size;
    const double units_per_depth = 2 * reach;
    const double deepest = LOOKUP_LAST_DEPTH + LOOKUP_ROOT_DEPTH;
    const double thickness =
        fmin(fmax(look->crust_thickness, LEAST_CRUST_PIXELS * pixel), 0.98 * reach / deepest);

    /* Zoomed out, the table is stretched about the crust's inner edge to keep that a pixel wide. */
    const double span = LOOKUP_LAST_DEPTH - LOOKUP_FIRST_DEPTH;
    const double stretch = clamp(pixel / (LOOKUP_EDGE_WIDTH * thickness), 1, 4);
    const double rows_per_thickness = 1 / (span * stretch);
    const double crust_row = (LOOKUP_CRUST_DEPTH - LOOKUP_FIRST_DEPTH) / span;
    /* The roots give up the room that the stretch takes. */
    const double last = LOOKUP_CRUST_DEPTH + (LOOKUP_LAST_DEPTH - LOOKUP_CRUST_DEPTH) * stretch;
    out->crust_depth[0] = (float)(units_per_depth / thickness * rows_per_thickness);
    out->crust_depth[1] = (float)(-(deepest - last) * rows_per_thickness);
    out->crust_depth[2] = (float)(crust_row - LOOKUP_CRUST_DEPTH * rows_per_thickness);
    out->crust_depth[3] = (float)(pixel / fmax(RIM_SHARE * thickness, pixel));
    out->solid_depth = (int)ceil(127.5 + 255 * deepest * thickness / units_per_depth);

    const double shade = fmin(fmax(SHADE_UNITS, LEAST_SHADE_PIXELS * pixel), reach);
    out->fades[0] = (float)(units_per_depth / shade);
    out->fades[1] = (float)(units_per_depth / (deepest * thickness));
}

terrain_uniforms uniforms_for_view(const look *look, const terrain_window *window,
                                   const backdrop *backdrop, const viewport *view, double seconds) {
    terrain_uniforms out = {.deep = look->deep,
                            .sunlit = look->sunlit,
                            .shaded = look->shaded,
                            .rim = look->rim,
                            .twinkle = (float)fraction(seconds * TWINKLES_PER_SECOND)};
    set_map(out.screen, (vec){2.0 / view->width, 2.0 / view->height},
            (vec){1.0 / backdrop->width, 1.0 / backdrop->height});
    for (int i = 0; i < BACKDROP_LAYERS; i++) {
        backdrop_describe(backdrop, i, out.layers[i]);
    }

    const double pixel = viewport_units_per_pixel(view);
    const vec corner = viewport_to_world(view, (vec){0, 0});
    const vec cell = window_to_cells(window, corner);
    set_map(out.cell_map, vec_scale((vec){1, 1}, pixel / window->cell_size),
            (vec){fraction(cell.x), fraction(cell.y)});
    out.window_corner[0] = (float)fraction((floor(cell.x) + 0.5) / WINDOW_WIDTH);
    out.window_corner[1] = (float)fraction((floor(cell.y) + 0.5) / WINDOW_HEIGHT);
    map_picture(out.ground_map, &look->ground, look->ground_size, corner, pixel);
    map_picture(out.crust_map, &look->crust, look->crust_size, corner, pixel);
    set_waves(&out, corner, pixel);
    set_crust(&out, look, window, pixel);
    return out;
}
