#include "app/view/import_preview.h"

#include "base/os/worker.h"
#include "terrain/field.h"

#define HIGH_AIR colour_hex(0x3d2f6b, 1)
#define LOW_AIR colour_hex(0x6d4a8c, 1)
#define GROUND colour_hex(0xc97f52, 1)
/* Enough of the image shows through for its colours to be told apart and clicked. */
#define GHOST_IN_AIR 0.16
#define GHOST_ON_GROUND 0.38

enum {
    MOST_SAMPLES_ACROSS = 6, /* The most texels that are read along one side of a pixel. */
    STAND_COLUMNS = 48,
};

/* How much of a pixel is ground. `texels` is the part of the map that the pixel covers. */
static double cover_of(const scree_terrain *terrain, box texels) {
    const double side = texels.x1 - texels.x0;
    const int across = min_int((int)ceil(side), MOST_SAMPLES_ACROSS);
    if (side < 1) {
        const vec point = vec_scale(box_centre(texels), terrain->texel_size);
        return clamp(0.5 + 1.5 * (field_sample(terrain, point) - FIELD_THRESHOLD) / side, 0, 1);
    }
    int solid = 0;
    for (int j = 0; j < across; j++) {
        for (int i = 0; i < across; i++) {
            solid += grid_get(terrain->density, (int)lerp(texels.x0, texels.x1, (i + 0.5) / across),
                              (int)lerp(texels.y0, texels.y1, (j + 0.5) / across)) >= TERRAIN_SOLID;
        }
    }
    return (double)solid / (across * across);
}

/* Lays an image's pixel over a colour. `at` is in shares of the image's width and height. */
static colour lay_over(colour under, const image *source, vec at, double opacity) {
    if (!source) {
        return under;
    }
    const size_t pixel =
        image_index(source, (int)(at.x * source->width), (int)(at.y * source->height));
    uint8_t rgb[3];
    image_rgb(source, pixel, rgb);
    return image_alpha(source, pixel) < IMAGE_CLEAR_ALPHA
               ? under
               : colour_mix(under, colour_of_bytes(rgb), (float)opacity);
}

static colour shade(const import_preview_def *def, vec at, double cover) {
    const colour air =
        lay_over(colour_mix(HIGH_AIR, LOW_AIR, (float)at.y), def->ghost, at, GHOST_IN_AIR);
    if (cover == 0) {
        return air;
    }
    const colour ground = def->art ? lay_over(GROUND, def->art, at, 1)
                                   : lay_over(GROUND, def->ghost, at, GHOST_ON_GROUND);
    return colour_mix(air, ground, (float)cover);
}

scree_status import_preview_paint(const import_preview_def *def, int width, int height,
                                  picture *out) {
    const grid *map = def->terrain->density;
    const double scale = fmin((double)width / map->width, (double)height / map->height);
    *out = (picture){max_int(1, (int)lround(map->width * scale)),
                     max_int(1, (int)lround(map->height * scale)), NULL};
    out->rgba = malloc((size_t)out->width * (size_t)out->height * 4);
    if (!out->rgba) {
        return status_no_memory();
    }
    const vec step = {(double)map->width / out->width, (double)map->height / out->height};
    for (int y = 0; y < out->height; y++) {
        worker_give_way();
        for (int x = 0; x < out->width; x++) {
            const int row = out->height - 1 - y;
            const box texels = {x * step.x, row * step.y, (x + 1) * step.x, (row + 1) * step.y};
            const colour tint = shade(def, (vec){(x + 0.5) / out->width, (y + 0.5) / out->height},
                                      cover_of(def->terrain, texels));
            const float channels[] = {tint.r, tint.g, tint.b, 1};
            for (int i = 0; i < 4; i++) {
                picture_at(out, x, y)[i] = (uint8_t)(255 * channels[i] + 0.5F);
            }
        }
    }
    return status_ok();
}

/* Whether there is ground just below a row of a column, and air just above it. */
static bool is_surface_near(const grid *map, int x, int y, int reach) {
    x = clamp_int(x, 0, map->width - 1);
    return grid_get(map, x, max_int(y - reach, 0)) >= TERRAIN_SOLID &&
           grid_get(map, x, min_int(y + reach, map->height - 1)) < TERRAIN_SOLID;
}

vec import_preview_find_stand(const scree_terrain *terrain) {
    const grid *map = terrain->density;
    const int half_length = 1 + max_int(map->width, map->height) / 128;
    vec best = {0.5, 0.5};
    double best_score = 0;
    for (int column = 1; column < STAND_COLUMNS; column++) {
        const int x = column * map->width / STAND_COLUMNS;
        for (int y = map->height - 1, headroom = 0; y >= 0; y--) {
            const bool solid = grid_get(map, x, y) >= TERRAIN_SOLID;
            if (solid && headroom > 0) {
                const vec at = {(x + 0.5) / map->width, 1 - (y + 1.0) / map->height};
                const bool level = is_surface_near(map, x - half_length, y, 1 + half_length / 6) &&
                                   is_surface_near(map, x + half_length, y, 1 + half_length / 6);
                const double score = 1 + level + 2 * fmin(1, 6.0 * headroom / map->height) -
                                     vec_distance(at, (vec){0.5, 0.5});
                best = score > best_score ? at : best;
                best_score = fmax(score, best_score);
            }
            headroom = solid ? 0 : headroom + 1;
        }
    }
    return best;
}
