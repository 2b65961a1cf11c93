#include "library/host_theme.h"

#include "base/noise.h"
#include "terrain/terrain.h"

#include <stdlib.h>
#include <string.h>

#define MOST_SIZE_UNIT 1e6
enum { TILE_SIDE = 256, RIDGE_WIDTH = 1024, RIDGE_HEIGHT = 160 };

/* Returns the colour at a place in a picture. u and v run from 0 to 1, with v running down. */
typedef colour painter(double u, double v);

/* This noise repeats, because it fades into shifted copies of itself towards the edges. */
static double tiling_noise(uint64_t seed, double u, double v, vec bumps) {
    double sum = 0, power = 0;
    for (int i = 0; i < 4; i++) {
        const double weight = (i & 1 ? u : 1 - u) * (i & 2 ? v : 1 - v);
        sum += weight * noise_at(seed, (vec){(u - (i & 1)) * bumps.x, (v - (i >> 1)) * bumps.y});
        power += weight * weight;
    }
    return sum / sqrt(power);
}

static colour paint_ground(double u, double v) {
    const double strata = 0.5 + 0.55 * tiling_noise(1, u, v, (vec){2, 17}) +
                          0.16 * tiling_noise(2, u, v, (vec){30, 70});
    return colour_mix(colour_hex(0x7c3c34, 1), colour_hex(0xc07c4c, 1), (float)clamp(strata, 0, 1));
}

static colour paint_crust(double u, double v) {
    const double tufts = tiling_noise(3, u, v, (vec){22, 12});
    return colour_fade(colour_mix(colour_hex(0x2ca884, 1), colour_hex(0x78e8b0, 1),
                                  (float)clamp(0.5 + tufts, 0, 1)),
                       clamp(0.15 + 0.4 * tufts, 0, 1));
}

static colour paint_ridge(uint64_t seed, uint32_t tint, uint32_t haze, double u, double v) {
    const double crest = 0.45 + 0.5 * tiling_noise(seed, u, 0.3, (vec){9, 1}) +
                         0.08 * tiling_noise(seed, u, 0.3, (vec){47, 1});
    return colour_fade(colour_mix(colour_hex(tint, 1), colour_hex(haze, 1), (float)v),
                       clamp((v - clamp(crest, 0.02, 0.95)) * RIDGE_HEIGHT, 0, 1));
}

static colour paint_far(double u, double v) {
    return paint_ridge(4, 0xb4588c, 0xd87484, u, v);
}
static colour paint_near(double u, double v) {
    return paint_ridge(5, 0x64326c, 0x50285c, u, v);
}

/* Copies the host's picture. If it gave none, paints one of the `usual` size instead. */
static scree_status take_picture(const char *name, scree_image given, painter *paint, rect usual,
                                 picture *out) {
    *out = given.rgba ? (picture){given.width, given.height, NULL}
                      : (picture){usual.x1, usual.y1, NULL};
    TRY(status_about(name, theme_check_picture_size(out->width, out->height)));
    const size_t bytes = (size_t)out->width * (size_t)out->height * 4;
    out->rgba = malloc(bytes);
    if (!out->rgba) {
        return status_no_memory();
    }
    if (given.rgba) {
        memcpy(out->rgba, given.rgba, bytes);
        return status_ok();
    }
    for (int y = 0; y < out->height; y++) {
        for (int x = 0; x < out->width; x++) {
            const colour tint = paint((x + 0.5) / out->width, (y + 0.5) / out->height);
            const float channels[] = {tint.r, tint.g, tint.b, tint.a};
            for (int i = 0; i < 4; i++) {
                picture_at(out, x, y)[i] = (uint8_t)(255 * channels[i]);
            }
        }
    }
    return status_ok();
}

/* A crust's alpha is the depth of its roots, so an ordinary opaque picture would be all root. */
static void remove_roots_if_opaque(picture *crust) {
    const size_t bytes = (size_t)crust->width * (size_t)crust->height * 4;
    uint8_t opacity = 255;
    for (size_t at = 3; at < bytes; at += 4) {
        opacity &= crust->rgba[at];
    }
    for (size_t at = 3; opacity == 255 && at < bytes; at += 4) {
        crust->rgba[at] = 0;
    }
}

static scree_status take_backdrop(const scree_renderer_def *def, theme *out) {
    const rect strip = {0, 0, RIDGE_WIDTH, RIDGE_HEIGHT};
    out->sky = (theme_sky){{{0.45, colour_hex(0xffc98a, 1)},
                            {0.7, colour_hex(0xb85480, 1)},
                            {1, colour_hex(0x1d1848, 1)}},
                           3,
                           .stars = def->sky.rgba ? 0 : 300};
    if (def->sky.rgba) {
        TRY(take_picture("sky", def->sky, paint_far, strip, &out->sky.clouds));
    }
    out->ridges[0] = (theme_ridge){.top = 0.64, .height = 0.3, .parallax = 0.08};
    out->ridges[1] = (theme_ridge){.top = 0.5, .height = 0.3, .parallax = 0.2};
    out->ridge_count = def->parallax.rgba ? 1 : 2;
    TRY(take_picture("parallax", def->parallax, paint_far, strip, &out->ridges[0].strip));
    if (!def->parallax.rgba) {
        TRY(take_picture("parallax", def->parallax, paint_near, strip, &out->ridges[1].strip));
    }
    return status_ok();
}

/* `unit` is the length in world units of one unit of the size. */
static scree_status take_size(const char *name, double size, double unit, theme_range range,
                              double *out) {
    *out = size * unit;
    return theme_check_number(name, size, (theme_range){range.least / unit, range.most / unit});
}

static scree_status take_sizes(const scree_renderer_def *def, theme *out) {
    const theme_range repeats = theme_limits.repeat_size;
    TRY(theme_check_number("size_unit", def->size_unit, (theme_range){0, MOST_SIZE_UNIT}));
    const double unit = def->size_unit > 0 ? def->size_unit * def->terrain->units.scale : 1;
    TRY(take_size("ground_size", def->ground_size, unit, repeats, &out->ground_size));
    if (def->material_size != 0) {
        TRY(take_size("material_size", def->material_size, unit, repeats, &out->material_size));
    }
    if (!def->no_crust) {
        TRY(take_size("crust_size", def->crust_size, unit, repeats, &out->crust_size));
        TRY(take_size("crust_thickness", def->crust_thickness, unit, theme_limits.crust_thickness,
                      &out->crust_thickness));
    }
    return status_ok();
}

static const theme_range light_levels = {0.05, 1};

/* Dim light is a little blue. */
static colour light_of_level(double level) {
    return (colour){(float)level, (float)level, (float)(level * (1.5 - level / 2)), 1};
}

scree_status host_theme_create(const scree_renderer_def *def, theme *out) {
    const rect tile = {0, 0, TILE_SIDE, TILE_SIDE};
    *out = (theme){.unbent = def->plain_ground,
                   .deep = colour_hex(def->plain_ground ? 0xffffff : 0x9080a8, 1),
                   .no_crust = def->no_crust,
                   .crust_size = theme_limits.repeat_size.least,
                   .crust_thickness = theme_limits.crust_thickness.least,
                   .daylight = light_of_level(def->daylight),
                   .dark = light_of_level(fmin(def->dark, def->daylight)),
                   .shallow_water = THEME_USUAL_SHALLOW_WATER,
                   .deep_water = THEME_USUAL_DEEP_WATER,
                   .material_size = THEME_MATERIAL_SIZE,
                   .sunlit = colour_hex(0xffffff, 1),
                   .shaded = colour_hex(0x54508f, 1),
                   .rim = colour_hex(0xf4ffd0, 1)};
    TRY(theme_check_number("daylight", def->daylight, light_levels));
    TRY(theme_check_number("dark", def->dark, light_levels));
    out->deep = (colour){out->deep.r * out->daylight.r, out->deep.g * out->daylight.g,
                         out->deep.b * out->daylight.b, 1};
    TRY(take_sizes(def, out));
    TRY(take_picture("ground", def->ground, paint_ground, tile, &out->ground));
    TRY(take_picture("crust", def->crust, paint_crust, tile, &out->crust));
    remove_roots_if_opaque(&out->crust);
    return def->transparent_air ? status_ok() : take_backdrop(def, out);
}
