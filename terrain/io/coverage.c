#include "terrain/io/coverage.h"

#include <assert.h>
#include <stdlib.h>

enum {
    LONGEST_SLOPE = 32, /* A soft edge is followed for at most this many pixels. */
    /* The alpha of the faintest ground. Anything that never reaches half of this is a shadow or a
     * glow. */
    FAINTEST_GROUND = 64,
    SMEAR_REACH = 2,   /* JPEG mixes colours within this many pixels of an edge. */
    RINGING_REACH = 8, /* JPEG leaves ripples within this many pixels of an edge. */
};

static size_t index_of(const image *source, int x, int y) {
    return (size_t)y * (size_t)source->width + (size_t)x;
}

static rect around(const image *source, int x, int y, int reach) {
    return rect_intersect(rect_grow(rect_of_block(x, y, 1), reach),
                          (rect){0, 0, source->width, source->height});
}

/* Follows the steepest change of alpha from a pixel, upwards if `direction` is 1 or downwards if it
 * is -1. Returns the alpha at which it levels off. */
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

/* How much of a pixel is ground, judged by alpha. If the alpha falls from here to clear air, the
 * pixel is on an edge, and its alpha is taken as a share of the level on the edge's inner side. Any
 * other translucent pixel is inside the ground. */
static int opacity(const image *source, int x, int y) {
    const int alpha = image_alpha(source, index_of(source, x, y));
    if (alpha == 0 || alpha == 255 || follow_alpha(source, x, y, -1) >= IMAGE_CLEAR_ALPHA) {
        return min_int(255, alpha * 255 / FAINTEST_GROUND);
    }
    const int level = max_int(follow_alpha(source, x, y, 1), FAINTEST_GROUND);
    return (alpha * 255 + level / 2) / level;
}

/* How far a pixel is from the nearest of the colours that are air. */
static int distance_from_air(const image *source, size_t pixel, const ground_rule *rule) {
    int least = 255;
    for (int i = 0; i < rule->air_count; i++) {
        least = min_int(least, image_distance(source, pixel, rule->air[i]));
    }
    return least;
}

/* How far the pixels in `near` are from the air's colours: the least distance if `direction` is -1,
 * or the greatest if it is 1. */
static int extreme_distance(const image *source, rect near, const ground_rule *rule,
                            int direction) {
    int extreme = direction > 0 ? 0 : 255;
    for (int y = near.y0; y < near.y1; y++) {
        for (int x = near.x0; x < near.x1; x++) {
            const int there = distance_from_air(source, index_of(source, x, y), rule);
            extreme = (there - extreme) * direction > 0 ? there : extreme;
        }
    }
    return extreme;
}

/* Whether a pixel's colour differs from the air's. Near an edge in a noisy image, it must differ by
 * at least half as much as the ground beside it does. */
static bool differs(const image *source, int x, int y, const ground_rule *rule) {
    const bool noisy = source->noisy || rule->kind == RULE_UNLIKE;
    const int distance = distance_from_air(source, index_of(source, x, y), rule);
    if (!noisy || distance <= IMAGE_NOISE) {
        return !noisy && distance > 0;
    }
    return extreme_distance(source, around(source, x, y, SMEAR_REACH), rule, -1) >
               2 * IMAGE_NOISE ||
           2 * distance > extreme_distance(source, around(source, x, y, RINGING_REACH), rule, 1);
}

static int coverage(const image *source, const ground_rule *rule, int x, int y) {
    const size_t index = index_of(source, x, y);
    switch (rule->kind) {
    case RULE_OPAQUE:
        return opacity(source, x, y);
    case RULE_NOT:
    case RULE_UNLIKE:
        return image_alpha(source, index) >= IMAGE_CLEAR_ALPHA && differs(source, x, y, rule) ? 255
                                                                                              : 0;
    case RULE_DARK:
        return 255 - image_brightness(source, index);
    default:
        return image_brightness(source, index);
    }
}

scree_status coverage_measure(const image *source, const ground_rule *rule, uint8_t **texels) {
    assert(!source->deep);
    assert(rule->kind != RULE_AUTO && rule->kind != RULE_HEIGHT);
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
