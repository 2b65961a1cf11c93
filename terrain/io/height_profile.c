#include "terrain/io/height_profile.h"

#include "terrain/edit/brush.h"
#include "terrain/io/terraces.h"

#include <assert.h>
#include <stdlib.h>

/* These are all in texels. */
enum { FLOOR = 24, HEADROOM = 40, LEAST_RELIEF = 8, MOST_RELIEF = 448 };

typedef struct profile {
    int count;
    double *heights;
} profile;

static double read_height(const image *source, size_t pixel) {
    if (!source->deep) {
        return image_brightness(source, pixel);
    }
    const uint16_t *samples = (const uint16_t *)source->samples + pixel * (size_t)source->channels;
    return source->channels < 3 ? samples[0] : (samples[0] + samples[1] + samples[2]) / 3.0;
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
    const profile line = {source->width, calloc(count, sizeof *line.heights)};
    if (!line.heights) {
        return status_no_memory();
    }
    for (size_t i = 0; i < count; i++) {
        line.heights[i] = read_height(source, (size_t)row * count + i);
    }
    /* A 16-bit image may have been made from an 8-bit one, whose steps are 257 of its own. */
    scree_status status = terraces_smooth(line.heights, line.count, source->deep ? 257 : 1);
    if (!status.code) {
        normalise(&line, relief);
        status = fill_below(&line, *made);
    }
    free(line.heights);
    return status;
}
