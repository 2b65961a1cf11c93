#include "render/theme.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const theme_ranges theme_limits = {
    .sky_stop = {0, 1},
    .stars = {0, 10000},
    .planet_place = {0, 1},
    .planet_height = {0.01, 2},
    .ridge_top = {0, 1.5},
    .ridge_height = {0.01, 1},
    .ridge_parallax = {0, 1},
    .repeat_size = {16, 16384},
    .crust_thickness = {2, 60},
};

scree_status theme_check_number(const char *name, double value, theme_range range) {
    if (value >= range.least && value <= range.most) {
        return status_ok();
    }
    return status_fail(SCREE_BAD_ARGUMENT, "%s must be from %.10g to %.10g, not %g", name,
                       range.least, range.most, value);
}

scree_status theme_check_picture_size(int width, int height) {
    const theme_range side = {1, THEME_MAX_PICTURE_SIDE};
    TRY(theme_check_number("the width", width, side));
    return theme_check_number("the height", height, side);
}

scree_status theme_check_stop_order(const theme_sky *sky, int index) {
    assert(index >= 0 && index < sky->stop_count);
    if (index > 0 && sky->stops[index].at <= sky->stops[index - 1].at) {
        return status_fail(SCREE_BAD_DATA, "must be above the one before");
    }
    return status_ok();
}

enum { PICTURES = 4 + THEME_MAX_RIDGES };

static picture *picture_of(theme *theme, int index) {
    picture *const others[] = {&theme->sky.clouds, &theme->sky.planet, &theme->ground,
                               &theme->crust};
    return index < THEME_MAX_RIDGES ? &theme->ridges[index].strip
                                    : others[index - THEME_MAX_RIDGES];
}

scree_status theme_copy(const theme *source, theme *copy) {
    scree_status status = status_ok();
    *copy = *source;
    for (int i = 0; i < PICTURES; i++) {
        picture *each = picture_of(copy, i);
        const uint8_t *pixels = each->rgba;
        const size_t size = (size_t)4 * (size_t)each->width * (size_t)each->height;
        each->rgba = pixels ? malloc(size) : NULL;
        if (each->rgba) {
            memcpy(each->rgba, pixels, size);
        } else if (pixels) {
            status = status_no_memory();
        }
    }
    return status;
}

void theme_release(theme *released) {
    for (int i = 0; i < PICTURES; i++) {
        free(picture_of(released, i)->rgba);
    }
    *released = (theme){0};
}
