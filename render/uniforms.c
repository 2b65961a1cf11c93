#include "render/uniforms.h"

#include "base/text.h"
#include "render/lookup.h"
#include "render/strata.h"
#include "render/water_sheet.h"

#include <inttypes.h>
#include <string.h>

#define SHADE_UNITS 190.0 /* How deep the light reaches into the ground. */
#define LEAST_SHADE_PIXELS 6.0
/* The crust never gets thinner than this, so it still outlines the ground when the whole map is
 * in view. */
#define LEAST_CRUST_PIXELS 1.7
#define RIM_SHARE 0.24 /* The rim's width, as a share of the crust's thickness. */
/* How fast a material comes in as its mask rises. From afar it is slower, to stay smooth. */
#define MATERIAL_EDGE_STEEPNESS 26.0
#define LEAST_EDGE_STEEPNESS 12.0
#define WATER_LINE_UNITS 4.0 /* The width of the bright line along the surface of water. */
#define TWINKLES_PER_SECOND 0.35
/* Limits are widened by this, to allow for the shader's single precision. */
#define ROUNDING_ROOM 1.04

static void set_row(float row[4], double x, double y, double z, double w) {
    memcpy(row, (float[]){(float)x, (float)y, (float)z, (float)w}, sizeof(float[4]));
}

/* The numbers are written as their bits, which are exact and do not depend on the host's locale. */
static void define(char *text, size_t size, const char *name, double x, double y, double z,
                   double w) {
    float row[4];
    uint32_t bits[4];
    set_row(row, x, y, z, w);
    memcpy(bits, row, sizeof bits);
    text_append(text, size,
                "#define THEME_%s uintBitsToFloat(uvec4(%" PRIu32 "u, %" PRIu32 "u, %" PRIu32
                "u, %" PRIu32 "u))\n",
                name, bits[0], bits[1], bits[2], bits[3]);
}

static void define_colour(char *text, size_t size, const char *name, colour tint) {
    define(text, size, name, tint.r, tint.g, tint.b, 1);
}

/* Returns how many times a picture repeats in one world unit. y is negative because v runs down
 * the picture. */
static vec repeats_of(const picture *tile, double width_units) {
    return (vec){1 / width_units, -tile->width / (width_units * tile->height)};
}

static colour mean_of(const picture *tile) {
    enum { SAMPLES = 997 };
    const size_t count = (size_t)tile->width * (size_t)tile->height;
    float sums[3] = {0};
    for (size_t i = 0; i < (size_t)3 * SAMPLES; i++) {
        const uint8_t sample = tile->rgba[i / 3 * count / SAMPLES * 4 + i % 3];
        sums[i % 3] += (float)sample / (255.0F * SAMPLES);
    }
    return (colour){sums[0], sums[1], sums[2], 1};
}

void uniforms_define_theme(const theme *theme, char *text, size_t size) {
    const vec ground = repeats_of(&theme->ground, theme->ground_size);
    const vec crust = repeats_of(&theme->crust, theme->crust_size);
    define(text, size, "REPEATS", ground.x, ground.y, crust.x, crust.y);
    /* The shader's wave has a height of a sixteenth, so the contrast is multiplied by 16. */
    define(text, size, "BANDS", 1 / STRATA_BAND_UNITS,
           theme->unbent ? 0 : 16 * STRATA_BAND_CONTRAST,
           theme->unbent ? 0 : 16 * STRATA_FOLD_UNITS * ground.y, 0);
    define_colour(text, size, "MEAN", mean_of(&theme->ground));
    define_colour(text, size, "DAY", theme->daylight);
    define_colour(text, size, "DARK", theme->dark);
    define_colour(text, size, "SHALLOWS", theme->shallow_water);
    define_colour(text, size, "DEPTHS", theme->deep_water);
    define_colour(text, size, "DEEP", theme->deep);
    define_colour(text, size, "SUNLIT", theme->sunlit);
    define_colour(text, size, "SHADED", theme->shaded);
    define_colour(text, size, "RIM", theme->rim);
}

static void set_cell_origin(terrain_uniforms *out, const terrain_pages *pages, vec corner) {
    const vec cell = world_to_cells(pages->cell_size, corner);
    set_row(out->cell_origin, fraction(cell.x), fraction(cell.y),
            fraction((floor(cell.x) + 0.25) / pages->width),
            fraction((floor(cell.y) + 0.5) / pages->height));
}

static void set_pictures(terrain_uniforms *out, const theme *theme, vec corner, double pixel,
                         double seconds) {
    const strata_look look = strata_look_for(theme, pixel);
    const vec in_strata = vec_scale(corner, 1 / look.enlargement);
    const vec ground = repeats_of(&theme->ground, theme->ground_size);
    const vec crust = repeats_of(&theme->crust, theme->crust_size);
    set_row(out->picture_origins, fraction(in_strata.x * ground.x),
            fraction(in_strata.y * ground.y), fraction(corner.x * crust.x),
            fraction(corner.y * crust.y));
    set_row(out->turns, fraction(in_strata.y / STRATA_BAND_UNITS),
            fraction(seconds * TWINKLES_PER_SECOND), 0, 0);
    const vec first = strata_folds[0], second = strata_folds[1];
    const double step = pixel / look.enlargement;
    set_row(out->fold_origins, fraction(vec_dot(in_strata, first)),
            fraction(vec_dot(in_strata, second)), 1 / look.enlargement, 0);
    set_row(out->fold_steps, first.x * step, second.x * step, first.y * step, second.y * step);
    out->looks[1] = (float)look.contrast;
    out->looks[3] = (float)clamp(MATERIAL_EDGE_STEEPNESS / pixel, LEAST_EDGE_STEEPNESS,
                                 MATERIAL_EDGE_STEEPNESS);
}

static void set_crust(terrain_uniforms *out, const theme *theme, const terrain_pages *pages,
                      double pixel) {
    const double reach = pages->reach * pages->cell_size;
    const double units_per_depth = 2 * reach;
    const double deepest = LOOKUP_LAST_DEPTH + LOOKUP_ROOT_DEPTH;
    const double thickness =
        fmin(fmax(theme->crust_thickness, LEAST_CRUST_PIXELS * pixel), 0.98 * reach / deepest);

    /* When the view is zoomed out, the lookup table is stretched about the crust's inner edge to
     * keep that edge a pixel wide. The roots are shortened by as much as the stretch adds. */
    const double span = LOOKUP_LAST_DEPTH - LOOKUP_FIRST_DEPTH;
    const double stretch = clamp(pixel / (LOOKUP_EDGE_WIDTH * thickness), 1, 4);
    /* The share of the table that one thickness of crust spans. */
    const double rows = 1 / (span * stretch);
    const double last = lerp(LOOKUP_CRUST_DEPTH, LOOKUP_LAST_DEPTH, stretch);
    set_row(out->crust_rows, units_per_depth / thickness * rows, (last - deepest) * rows,
            (LOOKUP_CRUST_DEPTH - LOOKUP_FIRST_DEPTH) / span - LOOKUP_CRUST_DEPTH * rows, 0);
    if (theme->no_crust) {
        uniforms_remove_crust(out);
    }

    const double shade = fmin(fmax(SHADE_UNITS, LEAST_SHADE_PIXELS * pixel), reach);
    set_row(out->fades, units_per_depth / shade, units_per_depth / (deepest * thickness),
            pages->cell_size / pixel, pixel / fmax(RIM_SHARE * thickness, pixel));
}

terrain_uniforms uniforms_for_view(const theme *theme, const terrain_pages *pages,
                                   const backdrop *backdrop, const viewport *view, vec shift,
                                   double seconds) {
    const double pixel = viewport_units_per_pixel(view);
    terrain_uniforms out = {0};
    const vec step = backdrop_step(backdrop);
    set_row(out.screen, -1, -1, step.x, step.y);
    set_row(out.axes, 2.0 / view->width, 0, 0, 2.0 / view->height);
    set_row(out.scales, pixel, pixel / pages->cell_size, 1.0 / pages->width, 1.0 / pages->height);
    const vec corner = viewport_to_world(view, (vec){0, 0});
    set_cell_origin(&out, pages, corner);
    set_pictures(&out, theme, vec_add(corner, shift), pixel, seconds);
    out.turns[2] = (float)max_int(view->width, view->height);
    set_crust(&out, theme, pages, pixel);
    for (int i = 0; i <= BACKDROP_CLEAR; i++) {
        backdrop_describe(backdrop, i, out.pictures[i]);
    }
    return out;
}

void uniforms_set_materials(terrain_uniforms *uniforms, const theme *theme,
                            const materials *materials, const viewport *view, vec shift) {
    const vec corner = viewport_to_world(view, (vec){0, 0});
    const double pixel = viewport_units_per_pixel(view);
    const vec span =
        vec_scale((vec){PAGE_TEXTURE_WIDTH, PAGE_TEXTURE_HEIGHT}, materials->cell_size);
    uniforms->looks[0] = (float)materials->has_holes + 0.5F;
    set_row(uniforms->paint_origins, fraction(corner.x / span.x), fraction(corner.y / span.y),
            fraction((corner.x + shift.x) / theme->material_size),
            fraction(-(corner.y + shift.y) / theme->material_size));
    set_row(uniforms->paint_scales, pixel / span.x, pixel / span.y, pixel / theme->material_size,
            -pixel / theme->material_size);
}

void uniforms_set_artwork(terrain_uniforms *uniforms, const artwork_pages *pages,
                          const viewport *view, bool is_shaded) {
    uniforms->looks[2] = is_shaded;
    if (pages->in_use) {
        const vec corner = viewport_to_world(view, (vec){0, 0});
        const double pixel = viewport_units_per_pixel(view);
        const vec span = artwork_pages_span(pages);
        set_row(uniforms->artwork_mapping, fraction(corner.x / span.x), fraction(corner.y / span.y),
                pixel / span.x, pixel / span.y);
    }
}

static void map_sheet(float row[4], const light_sheet *sheet, const viewport *view) {
    if (sheet->is_blank) {
        set_row(row, 0.5, 0.5, 0, 0);
        return;
    }
    const vec corner = vec_scale(viewport_to_world(view, (vec){0, 0}), 1 / sheet->cell_size);
    const double pixel = viewport_units_per_pixel(view) / sheet->cell_size;
    const vec size = {rect_width(sheet->cells), rect_height(sheet->cells)};
    set_row(row, (corner.x - sheet->cells.x0) / size.x, (corner.y - sheet->cells.y0) / size.y,
            pixel / size.x, pixel / size.y);
}

void uniforms_set_light(terrain_uniforms *uniforms, const light_sheet *darkness,
                        const light_sheet *gain, const viewport *view) {
    map_sheet(uniforms->darkness_mapping, darkness, view);
    map_sheet(uniforms->gain_mapping, gain, view);
}

void uniforms_set_water(terrain_uniforms *uniforms, const light_sheet *water,
                        const viewport *view) {
    map_sheet(uniforms->water_mapping, water, view);
    const double pixel = viewport_units_per_pixel(view);
    const double span = water->is_blank ? 2 : 2 * WATER_EDGE_CELLS * water->cell_size / pixel;
    set_row(uniforms->water_edge, span, 1 / fmax(WATER_LINE_UNITS / pixel, 1), 0, 0);
}

void uniforms_remove_crust(terrain_uniforms *uniforms) {
    set_row(uniforms->crust_rows, 1, 0, 2, 0); /* Every depth then reads the table's last row. */
}

void uniforms_place(terrain_uniforms *uniforms, pose corner, rect target) {
    const vec scale = {2.0 / rect_width(target), 2.0 / rect_height(target)};
    const vec right = vec_from_angle(corner.angle), up = vec_perp(right);
    uniforms->screen[0] = (float)(corner.position.x * scale.x - 1);
    uniforms->screen[1] = (float)(corner.position.y * scale.y - 1);
    set_row(uniforms->axes, right.x * scale.x, right.y * scale.y, up.x * scale.x, up.y * scale.y);
}

void uniforms_set_pages(terrain_uniforms *uniforms, vec start, vec step) {
    set_row(uniforms->page_mapping, start.x, start.y, step.x, step.y);
}

void uniforms_extend_ground(terrain_uniforms *uniforms) {
    uniforms->crust_rows[3] = 1;
}

tile_limits uniforms_limits(const terrain_uniforms *uniforms) {
    const double cells_per_pixel = uniforms->scales[1];
    const float *rows = uniforms->crust_rows;
    return (tile_limits){
        .air_clearance = ROUNDING_ROOM * 0.5 * cells_per_pixel,
        .wall_clearance = ROUNDING_ROOM * 1.5 * cells_per_pixel,
        .ground_clearance = ROUNDING_ROOM * cells_per_pixel / uniforms->fades[3],
        /* From this depth on, even the longest root reads the lookup table's last row. */
        .solid_depth = 127.5 + 255 * (1 - rows[1] - rows[2]) / rows[0],
    };
}
