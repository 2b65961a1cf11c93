#include "app/ui/image_palette.h"

#include "base/random.h"
#include "terrain/io/flat_colours.h"

#include <string.h>

enum {
    MOST_SAMPLES = 1 << 16,
    MOST_FLAT_COLOURS = 32,
};

/* A run of equal colours among the sorted samples. */
typedef struct tally {
    uint32_t rgb;
    int count;
} tally;

static size_t sample_count(const image *source) {
    return image_pixel_count(source) < MOST_SAMPLES ? image_pixel_count(source) : MOST_SAMPLES;
}

/* A large image's samples are scattered, so that they cannot fall in step with a pattern. */
static size_t sample_at(const image *source, size_t index) {
    const size_t pixels = image_pixel_count(source);
    return pixels <= MOST_SAMPLES ? index : (size_t)(hash_double(0, (double)index) % pixels);
}

/* Returns the index of the commonest colour that passes for this one, or -1. */
static int find_colour(const image_palette *palette, const uint8_t rgb[3]) {
    for (int i = 0; i < palette->count; i++) {
        if (rgb_distance(palette->colours[i].rgb, rgb) <= (palette->flat ? 0 : IMAGE_NOISE)) {
            return i;
        }
    }
    return -1;
}

static int by_count_then_colour(const void *first, const void *second) {
    const tally *a = first, *b = second;
    return a->count != b->count ? b->count - a->count : (int)a->rgb - (int)b->rgb;
}

/* Ties keep the order of the tallies, because C libraries sort equal items differently. */
static int by_share(const void *first, const void *second) {
    const palette_colour *a = first, *b = second;
    if (a->share != b->share) {
        return a->share < b->share ? 1 : -1;
    }
    if (a->exact_share != b->exact_share) {
        return a->exact_share < b->exact_share ? 1 : -1;
    }
    return memcmp(a->rgb, b->rgb, sizeof a->rgb);
}

/* Returns how many different colours there are among the samples, and sorts the commonest first. */
static int count_colours(const image *source, tally *tallies, bool *has_clear_pixels) {
    size_t taken = 0;
    for (size_t i = 0; i < sample_count(source); i++) {
        uint8_t rgb[3];
        image_rgb(source, sample_at(source, i), rgb);
        if (image_alpha(source, sample_at(source, i)) >= IMAGE_CLEAR_ALPHA) {
            tallies[taken++] = (tally){(uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]), 1};
        }
    }
    *has_clear_pixels = taken < sample_count(source);
    qsort(tallies, taken, sizeof *tallies, by_count_then_colour);
    int distinct = 0;
    for (size_t i = 0; i < taken; i++) {
        if (distinct > 0 && tallies[distinct - 1].rgb == tallies[i].rgb) {
            tallies[distinct - 1].count++;
        } else {
            tallies[distinct++] = tallies[i];
        }
    }
    qsort(tallies, (size_t)distinct, sizeof *tallies, by_count_then_colour);
    return distinct;
}

scree_status image_palette_find(const image *source, image_palette *out) {
    tally *tallies = malloc(sample_count(source) * sizeof *tallies);
    if (!tallies) {
        return status_no_memory();
    }
    *out = (image_palette){0};
    const int distinct = count_colours(source, tallies, &out->has_clear_pixels);
    out->flat = distinct <= MOST_FLAT_COLOURS && !source->noisy;
    for (int i = 0; i < distinct; i++) {
        const uint32_t rgb = tallies[i].rgb;
        const double share = tallies[i].count / (double)sample_count(source);
        const palette_colour found = {
            {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb}, share, share};
        const int known = find_colour(out, found.rgb);
        if (known >= 0) {
            out->colours[known].share += share;
        } else if (out->count < PALETTE_MOST_COLOURS) {
            out->colours[out->count++] = found;
        }
    }
    free(tallies);
    qsort(out->colours, (size_t)out->count, sizeof *out->colours, by_share);
    return status_ok();
}

palette_set image_palette_air(const image_palette *palette, const image *source,
                              const scree_terrain *terrain) {
    int votes[PALETTE_MOST_COLOURS] = {0};
    for (size_t i = 0; i < sample_count(source); i++) {
        const size_t pixel = sample_at(source, i);
        const int x = (int)(pixel % (size_t)source->width),
                  y = source->height - 1 - (int)(pixel / (size_t)source->width);
        uint8_t rgb[3];
        image_rgb(source, pixel, rgb);
        const int index = find_colour(palette, rgb);
        if (index >= 0 && image_alpha(source, pixel) >= IMAGE_CLEAR_ALPHA) {
            votes[index] += grid_get(terrain->density, x, y) < TERRAIN_SOLID ? 1 : -1;
        }
    }
    palette_set air = 0;
    for (int i = 0; i < palette->count; i++) {
        air |= (palette_set)(votes[i] > 0) << i;
    }
    return air;
}

static bool is_near_air(const ground_rule *rule, const uint8_t rgb[3]) {
    bool near = false;
    for (int i = 0; i < rule->air_count; i++) {
        near |= rgb_distance(rule->air[i], rgb) <= IMAGE_NOISE;
    }
    return near;
}

/* Says as nearly as it can, by a list of colours, what a rule with no such list says. It leaves
 * room for one more. If there are too many to list exactly, each stands for those close to it. */
static ground_rule list_colours(const image_palette *palette, palette_set air) {
    const bool exact = palette->flat && __builtin_popcountll(air) < RULE_MOST_COLOURS;
    ground_rule rule = {.kind = exact ? RULE_NOT : RULE_UNLIKE};
    for (int i = 0; i < palette->count && rule.air_count < RULE_MOST_COLOURS - 1; i++) {
        if (air >> i & 1 && (exact || !is_near_air(&rule, palette->colours[i].rgb))) {
            ground_rule_add_air(&rule, palette->colours[i].rgb);
        }
    }
    return rule;
}

/* Returns whether any of the rule's colours passed for this one. */
static bool remove_air(ground_rule *rule, const uint8_t rgb[3], int tolerance) {
    const int before = rule->air_count;
    rule->air_count = 0;
    for (int i = 0; i < before; i++) {
        if (rgb_distance(rule->air[i], rgb) > tolerance) {
            memmove(rule->air[rule->air_count++], rule->air[i], 3);
        }
    }
    return rule->air_count < before;
}

/* A colour that varies from pixel to pixel needs a rule that allows for noise. */
static bool add_air(const image_palette *palette, const uint8_t rgb[3], ground_rule *rule) {
    const int index = find_colour(palette, rgb);
    const palette_colour *known = index >= 0 ? &palette->colours[index] : NULL;
    const bool even =
        known && rgb_distance(known->rgb, rgb) == 0 && 2 * known->exact_share > known->share;
    if (!palette->flat && !even) {
        rule->kind = RULE_UNLIKE;
    }
    return ground_rule_add_air(rule, known ? known->rgb : rgb);
}

/* Something must be air. That is the clear pixels, or else the commonest of the other colours. */
static bool find_other_air(const image_palette *palette, const uint8_t rgb[3], int tolerance,
                           ground_rule *rule) {
    if (palette->has_clear_pixels) {
        *rule = (ground_rule){.kind = RULE_OPAQUE};
        return true;
    }
    for (int i = 0; i < palette->count; i++) {
        if (rgb_distance(palette->colours[i].rgb, rgb) > tolerance) {
            return add_air(palette, palette->colours[i].rgb, rule);
        }
    }
    return false;
}

bool image_palette_toggle(const image_palette *palette, palette_set air, const uint8_t rgb[3],
                          ground_rule *rule) {
    ground_rule changed = ground_rule_lists_colours(rule) ? *rule : list_colours(palette, air);
    const int tolerance = palette->flat && changed.kind == RULE_NOT ? 0 : IMAGE_NOISE;
    const bool done =
        remove_air(&changed, rgb, tolerance)
            ? changed.air_count > 0 || find_other_air(palette, rgb, tolerance, &changed)
            : add_air(palette, rgb, &changed);
    if (done) {
        *rule = changed;
    }
    return done;
}
