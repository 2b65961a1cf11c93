#include "terrain/io/ground_shape.h"

#include "base/random.h"
#include "terrain/io/coverage.h"
#include "terrain/terrain.h"

#include <string.h>

#define SAMPLE_SIDE 256.0 /* A sample has at most the area of a square with this side. */
#define FLOOR_GAP 0.05    /* An unbroken row this near the bottom is as good as a floor. */
enum {
    LEAST_SAMPLE_SIDE = 64,
    ROOMY_REACH = 2, /* The buggy needs about this many texels on each side of its centre. */
};

static int sample_count(int length, int step) {
    return max_int(min_int(length, LEAST_SAMPLE_SIDE), length / step);
}

/* The places are a little irregular, so that they do not fall in step with a dither. */
static int sample_place(int index, int count, int length) {
    if (index == 0 || index == count - 1) {
        return index ? length - 1 : 0;
    }
    const uint64_t jitter = hash_mix(0, (uint64_t)index) % (uint64_t)(length / count);
    return (int)((int64_t)index * length / count) + (int)jitter;
}

scree_status ground_shape_sample(const image *source, rect area, image *out) {
    const int step = (int)ceil(sqrt((double)rect_area(area)) / SAMPLE_SIDE);
    *out = *source;
    out->width = sample_count(rect_width(area), step);
    out->height = sample_count(rect_height(area), step);
    const size_t size = (size_t)source->channels;
    uint8_t *to = out->samples = malloc(image_pixel_count(out) * size);
    if (!to) {
        return status_no_memory();
    }
    for (int y = 0; y < out->height; y++) {
        for (int x = 0; x < out->width; x++, to += size) {
            const size_t from =
                image_index(source, area.x0 + sample_place(x, out->width, rect_width(area)),
                            area.y0 + sample_place(y, out->height, rect_height(area)));
            memcpy(to, (const uint8_t *)source->samples + from * size, size);
        }
    }
    return status_ok();
}

static bool is_air(const image *sample, const uint8_t *texels, int x, int y) {
    return texels[image_index(sample, x, y)] < TERRAIN_SOLID;
}

bool ground_shape_is_deep(const image *sample, const uint8_t *texels, int x, int y, int reach) {
    const bool air = is_air(sample, texels, x, y);
    bool deep = x >= reach && y >= reach && x + reach < sample->width && y + reach < sample->height;
    for (int j = y - reach; deep && j <= y + reach; j++) {
        for (int i = x - reach; deep && i <= x + reach; i++) {
            deep = is_air(sample, texels, i, j) == air;
        }
    }
    return deep;
}

static double air_in(const image *sample, const uint8_t *texels, rect area) {
    int count = 0;
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            count += is_air(sample, texels, x, y);
        }
    }
    return count / (double)rect_area(area);
}

static void measure_edges(const image *sample, const uint8_t *texels, ground_shape *out) {
    const int width = sample->width;
    const int height = sample->height;
    out->top = air_in(sample, texels, (rect){0, 0, width, 1});
    out->upper = air_in(sample, texels, (rect){0, 0, width, (height + 3) / 4});
    out->sides = (air_in(sample, texels, (rect){0, 0, 1, height}) +
                  air_in(sample, texels, (rect){width - 1, 0, width, height})) /
                 2;
    for (int y = (int)((height - 1) * (1 - FLOOR_GAP)); y < height; y++) {
        const double solid = 1 - air_in(sample, texels, (rect){0, y, width, y + 1});
        if (solid > out->floor && (solid == 1 || y == height - 1)) {
            out->floor = solid;
        }
    }
}

static void measure_inside(const image *sample, const uint8_t *texels, ground_shape *out) {
    int counts[2] = {0};
    int roomy[2] = {0};
    int covered = 0;
    int spanned = 0;
    for (int x = 0; x < sample->width; x++) {
        bool roofed = false;
        for (int y = 0; y < sample->height; y++) {
            const bool air = is_air(sample, texels, x, y);
            counts[air]++;
            roomy[air] += ground_shape_is_deep(sample, texels, x, y, ROOMY_REACH);
            covered += air && roofed;
            roofed |= !air;
        }
        spanned += roofed;
    }
    out->air = counts[true] / (double)image_pixel_count(sample);
    out->covered = covered / (double)image_pixel_count(sample);
    out->span = spanned / (double)sample->width;
    out->roomy_air = roomy[true] / fmax(counts[true], 1);
    out->roomy_ground = roomy[false] / fmax(counts[false], 1);
}

static void measure_skyline(const image *sample, const uint8_t *texels, ground_shape *out) {
    int faint = 0;
    int sum = 0;
    int count = 0;
    for (int x = 0; x < sample->width; x++) {
        int y = 0;
        while (y < sample->height && is_air(sample, texels, x, y)) {
            y++;
        }
        if (y > 0 && y + 1 < sample->height) {
            uint8_t air[3];
            image_rgb(sample, image_index(sample, x, y - 1), air);
            const int contrast = image_distance(sample, image_index(sample, x, y + 1), air);
            sum += contrast;
            faint += contrast <= IMAGE_NOISE;
            count++;
        }
    }
    out->skyline_contrast = sum / fmax(count, 1);
    out->faint_skyline = faint / (double)sample->width;
}

scree_status ground_shape_measure(const image *sample, const ground_rule *rule, ground_shape *out) {
    *out = (ground_shape){0};
    uint8_t *texels = NULL;
    TRY(coverage_measure(sample, rule, &texels));
    measure_edges(sample, texels, out);
    measure_inside(sample, texels, out);
    measure_skyline(sample, texels, out);
    free(texels);
    return status_ok();
}
