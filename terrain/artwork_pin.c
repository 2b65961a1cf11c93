#include "terrain/artwork_pin.h"

#include "base/bleed.h"
#include "base/catmull_rom.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_ALPHA = 16, /* A fainter pixel's colour is whatever the paint program left there. */
    /* A pixel at the outline is a blend if it is within this of the line between the colours on its
     * two sides, in each channel. */
    BLEND_TOLERANCE = 24,
    /* What the alpha of the working copy says about a pixel. */
    DISCARDED = 0,
    BLENDED = 1,
    KEPT = 255,
};

/* The working copy is stored bottom row first, as grids are. */
static const uint8_t *source_at(const picture *source, int x, int y) {
    return picture_at(source, x, source->height - 1 - y);
}

/* Returns the texel that the centre of a pixel lies in, along one axis. */
static int texel_under(int pixel, int pixels, int texels) {
    return (int)((2 * (int64_t)pixel + 1) * texels / (2 * (int64_t)pixels));
}

static bool copy_ground(const grid *density, const picture *source, picture *copy) {
    uint8_t *texels = malloc((size_t)density->width);
    int *columns = malloc((size_t)source->width * sizeof *columns);
    const bool allocated = texels && columns;
    for (int x = 0; allocated && x < source->width; x++) {
        columns[x] = texel_under(x, source->width, density->width);
    }
    for (int y = 0; allocated && y < source->height; y++) {
        const int row = texel_under(y, source->height, density->height);
        grid_read(density, (rect){0, row, density->width, row + 1}, texels, 0);
        uint8_t *out =
            memcpy(picture_at(copy, 0, y), source_at(source, 0, y), (size_t)source->width * 4);
        for (int x = 0; x < source->width; x++, out += 4) {
            out[3] =
                texels[columns[x]] >= TERRAIN_SOLID && out[3] >= LEAST_ALPHA ? KEPT : DISCARDED;
        }
    }
    free(texels);
    free(columns);
    return allocated;
}

/* Whether `mixed` is `inner` with some of `outer` in it. */
static bool is_blend(const uint8_t *mixed, const uint8_t *inner, const uint8_t *outer) {
    int along = 0, length = 0;
    for (int i = 0; i < 3; i++) {
        along += (mixed[i] - inner[i]) * (outer[i] - inner[i]);
        length += (outer[i] - inner[i]) * (outer[i] - inner[i]);
    }
    bool near = along > 0 && along <= length;
    for (int i = 0; near && i < 3; i++) {
        near = abs(mixed[i] - inner[i] - (outer[i] - inner[i]) * along / length) <= BLEND_TOLERANCE;
    }
    return near;
}

/* In an opaque picture the pixels along the outline have some of the background in them. A drawn
 * outline is not between its neighbours' colours, and a thin line has no inside, so both stay. */
static bool has_background_in_it(const picture *source, const picture *copy, int x, int y) {
    static const int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < 4; i++) {
        const int dx = steps[i][0], dy = steps[i][1];
        const uint8_t *outer = picture_at(copy, x + dx, y + dy);
        const uint8_t *inner = picture_at(copy, x - dx, y - dy);
        if (outer[3] == DISCARDED && inner[3] != DISCARDED &&
            source_at(source, x + dx, y + dy)[3] == 255 &&
            is_blend(picture_at(copy, x, y), inner, outer)) {
            return true;
        }
    }
    return false;
}

static void discard_blends(const picture *source, picture *copy) {
    for (int y = 1; y < copy->height - 1; y++) {
        for (int x = 1; x < copy->width - 1; x++) {
            uint8_t *pixel = picture_at(copy, x, y);
            if (pixel[3] == KEPT && has_background_in_it(source, copy, x, y)) {
                pixel[3] = BLENDED;
            }
        }
    }
    for (size_t i = 3; i < (size_t)copy->width * (size_t)copy->height * 4; i += 4) {
        copy->rgba[i] = copy->rgba[i] == KEPT ? KEPT : DISCARDED;
    }
}

/* The artwork has at least the picture's resolution, as far as the limits on a grid allow. */
static int detail_for(const scree_terrain *terrain, const picture *source) {
    const grid *density = terrain->density;
    return terrain_limit_detail(
        terrain,
        max_int((source->width - 1) / density->width, (source->height - 1) / density->height) + 1);
}

/* The four pixels of a picture that one pixel of the artwork is made from, along one axis. */
typedef struct taps {
    int at[4];
    double weights[4];
} taps;

static taps taps_for(int pixel, int pixels, int source_pixels) {
    const double at = (pixel + 0.5) * source_pixels / pixels - 0.5;
    taps made;
    catmull_rom_weights(fraction(at), made.weights);
    for (int i = 0; i < 4; i++) {
        made.at[i] = clamp_int(floor_int(at) - 1 + i, 0, source_pixels - 1);
    }
    return made;
}

static void resample(const picture *from, const taps *across, const taps *up, uint8_t *out) {
    double sums[3] = {0.5, 0.5, 0.5};
    for (int i = 0; i < 16; i++) {
        const uint8_t *pixel = picture_at(from, across->at[i % 4], up->at[i / 4]);
        const double weight = across->weights[i % 4] * up->weights[i / 4];
        for (int c = 0; c < 3; c++) {
            sums[c] += weight * pixel[c];
        }
    }
    for (int c = 0; c < 3; c++) {
        out[c] = (uint8_t)clamp(sums[c], 0, 255);
    }
}

static scree_status write_chunk(const picture *from, artwork *art, rect area) {
    const rect all = grid_bounds(art->planes[0]);
    const bool same_size = all.x1 == from->width && all.y1 == from->height;
    uint8_t pixels[GRID_CHUNK][GRID_CHUNK][4];
    taps across[GRID_CHUNK];
    for (int x = 0; x < rect_width(area); x++) {
        across[x] = taps_for(area.x0 + x, all.x1, from->width);
    }
    for (int y = 0; y < rect_height(area); y++) {
        const taps up = taps_for(area.y0 + y, all.y1, from->height);
        for (int x = 0; x < rect_width(area); x++) {
            if (same_size) {
                memcpy(pixels[y][x], picture_at(from, area.x0 + x, area.y0 + y), 3);
            } else {
                resample(from, &across[x], &up, pixels[y][x]);
            }
            pixels[y][x][ARTWORK_SHOWS] = 255;
        }
    }
    return artwork_write(art, area, (uint8_t *)pixels, sizeof pixels[0]);
}

static scree_status stretch_over(const scree_terrain *terrain, const picture *from, artwork *art) {
    const grid *density = terrain->density;
    TRY(artwork_create(density->width, density->height, detail_for(terrain, from), art));
    const grid *plane = art->planes[0];
    for (int i = 0; i < plane->columns * plane->rows; i++) {
        const rect chunk = rect_of_block(i % plane->columns, i / plane->columns, GRID_CHUNK);
        TRY(write_chunk(from, art, rect_intersect(chunk, grid_bounds(plane))));
    }
    return status_ok();
}

scree_status artwork_pin(scree_terrain *terrain, const picture *source) {
    picture copy = {source->width, source->height,
                    calloc((size_t)source->width * (size_t)source->height, 4)};
    if (!copy.rgba || !copy_ground(terrain->density, source, &copy)) {
        free(copy.rgba);
        return status_no_memory();
    }
    discard_blends(source, &copy);
    artwork art = {0};
    scree_status status = bleed_colours(&copy);
    status = status.code ? status : stretch_over(terrain, &copy, &art);
    free(copy.rgba);
    if (!status.code) {
        terrain_set_artwork(terrain, &art);
    }
    artwork_release(&art);
    return status;
}
