#include "terrain/io/height_profile.h"

#include "terrain/edit/brush.h"

#include <assert.h>
#include <stdlib.h>

enum {
    FLOOR = 24,
    HEADROOM = 40,
    LEAST_RELIEF = 8,
    MOST_RELIEF = 448,
    WIDEST_BLUR = 64
}; /* These are all in texels. */

typedef struct profile {
    int count;
    double *measured, *heights, *sums;
} profile;

static double read_height(const image *source, size_t pixel) {
    if (!source->deep) {
        return image_brightness(source, pixel);
    }
    const uint16_t *samples = (const uint16_t *)source->samples + pixel * (size_t)source->channels;
    return source->channels < 3 ? samples[0] : (samples[0] + samples[1] + samples[2]) / 3.0;
}

/* Estimates the step that the heights were rounded to. It is never more than one step of an 8-bit
 * image, so that a real cliff is not taken for rounding. */
static double rounding_step(const profile *line, bool deep) {
    double step = deep ? 257 : 1;
    for (int i = 1; i < line->count; i++) {
        const double rise = fabs(line->measured[i] - line->measured[i - 1]);
        step = rise > 0 ? fmin(step, rise) : step;
    }
    return step;
}

/* A box blur that narrows towards the ends, which keeps a straight slope straight. It moves no
 * height further than `slack` from its measurement. */
static void blur(const profile *line, int radius, double slack) {
    for (int i = 0; i < line->count; i++) {
        line->sums[i + 1] = line->sums[i] + line->heights[i];
    }
    for (int i = 0; i < line->count; i++) {
        const int reach = min_int(radius, min_int(i, line->count - 1 - i));
        const double mean = (line->sums[i + reach + 1] - line->sums[i - reach]) / (2 * reach + 1);
        line->heights[i] = clamp(mean, line->measured[i] - slack, line->measured[i] + slack);
    }
}

/* Terraces come from rounding, so any curve within half a step of them is as true as they are. */
static void remove_terraces(const profile *line, double step) {
    for (int radius = WIDEST_BLUR; radius > 0; radius /= 2) {
        blur(line, radius, step / 2);
        blur(line, radius, step / 2);
    }
    blur(line, 1, INFINITY);
}

static void normalise(const profile *line, int relief) {
    double low = INFINITY;
    double high = -INFINITY;
    for (int i = 0; i < line->count; i++) {
        low = fmin(low, line->heights[i]);
        high = fmax(high, line->heights[i]);
    }
    for (int i = 0; i < line->count; i++) {
        line->heights[i] =
            FLOOR + (high - low > 1e-6 ? (line->heights[i] - low) / (high - low) * relief : 0);
    }
}

static scree_status fill_below(const profile *line, scree_terrain *terrain) {
    const int height = terrain->density->height;
    assert(height <= FLOOR + MOST_RELIEF + HEADROOM);
    uint8_t strip[FLOOR + MOST_RELIEF + HEADROOM][GRID_CHUNK];
    for (int left = 0; left < line->count; left += GRID_CHUNK) {
        const rect area = {left, 0, min_int(left + GRID_CHUNK, line->count), height};
        for (int x = area.x0; x < area.x1; x++) {
            const double slope = (line->heights[min_int(x + 1, line->count - 1)] -
                                  line->heights[max_int(x - 1, 0)]) /
                                 2;
            const double upright = 1 / hypot(1, slope);
            for (int y = 0; y < height; y++) {
                strip[y][x - left] = brush_density((line->heights[x] - y - 0.5) * upright);
            }
        }
        TRY(terrain_write(terrain, terrain->density, area, (const uint8_t *)strip, GRID_CHUNK));
    }
    return status_ok();
}

scree_status height_profile_create(const image *source, int row, double texel_size,
                                   scree_terrain **made) {
    if (row < 0 || row >= source->height) {
        return status_fail(SCREE_BAD_ARGUMENT, "--row must be from 0 to %d for this image, not %d",
                           source->height - 1, row);
    }
    const int relief = clamp_int(source->width / 8, LEAST_RELIEF, MOST_RELIEF);
    TRY(terrain_create(source->width, FLOOR + relief + HEADROOM, texel_size, made));
    const size_t count = (size_t)source->width;
    double *memory = calloc(3 * count + 1, sizeof *memory);
    if (!memory) {
        return status_no_memory();
    }
    const profile line = {source->width, memory, memory + count, memory + 2 * count};
    for (size_t i = 0; i < count; i++) {
        line.heights[i] = line.measured[i] = read_height(source, (size_t)row * count + i);
    }
    remove_terraces(&line, rounding_step(&line, source->deep));
    normalise(&line, relief);
    const scree_status status = fill_below(&line, *made);
    free(memory);
    return status;
}
