#include "render/backdrop.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#define STRIP_ASPECT (32.0 / 9) /* A ridge repeats after this many screen heights. */
/* The ridges are where the theme puts them when the camera is this far up the world. They sink
 * as it climbs, but only so far, so that they stay in view on any map. */
#define HORIZON_SHARE 0.3
#define MOST_SINK 0.14        /* This is a share of the screen's height. */
#define VERTICAL_PARALLAX 0.3 /* This is a share of the sideways parallax. */

void backdrop_release(backdrop *released) {
    glDeleteTextures(1, &released->texture);
    for (int i = 0; i < BACKDROP_PICTURES; i++) {
        free(released->pictures[i].columns);
    }
    *released = (backdrop){0};
}

static void measure_skyline(backdrop_picture *ridge, const uint8_t *rgba, int width) {
    for (int y = 0; y < ridge->rows; y++) {
        for (int x = 0; x < width; x++, rgba += 4) {
            skyline *column = &ridge->columns[x];
            column->opaque_below += column->opaque_below == y && rgba[3] == 255;
            column->clear_from = rgba[3] ? y + 1 : column->clear_from;
        }
    }
}

static bool paint_pictures(backdrop *backdrop, const theme *theme, uint8_t *rgba) {
    bool painted =
        backdrop_paint_sky(&theme->sky, min_int(backdrop->view_width, backdrop->width),
                           backdrop->view_height, rgba, backdrop->width, &backdrop->twinkles);
    for (int i = 1; painted && i < backdrop->picture_count; i++) {
        backdrop_picture *ridge = &backdrop->pictures[i];
        uint8_t *pixels = rgba + (size_t)ridge->first_row * (size_t)backdrop->width * 4;
        ridge->columns = calloc((size_t)backdrop->width, sizeof *ridge->columns);
        painted = ridge->columns && backdrop_paint_ridge(&theme->ridges[i - 1].strip,
                                                         backdrop->width, ridge->rows - 1, pixels);
        if (painted) {
            measure_skyline(ridge, pixels, backdrop->width);
        }
    }
    return painted;
}

static scree_status repaint(backdrop *backdrop, const theme *theme, const viewport *view) {
    backdrop_release(backdrop);
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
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
    uint8_t *rgba = calloc(gl_texture_bytes(backdrop->width, backdrop->height, false), 1);
    if (rgba && paint_pictures(backdrop, theme, rgba)) {
        backdrop->texture = gl_create_screen_texture(backdrop->width, backdrop->height, rgba);
    }
    free(rgba);
    return backdrop->texture ? status_ok() : status_no_memory();
}

scree_status backdrop_update(backdrop *backdrop, const theme *theme, const scree_terrain *terrain,
                             const viewport *view) {
    if (!backdrop->texture || backdrop->view_width != view->width ||
        backdrop->view_height != view->height) {
        TRY(repaint(backdrop, theme, view));
    }
    const double climb = view->centre.y - terrain_bounds(terrain).y1 * HORIZON_SHARE;
    for (int i = 1; i < backdrop->picture_count; i++) {
        const theme_ridge *ridge = &theme->ridges[i - 1];
        backdrop_picture *placed = &backdrop->pictures[i];
        const double screens_per_unit = ridge->parallax / NORMAL_VIEW_HEIGHT;
        const double scroll = view->centre.x * screens_per_unit * view->height;
        const double rise = climb * screens_per_unit * VERTICAL_PARALLAX;
        const double sink = MOST_SINK * rise / (MOST_SINK + fabs(rise));
        placed->scroll =
            (int)(fraction(scroll / backdrop->width) * backdrop->width) % backdrop->width;
        placed->bottom = (int)lround((ridge->top - sink) * view->height) - placed->rows;
    }
    return status_ok();
}

skyline backdrop_skyline(const backdrop *backdrop, int index, int x0, int x1) {
    assert(index > 0 && index < backdrop->picture_count);
    const backdrop_picture *ridge = &backdrop->pictures[index];
    skyline bounds = {INT_MAX, 0};
    for (int x = x0, column = (x0 + ridge->scroll) % backdrop->width; x < x1; x++) {
        bounds.opaque_below = min_int(bounds.opaque_below, ridge->columns[column].opaque_below);
        bounds.clear_from = max_int(bounds.clear_from, ridge->columns[column].clear_from);
        column = column + 1 < backdrop->width ? column + 1 : 0;
    }
    /* The bottom row continues downwards, so if it is opaque or clear, so is everything below
     * it. */
    return (skyline){bounds.opaque_below ? bounds.opaque_below + ridge->bottom : 0,
                     bounds.clear_from ? max_int(bounds.clear_from + ridge->bottom, 0) : 0};
}

vec backdrop_step(const backdrop *backdrop) {
    return (vec){1.0 / backdrop->width, 1.0 / backdrop->height};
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
    description[1] = (float)(shown->first_row - shown->bottom) / height;
    description[2] = (absent ? top : (float)shown->first_row + 0.5F) / height;
    description[3] = top / height;
}
