#include "terrain/io/coverage.h"

#include "base/os/worker.h"
#include "terrain/io/content_box.h"
#include "terrain/io/ink.h"
#include "terrain/io/sky.h"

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

static rect around(const image *source, int x, int y, int reach) {
    return rect_intersect(rect_grow(rect_of_block(x, y, 1), reach),
                          (rect){0, 0, source->width, source->height});
}

/* Follows the steepest change of alpha from a pixel, upwards if `direction` is 1 or downwards if it
 * is -1. Returns the alpha at which it levels off. */
static int follow_alpha(const image *source, int x, int y, int direction) {
    int alpha = image_alpha(source, image_index(source, x, y));
    for (int step = 0; step < LONGEST_SLOPE; step++) {
        const rect near = around(source, x, y, 1);
        const int before = alpha;
        for (int j = near.y0; j < near.y1; j++) {
            for (int i = near.x0; i < near.x1; i++) {
                const int there = image_alpha(source, image_index(source, i, j));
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
    const int alpha = image_alpha(source, image_index(source, x, y));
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

/* The least of the distances in `near` if `direction` is -1, or the greatest if it is 1. */
static int extreme_distance(const image *source, const uint8_t *distances, rect near,
                            int direction) {
    int extreme = direction > 0 ? 0 : 255;
    for (int y = near.y0; y < near.y1; y++) {
        for (int x = near.x0; x < near.x1; x++) {
            const int there = distances[image_index(source, x, y)];
            extreme = (there - extreme) * direction > 0 ? there : extreme;
        }
    }
    return extreme;
}

/* Whether a pixel differs from the air by more than noise. Near an edge, it must differ by at least
 * half as much as the ground beside it does. */
static bool stands_out(const image *source, const uint8_t *distances, int x, int y) {
    const int distance = distances[image_index(source, x, y)];
    return distance > IMAGE_NOISE &&
           (extreme_distance(source, distances, around(source, x, y, SMEAR_REACH), -1) >
                2 * IMAGE_NOISE ||
            2 * distance >
                extreme_distance(source, distances, around(source, x, y, RINGING_REACH), 1));
}

/* Measures by the rules that allow for noise, each pixel by its distance from the air's colour. */
static scree_status measure_noisy(const image *source, const ground_rule *rule, uint8_t *texels) {
    uint8_t *distances = calloc(image_pixel_count(source), 1);
    if (!distances) {
        return status_no_memory();
    }
    scree_status status = status_ok();
    if (rule->kind == RULE_SKY) {
        status = sky_measure_distances(source, content_box_find(source).area, distances);
    } else {
        for (size_t i = 0; i < image_pixel_count(source); i++) {
            distances[i] = (uint8_t)distance_from_air(source, i, rule);
        }
    }
    for (int y = 0; y < source->height; y++) {
        worker_give_way();
        for (int x = 0; x < source->width; x++) {
            const size_t index = image_index(source, x, y);
            const bool visible = image_alpha(source, index) >= IMAGE_CLEAR_ALPHA;
            texels[index] = visible && stands_out(source, distances, x, y) ? 255 : 0;
        }
    }
    free(distances);
    return status;
}

static int coverage(const image *source, const ground_rule *rule, int x, int y) {
    const size_t index = image_index(source, x, y);
    switch (rule->kind) {
    case RULE_OPAQUE:
        return opacity(source, x, y);
    case RULE_NOT:
        return image_alpha(source, index) >= IMAGE_CLEAR_ALPHA &&
                       distance_from_air(source, index, rule) > 0
                   ? 255
                   : 0;
    case RULE_DARK:
        return 255 - image_brightness(source, index);
    default:
        return image_brightness(source, index);
    }
}

static scree_status measure(const image *source, const ground_rule *rule, uint8_t *texels) {
    if (rule->kind == RULE_SKY || rule->kind == RULE_UNLIKE ||
        (rule->kind == RULE_NOT && source->noisy)) {
        return measure_noisy(source, rule, texels);
    }
    if (rule->kind == RULE_INK) {
        ink_measure(source, content_box_find(source).area, texels);
        return status_ok();
    }
    for (int y = 0; y < source->height; y++) {
        worker_give_way();
        for (int x = 0; x < source->width; x++) {
            texels[image_index(source, x, y)] = (uint8_t)coverage(source, rule, x, y);
        }
    }
    return status_ok();
}

scree_status coverage_measure(const image *source, const ground_rule *rule, uint8_t **texels) {
    assert(!source->deep);
    assert(rule->kind != RULE_AUTO && rule->kind != RULE_HEIGHT);
    *texels = calloc(image_pixel_count(source), 1);
    const scree_status status = *texels ? measure(source, rule, *texels) : status_no_memory();
    if (status.code) {
        free(*texels);
        *texels = NULL;
    }
    return status;
}
