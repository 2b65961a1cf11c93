#include "render/backdrop.h"

#include "render/backdrop_city.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define STRIP_ASPECT (32.0 / 9) /* A ridge repeats after this many screen heights. */
/* The ridges are where the theme puts them when the camera is this far up the world. They sink
 * as it climbs, but only so far, so that they stay in view on any map. */
#define HORIZON_SHARE 0.3
#define MOST_SINK 0.14        /* This is a share of the screen's height. */
#define VERTICAL_PARALLAX 0.3 /* This is a share of the sideways parallax. */
/* llvmpipe copies whole rows if the step is one texel when cut down to 16 binary places. This
 * one is, whichever way it is rounded, and it strays by under a tenth of a texel on any screen. */
#define WHOLE_TEXEL_STEP (1 + 0x1p-17)

enum {
    BAND_ROWS = 32, /* So many rows are painted and uploaded together, to stay in the cache. */
    MOST_STRETCH_PIXELS = 64, /* This limits a stretch's `pixels`. */
};

void backdrop_release(backdrop *released) {
    glDeleteTextures(1, &released->texture);
    for (int i = 0; i < BACKDROP_PICTURES; i++) {
        free(released->pictures[i].columns);
    }
    *released = (backdrop){0};
}

scree_status backdrop_init(backdrop *backdrop, const theme *theme, const viewport *view,
                           bool is_city) {
    assert(!backdrop->texture);
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    backdrop->is_city = is_city;
    backdrop->view_width = view->width;
    backdrop->view_height = view->height;
    backdrop->width =
        min_int(max_int(view->width, (int)lround(view->height * STRIP_ASPECT)), largest);
    backdrop->picture_count = 1 + theme->ridge_count;
    for (int i = 0; i < backdrop->picture_count; i++) {
        const int rows = i ? max_int(1, (int)lround(theme->ridges[i - 1].height * view->height)) + 1
                           : view->height;
        backdrop->pictures[i] = (backdrop_picture){.first_row = backdrop->height, .rows = rows};
        backdrop->height += rows;
    }
    if (backdrop->height > largest) {
        return status_fail(SCREE_TOO_LARGE,
                           "a view %d pixels high needs a larger texture than the driver's %d",
                           view->height, largest);
    }
    for (int i = 1; i < backdrop->picture_count; i++) {
        backdrop->pictures[i].columns = calloc((size_t)backdrop->width, sizeof(skyline));
        if (!backdrop->pictures[i].columns) {
            return status_no_memory();
        }
    }
    backdrop->painted_twinkles =
        backdrop_find_twinkles(&theme->sky, min_int(view->width, backdrop->width), view->height);
    backdrop->texture = gl_create_screen_texture(backdrop->width, backdrop->height, NULL);
    return backdrop->texture ? status_ok() : status_no_memory();
}

static void measure_skyline(skyline *restrict columns, const backdrop_band *band) {
    const int width = band->width;
    const uint8_t *rgba = band->rgba;
    for (int y = band->y0; y < band->y1; y++) {
        for (int x = 0; x < width; x++, rgba += 4) {
            columns[x].opaque_below += (columns[x].opaque_below == y) & (rgba[3] == 255);
            columns[x].clear_from = rgba[3] ? y + 1 : columns[x].clear_from;
        }
    }
}

static bool paint_band(backdrop *backdrop, const theme *theme, int index, backdrop_band band) {
    memset(band.rgba, 0, gl_texture_bytes(band.width, band.y1 - band.y0, false));
    if (index == 0) {
        return backdrop_paint_sky_band(&theme->sky, &backdrop->painted_twinkles, &band);
    }
    /* The last row of a ridge is left clear. */
    band.height--;
    band.y1 = min_int(band.y1, band.height);
    if (backdrop->is_city && backdrop_city_replaces(theme, index - 1)) {
        backdrop_city_paint_band(theme, index - 1, &band);
    } else if (!backdrop_paint_ridge_band(&theme->ridges[index - 1].strip, &band)) {
        return false;
    }
    measure_skyline(backdrop->pictures[index].columns, &band);
    return true;
}

/* Paints and uploads the next rows of one picture, and takes their cost from `pixels_left`. */
static bool paint_next_band(backdrop *backdrop, const theme *theme, uint8_t *scratch,
                            int64_t *pixels_left) {
    int index = backdrop->picture_count - 1;
    while (backdrop->pictures[index].first_row > backdrop->painted_rows) {
        index--;
    }
    const backdrop_picture *next = &backdrop->pictures[index];
    const int width = index ? backdrop->width : min_int(backdrop->view_width, backdrop->width);
    const int row_cost = width + (index ? theme->ridges[index - 1].strip.width
                                        : theme->sky.clouds.width + theme->sky.planet.width);
    const int y0 = backdrop->painted_rows - next->first_row;
    const int affordable = (int)clamp((double)*pixels_left / row_cost, 1, BAND_ROWS);
    const int rows = min_int(affordable, next->rows - y0);
    if (!paint_band(backdrop, theme, index,
                    (backdrop_band){width, next->rows, y0, y0 + rows, scratch, width})) {
        return false;
    }
    glBindTexture(GL_TEXTURE_2D, backdrop->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, backdrop->painted_rows, width, rows, GL_RGBA,
                    GL_UNSIGNED_BYTE, scratch);
    backdrop->painted_rows += rows;
    *pixels_left -= (int64_t)rows * row_cost;
    return true;
}

scree_status backdrop_paint(backdrop *backdrop, const theme *theme, int64_t most_pixels) {
    uint8_t *scratch = malloc(gl_texture_bytes(backdrop->width, BAND_ROWS, false));
    bool fine = scratch != NULL;
    while (fine && most_pixels > 0 && !backdrop_is_painted(backdrop)) {
        fine = paint_next_band(backdrop, theme, scratch, &most_pixels);
    }
    free(scratch);
    return fine ? status_ok() : status_no_memory();
}

bool backdrop_is_painted(const backdrop *backdrop) {
    return backdrop->texture && backdrop->painted_rows == backdrop->height;
}

bool backdrop_can_cover(const backdrop *backdrop, const viewport *view) {
    return backdrop_is_painted(backdrop) &&
           view->width <= backdrop->view_width * MOST_STRETCH_PIXELS &&
           view->height <= backdrop->view_height * MOST_STRETCH_PIXELS;
}

/* Returns the stretch that shows the most of `texels` in `pixels` without running past them.
 *
 * The texture is not filtered, so two shaders could read different texels for a pixel whose centre
 * lay on a border between them. An odd number of texels to a small number of pixels keeps every
 * centre well clear of the borders. */
static backdrop_stretch stretch_between(int texels, int pixels) {
    backdrop_stretch best = {0, 1};
    for (int few = 1; few <= MOST_STRETCH_PIXELS; few++) {
        const int most = texels * few / pixels;
        const int odd = most % 2 ? most : most - 1;
        if (odd * best.pixels > best.texels * few) {
            best = (backdrop_stretch){odd, few};
        }
    }
    return best;
}

static double texels_per_pixel(backdrop_stretch stretch) {
    return stretch.pixels ? (double)stretch.texels / stretch.pixels : 1;
}

/* Returns the texel under a pixel's centre. */
static int texel_at(backdrop_stretch stretch, int pixel) {
    return floor_int((pixel + 0.5) * texels_per_pixel(stretch));
}

/* Returns the first pixel that shows this texel or a later one. */
static int pixel_from(backdrop_stretch stretch, int texel) {
    return floor_int(texel / texels_per_pixel(stretch) + 0.5);
}

/* Stretching may push a star out of the view, or leave it between two pixels. */
static void place_twinkles(backdrop *backdrop, const viewport *view) {
    twinkles *placed = &backdrop->twinkles;
    placed->count = 0;
    for (int i = 0; i < backdrop->painted_twinkles.count; i++) {
        const rect texels = backdrop->painted_twinkles.areas[i];
        const rect pixels = {
            pixel_from(backdrop->across, texels.x0), pixel_from(backdrop->up, texels.y0),
            pixel_from(backdrop->across, texels.x1), pixel_from(backdrop->up, texels.y1)};
        const rect seen = rect_intersect(pixels, (rect){0, 0, view->width, view->height});
        if (!rect_empty(seen)) {
            placed->areas[placed->count++] = seen;
        }
    }
}

void backdrop_place(backdrop *backdrop, const theme *theme, const scree_terrain *terrain,
                    const viewport *view) {
    assert(backdrop_can_cover(backdrop, view));
    backdrop->across = stretch_between(backdrop->view_width, view->width);
    backdrop->up = stretch_between(backdrop->view_height, view->height);
    place_twinkles(backdrop, view);
    const double climb = view->centre.y - terrain_bounds(terrain).y1 * HORIZON_SHARE;
    for (int i = 1; i < backdrop->picture_count; i++) {
        const theme_ridge *ridge = &theme->ridges[i - 1];
        backdrop_picture *placed = &backdrop->pictures[i];
        const double screens_per_unit = ridge->parallax / NORMAL_VIEW_HEIGHT;
        const double scroll = view->centre.x * screens_per_unit * backdrop->view_height;
        const double rise = climb * screens_per_unit * VERTICAL_PARALLAX;
        const double sink = MOST_SINK * rise / (MOST_SINK + fabs(rise));
        placed->scroll =
            (int)(fraction(scroll / backdrop->width) * backdrop->width) % backdrop->width;
        placed->bottom = (int)lround((ridge->top - sink) * view->height) -
                         pixel_from(backdrop->up, placed->rows);
    }
}

skyline backdrop_skyline(const backdrop *backdrop, int index, int x0, int x1) {
    assert(index > 0 && index < backdrop->picture_count);
    const backdrop_picture *ridge = &backdrop->pictures[index];
    skyline bounds = {INT_MAX, 0};
    const int first = texel_at(backdrop->across, x0), last = texel_at(backdrop->across, x1 - 1);
    for (int x = first, column = (first + ridge->scroll) % backdrop->width; x <= last; x++) {
        bounds.opaque_below = min_int(bounds.opaque_below, ridge->columns[column].opaque_below);
        bounds.clear_from = max_int(bounds.clear_from, ridge->columns[column].clear_from);
        column = column + 1 < backdrop->width ? column + 1 : 0;
    }
    /* The bottom row continues downwards, so if it is opaque or clear, so is everything below
     * it. */
    const int opaque_below = ridge->bottom + pixel_from(backdrop->up, bounds.opaque_below);
    const int clear_from = ridge->bottom + pixel_from(backdrop->up, bounds.clear_from);
    return (skyline){bounds.opaque_below ? opaque_below : 0,
                     bounds.clear_from ? max_int(clear_from, 0) : 0};
}

vec backdrop_step(const backdrop *backdrop) {
    const double across = texels_per_pixel(backdrop->across);
    return (vec){(across == 1 ? WHOLE_TEXEL_STEP : across) / backdrop->width,
                 texels_per_pixel(backdrop->up) / backdrop->height};
}

bool backdrop_is_plain_from(const backdrop *backdrop, int index, int y) {
    return y >= backdrop->pictures[index].bottom;
}

void backdrop_describe(const backdrop *backdrop, int index, float description[4]) {
    /* A ridge that the theme lacks is drawn as the clear row of the last one. */
    const bool absent = index >= backdrop->picture_count;
    const backdrop_picture *shown =
        &backdrop->pictures[min_int(index, backdrop->picture_count - 1)];
    const float top = (float)(shown->first_row + shown->rows) - 0.5F;
    const float height = (float)backdrop->height;
    description[0] = (float)shown->scroll / (float)backdrop->width;
    description[1] =
        (float)(shown->first_row - shown->bottom * texels_per_pixel(backdrop->up)) / height;
    description[2] = (absent ? top : (float)shown->first_row + 0.5F) / height;
    description[3] = top / height;
}
