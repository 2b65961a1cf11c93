#include "terrain/io/coverage.h"

#include <assert.h>
#include <stdlib.h>

enum {
    LONGEST_SLOPE = 32,   /* Pixels that a soft edge is followed for. */
    FAINTEST_GROUND = 64, /* Alpha; what never gets halfway to this is a shadow or a glow. */
    SMEAR_REACH = 2,      /* Pixels from an edge that JPEG mixes its two colours for, */
    RINGING_REACH = 8,    /* and that it leaves ripples for. */
};

static size_t index_of(const image *source, int x, int y) {
    return (size_t)y * (size_t)source->width + (size_t)x;
}

static rect around(const image *source, int x, int y, int reach) {
    return rect_intersect(rect_grow(rect_of_block(x, y, 1), reach),
                          (rect){0, 0, source->width, source->height});
}

/* The alpha at which the steepest way up (1) or down (-1) from a pixel levels off. */
static int follow_alpha(const image *source, int x, int y, int direction) {
    int alpha = image_alpha(source, index_of(source, x, y));
    for (int step = 0; step < LONGEST_SLOPE; step++) {
        const rect near = around(source, x, y, 1);
        const int before = alpha;
        for (int j = near.y0; j < near.y1; j++) {
            for (int i = near.x0; i < near.x1; i++) {
                const int there = image_alpha(source, index_of(source, i, j));
                if ((there - alpha) * direction > 0) {
                    alpha = there;
                    x = i;
                    y = j;
                }
            }
        }
        if (alpha == before) {
            return alpha;
        }
    }
    return direction > 0 ? 255 : 0;
}

/* A pixel on a slope that leads down to clear air is part of an edge, and its coverage is its share
 * of the level that the slope leads up to. Any other translucent pixel is inside the ground. */
static int opacity(const image *source, int x, int y) {
    const int alpha = image_alpha(source, index_of(source, x, y));
    if (alpha == 0 || alpha == 255 || follow_alpha(source, x, y, -1) >= IMAGE_CLEAR_ALPHA) {
        return min_int(255, alpha * 255 / FAINTEST_GROUND);
    }
    const int level = max_int(follow_alpha(source, x, y, 1), FAINTEST_GROUND);
    return (alpha * 255 + level / 2) / level;
}

/* The least (-1) or greatest (1) distance from a colour among some pixels. */
static int extreme_distance(const image *source, rect near, const uint8_t air[3], int direction) {
    int extreme = direction > 0 ? 0 : 255;
    for (int y = near.y0; y < near.y1; y++) {
        for (int x = near.x0; x < near.x1; x++) {
            const int there = image_distance(source, index_of(source, x, y), air);
            extreme = (there - extreme) * direction > 0 ? there : extreme;
        }
    }
    return extreme;
}

/* Near an edge in a noisy image, a pixel must be half as far from the air's colour as the ground
 * beside it is. */
static bool differs(const image *source, int x, int y, const uint8_t air[3]) {
    const int distance = image_distance(source, index_of(source, x, y), air);
    if (!source->noisy || distance <= IMAGE_NOISE) {
        return !source->noisy && distance > 0;
    }
    return extreme_distance(source, around(source, x, y, SMEAR_REACH), air, -1) > 2 * IMAGE_NOISE ||
           2 * distance > extreme_distance(source, around(source, x, y, RINGING_REACH), air, 1);
}

static int coverage(const image *source, ground_rule rule, int x, int y) {
    const size_t index = index_of(source, x, y);
    switch (rule.kind) {
    case RULE_OPAQUE:
        return opacity(source, x, y);
    case RULE_NOT:
        return image_alpha(source, index) >= IMAGE_CLEAR_ALPHA && differs(source, x, y, rule.air)
                   ? 255
                   : 0;
    case RULE_DARK:
        return 255 - image_brightness(source, index);
    default:
        return image_brightness(source, index);
    }
}

scree_status coverage_take(image *source, ground_rule rule, uint8_t **texels) {
    assert(!source->deep);
    assert(rule.kind != RULE_AUTO && rule.kind != RULE_HEIGHT);
    if (rule.kind == RULE_LIGHT && source->channels == 1) {
        *texels = source->samples;
        source->samples = NULL;
        return status_ok();
    }
    *texels = malloc(image_pixel_count(source));
    if (!*texels) {
        return status_no_memory();
    }
    for (int y = 0; y < source->height; y++) {
        for (int x = 0; x < source->width; x++) {
            (*texels)[index_of(source, x, y)] = (uint8_t)coverage(source, rule, x, y);
        }
    }
    return status_ok();
}
