#include "terrain/io/flat_colours.h"

#define LEAST_SHARE 0.002
#define MAIN_SHARE 0.0075
#define EDGE_ROWS 1.5
#define FLAT_SHARE 0.9
enum { NOISY_CORE = 3 }; /* Half of a flat colour stays this near to it even in a noisy image. */

typedef struct tally {
    uint8_t rgb[3];
    int count;
} tally;

int rgb_distance(const uint8_t a[3], const uint8_t b[3]) {
    return max_int(abs(a[0] - b[0]), max_int(abs(a[1] - b[1]), abs(a[2] - b[2])));
}

bool rgb_is_white(const uint8_t rgb[3]) {
    return rgb_distance(rgb, (uint8_t[]){255, 255, 255}) <= 20;
}

bool rgb_is_black(const uint8_t rgb[3]) {
    return rgb_distance(rgb, (uint8_t[]){0, 0, 0}) <= 20;
}

bool rgb_is_pale(const uint8_t rgb[3]) {
    return rgb_distance(rgb, (uint8_t[]){255, 255, 255}) <= 100;
}

bool rgb_is_sky_blue(const uint8_t rgb[3]) {
    return rgb[2] >= 190 && rgb[2] >= rgb[1] && rgb[1] >= 110 && rgb[1] >= rgb[0] + 10;
}

static int compare_colours(const void *a, const void *b) {
    const uint8_t *p = ((const tally *)a)->rgb;
    const uint8_t *q = ((const tally *)b)->rgb;
    return (p[0] << 16 | p[1] << 8 | p[2]) - (q[0] << 16 | q[1] << 8 | q[2]);
}

/* Fills `tallies` with the distinct colours of the visible pixels, and returns their number. */
static int count_colours(const image *sample, tally *tallies, int *visible) {
    int runs = 0;
    for (size_t i = 0; i < image_pixel_count(sample); i++) {
        if (image_alpha(sample, i) < IMAGE_CLEAR_ALPHA) {
            continue;
        }
        if (runs == 0 || image_distance(sample, i, tallies[runs - 1].rgb) > 0) {
            tallies[runs++] = (tally){{image_channel(sample, i, 0), image_channel(sample, i, 1),
                                       image_channel(sample, i, 2)},
                                      0};
        }
        tallies[runs - 1].count++;
        ++*visible;
    }
    qsort(tallies, (size_t)runs, sizeof *tallies, compare_colours);
    int count = 0;
    for (int i = 0; i < runs; i++) {
        if (count > 0 && compare_colours(&tallies[count - 1], &tallies[i]) == 0) {
            tallies[count - 1].count += tallies[i].count;
        } else {
            tallies[count++] = tallies[i];
        }
    }
    return count;
}

/* Takes the most common colour out of the tallies, together with its noise. The count is 0 if it
 * turns out to be part of a gradient or a texture. */
static tally take_commonest(tally *tallies, int count, bool noisy) {
    tally best = {0};
    for (int i = 0; i < count; i++) {
        best = tallies[i].count > best.count ? tallies[i] : best;
    }
    int core = 0;
    best.count = 0;
    for (int i = 0; i < count; i++) {
        const int distance = rgb_distance(tallies[i].rgb, best.rgb);
        if (distance <= (noisy ? IMAGE_NOISE : 0)) {
            core += distance <= NOISY_CORE ? tallies[i].count : 0;
            best.count += tallies[i].count;
            tallies[i].count = 0;
        }
    }
    best.count = 2 * core >= best.count ? best.count : 0;
    return best;
}

/* A soft, level edge gives one row of a colour, which is no material. */
static bool is_main(const image *sample, const flat_colour *colour) {
    if (colour->share < MAIN_SHARE || colour->share * sample->height >= EDGE_ROWS) {
        return colour->share >= MAIN_SHARE;
    }
    const size_t width = (size_t)sample->width;
    size_t stacked = 0;
    for (size_t i = width; i < image_pixel_count(sample); i++) {
        stacked += image_distance(sample, i, colour->rgb) == 0 &&
                   image_distance(sample, i - width, colour->rgb) == 0;
    }
    return (double)stacked > colour->share * (double)image_pixel_count(sample) / 2;
}

static void insert_by_share(flat_colours *colours, flat_colour added) {
    int at = colours->count++;
    for (; at > 0 && colours->items[at - 1].share < added.share; at--) {
        colours->items[at] = colours->items[at - 1];
    }
    colours->items[at] = added;
}

scree_status flat_colours_find(const image *sample, flat_colours *out) {
    *out = (flat_colours){0};
    tally *tallies = malloc(image_pixel_count(sample) * sizeof *tallies);
    if (!tallies) {
        return status_no_memory();
    }
    int visible = 0;
    const int count = count_colours(sample, tallies, &visible);
    double total = 0;
    for (int i = 0; i < FLAT_MOST_COLOURS; i++) {
        const tally taken = take_commonest(tallies, count, sample->noisy);
        const double share = taken.count / fmax(visible, 1);
        if (share >= LEAST_SHARE) {
            insert_by_share(out, (flat_colour){{taken.rgb[0], taken.rgb[1], taken.rgb[2]}, share});
            total += share;
        }
    }
    for (int i = 0; i < out->count; i++) {
        out->main_count = is_main(sample, &out->items[i]) ? i + 1 : out->main_count;
    }
    out->is_flat = total >= FLAT_SHARE;
    free(tallies);
    return status_ok();
}

double flat_colours_share(const flat_colours *colours, bool (*is_kind)(const uint8_t rgb[3])) {
    double share = 0;
    for (int i = 0; i < colours->main_count; i++) {
        share += is_kind(colours->items[i].rgb) ? colours->items[i].share : 0;
    }
    return share;
}
