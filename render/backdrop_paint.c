#include "render/backdrop_paint.h"

#include "base/array.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

#define STAR_FADE_LOW 0.50 /* Stars fade into the horizon's glow between these two heights. */
#define STAR_FADE_HIGH 0.85
#define TWINKLE_PEAK 175.0
#define STAR_RADIUS (1.0 / 1100) /* The faintest star's radius, over the screen's height. */
#define STAR_GROWTH 1.1          /* The brightest star's radius is greater by this share. */
#define STAR_REACH 3             /* A star's light ends this many radii from its centre. */

/* A premultiplied colour, with channels from 0 to 255. The compiler keeps it in a vector
 * register. */
typedef float pixel __attribute__((vector_size(16)));
typedef int32_t whole_pixel __attribute__((vector_size(16)));

static pixel load_premultiplied(const uint8_t *rgba) {
    const pixel opaque =
        __builtin_convertvector(((whole_pixel){rgba[0], rgba[1], rgba[2], 255}), pixel);
    return opaque * ((float)rgba[3] / 255);
}

/* Rounds a row down to bytes. A loop that does only this is one that the compiler vectorises. */
static void store_row(const pixel *row, int width, uint8_t *restrict rgba) {
    const float *channels = (const float *)row;
    for (int i = 0; i < width * 4; i++) {
        rgba[i] = (uint8_t)(int)(channels[i] < 255 ? channels[i] : 255);
    }
}

static uint8_t *band_row(const backdrop_band *band, int y) {
    return band->rgba + (ptrdiff_t)(y - band->y0) * band->stride * 4;
}

/* An output column lies the share `t` of the way from the blended pixel `left` to the next. */
typedef struct tap {
    int left;
    float t;
} tap;

/* Bilinear resampling of a picture, one output row at a time. */
typedef struct resampler {
    const picture *source;
    int height;
    bool wraps;
    tap *taps;      /* One for each output column. */
    pixel *blended; /* A blend of two rows of the source, padded by a pixel at each end. */
    pixel *loaded;  /* The even row and then the odd row of the source that were last needed. */
    int loaded_rows[2];
} resampler;

/* Release the resampler even if this fails. */
static bool resampler_init(resampler *from, const picture *source, int width, int height,
                           bool wraps) {
    *from = (resampler){source, height, wraps, .loaded_rows = {-1, -1}};
    from->taps = malloc(((size_t)width + 1) * sizeof(tap));
    from->blended = malloc(((size_t)source->width + 2) * sizeof(pixel));
    from->loaded = malloc(((size_t)source->width * 2 + 1) * sizeof(pixel));
    if (!from->taps || !from->blended || !from->loaded) {
        return false;
    }
    for (int x = 0; x < width; x++) {
        const float u = ((float)x + 0.5F) * ((float)source->width / (float)width) + 0.5F;
        from->taps[x] = (tap){(int)u, u - (float)(int)u};
    }
    return true;
}

static void resampler_release(resampler *from) {
    free(from->taps);
    free(from->blended);
    free(from->loaded);
}

static const pixel *resampler_load(resampler *from, int wanted) {
    const picture *source = from->source;
    const int y = clamp_int(wanted, 0, source->height - 1);
    pixel *row = from->loaded + (ptrdiff_t)(y % 2) * source->width;
    if (from->loaded_rows[y % 2] != y) {
        from->loaded_rows[y % 2] = y;
        const uint8_t *rgba = picture_at(source, 0, y);
        for (int x = 0; x < source->width; x++, rgba += 4) {
            row[x] = load_premultiplied(rgba);
        }
    }
    return row;
}

static void resampler_seek(resampler *from, int y) {
    const int width = from->source->width;
    const double v = (1 - (y + 0.5) / from->height) * from->source->height - 0.5;
    const float t = (float)fraction(v);
    const pixel *upper = resampler_load(from, floor_int(v));
    const pixel *lower = resampler_load(from, floor_int(v) + 1);
    pixel *blended = from->blended;
    for (int x = 0; x < width; x++) {
        blended[x + 1] = upper[x] * (1 - t) + lower[x] * t;
    }
    blended[0] = blended[from->wraps ? width : 1];
    blended[width + 1] = blended[from->wraps ? 1 : width];
}

static pixel resampler_get(const resampler *from, int x) {
    const tap at = from->taps[x];
    return from->blended[at.left] * (1 - at.t) + from->blended[at.left + 1] * at.t;
}

static pixel gradient_at(const theme_sky *sky, double height) {
    colour tint = sky->stops[0].tint;
    for (int i = 1; i < sky->stop_count; i++) {
        const sky_stop *below = &sky->stops[i - 1];
        const double t = (height - below->at) / (sky->stops[i].at - below->at);
        if (t > 0) {
            /* Easing only half way hides the stops without flattening the sky around them. */
            const double eased = (clamp(t, 0, 1) + smoothstep(0, 1, t)) / 2;
            tint = colour_mix(below->tint, sky->stops[i].tint, (float)eased);
        }
    }
    return (pixel){tint.r, tint.g, tint.b, 1} * 255;
}

/* The random numbers that decide a star. The last two are shares, from 0 to 1. */
typedef struct star_seed {
    vec at;
    double size, brightness;
} star_seed;

typedef struct star {
    double radius, peak;
    rect area;
} star;

static int star_count(const theme_sky *sky, int width, int height) {
    return (int)(sky->stars * width / height);
}

static star_seed next_star_seed(random_stream *stream, int width, int height) {
    star_seed seed;
    seed.at.x = random_between(stream, 0, width);
    seed.at.y = random_between(stream, 0, height);
    seed.size = random_between(stream, 0, 1);
    seed.brightness = random_between(stream, 0, 1);
    return seed;
}

static double star_radius(double size, int height) {
    return fmax(0.6, height * STAR_RADIUS * (1 + STAR_GROWTH * size));
}

static star star_from(star_seed seed, int width, int height) {
    const double size = pow(seed.size, 7);
    const double radius = star_radius(size, height);
    const double fade = smoothstep(STAR_FADE_LOW, STAR_FADE_HIGH, seed.at.y / height + size / 8);
    return (star){radius, lerp(70, 170, seed.brightness) * (1 + size) * fade,
                  rect_intersect(box_cells(box_around(seed.at, seed.at, radius * STAR_REACH), 1),
                                 (rect){0, 0, width, height})};
}

twinkles backdrop_find_twinkles(const theme_sky *sky, int width, int height) {
    twinkles found = {0};
    random_stream stream = {1};
    for (int i = 0; i < star_count(sky, width, height) && found.count < MAX_TWINKLES; i++) {
        const star shining = star_from(next_star_seed(&stream, width, height), width, height);
        if (shining.peak > TWINKLE_PEAK) {
            found.areas[found.count++] = shining.area;
            found.last_star = i;
        }
    }
    return found;
}

/* Adds starlight to the red channel of a black band, and puts the part that twinkles in the
 * green channel. */
static void scatter_stars(const theme_sky *sky, const twinkles *twinkling,
                          const backdrop_band *band) {
    random_stream stream = {1};
    const int count = star_count(sky, band->width, band->height);
    const double reach = star_radius(1, band->height) * STAR_REACH + 1;
    for (int i = 0; i < count; i++) {
        const star_seed seed = next_star_seed(&stream, band->width, band->height);
        if (seed.at.y + reach < band->y0 || seed.at.y - reach > band->y1) {
            continue;
        }
        const star shining = star_from(seed, band->width, band->height);
        const rect area = rect_intersect(shining.area, (rect){0, band->y0, band->width, band->y1});
        const bool is_listed = shining.peak > TWINKLE_PEAK && i <= twinkling->last_star;
        for (int y = area.y0; shining.peak > 0 && y < area.y1; y++) {
            for (int x = area.x0; x < area.x1; x++) {
                const double distance =
                    vec_distance(seed.at, (vec){x + 0.5, y + 0.5}) / shining.radius;
                uint8_t *light = band_row(band, y) + (ptrdiff_t)x * 4;
                *light = (uint8_t)fmin(255, *light + shining.peak * exp(-distance * distance));
                light[1] = is_listed ? light[0] : light[1];
            }
        }
    }
}

/* A picture laid over part of the sky. */
typedef struct overlay {
    rect area;
    resampler picture;
} overlay;

static bool overlay_init(overlay *over, const picture *source, rect area) {
    over->area = source->rgba ? area : (rect){0};
    return resampler_init(&over->picture, source, rect_width(area), rect_height(area), false);
}

static rect planet_area(const theme_sky *sky, int width, int height) {
    const double half_height = sky->planet_height * height / 2;
    const double half_width = half_height * sky->planet.width / max_int(sky->planet.height, 1);
    const vec centre = {sky->planet_x * width, sky->planet_y * height};
    return box_cells((box){centre.x - half_width, centre.y - half_height, centre.x + half_width,
                           centre.y + half_height},
                     1);
}

/* While a row of the sky is painted, a pixel's alpha is the share of its light that twinkles. */
static void lay_over(overlay *over, int y, int width, pixel *row) {
    if (y < over->area.y0 || y >= over->area.y1) {
        return;
    }
    resampler_seek(&over->picture, y - over->area.y0);
    const rect area = over->area;
    for (int x = max_int(area.x0, 0); x < min_int(area.x1, width); x++) {
        const pixel front = resampler_get(&over->picture, x - area.x0);
        row[x] = row[x] * (1 - front[3] / 255) + front * (pixel){1, 1, 1, 0};
    }
}

static void paint_sky_row(pixel base, overlay overlays[2], int y, int width, pixel *row,
                          uint8_t *rgba) {
    base[3] = 0;
    const uint8_t *light = rgba;
    for (int x = 0; x < width; x++, light += 4) {
        row[x] = base;
        if (light[0]) {
            row[x] += ((pixel){255, 248, 240, 0} - base) * ((float)light[0] / 255);
            row[x][3] = (float)light[1] / 255;
        }
    }
    lay_over(&overlays[0], y, width, row);
    lay_over(&overlays[1], y, width, row);
    for (int x = 0; x < width; x++) {
        /* Rounding by noise instead of by a half is what keeps the gradient free of bands. */
        const float noise = (float)(hash_mix((uint64_t)y << 32, (uint64_t)x) & 255) / 256;
        pixel value = row[x] + noise;
        value[3] = 255.5F - 255 * row[x][3] * 0.8F;
        row[x] = value;
    }
    store_row(row, width, rgba);
}

bool backdrop_paint_sky_band(const theme_sky *sky, const twinkles *twinkling,
                             const backdrop_band *band) {
    const int width = band->width, height = band->height;
    overlay overlays[2] = {0};
    pixel *row = calloc((size_t)width, sizeof *row);
    const bool ready = row &&
                       overlay_init(&overlays[0], &sky->planet, planet_area(sky, width, height)) &&
                       overlay_init(&overlays[1], &sky->clouds, (rect){0, 0, width, height});
    scatter_stars(sky, twinkling, band);
    for (int y = band->y0; ready && y < band->y1; y++) {
        paint_sky_row(gradient_at(sky, (y + 0.5) / height), overlays, y, width, row,
                      band_row(band, y));
    }
    for (int i = 0; i < COUNT_OF(overlays); i++) {
        resampler_release(&overlays[i].picture);
    }
    free(row);
    return ready;
}

static void copy_ridge(const picture *strip, const backdrop_band *band) {
    for (int y = band->y0; y < band->y1; y++) {
        uint8_t *rgba = band_row(band, y);
        memcpy(rgba, picture_at(strip, 0, strip->height - 1 - y), (size_t)band->width * 4);
        for (int x = 0; x < band->width; x++, rgba += 4) {
            for (int i = 0; rgba[3] < 255 && i < 3; i++) {
                rgba[i] = (uint8_t)((rgba[i] * rgba[3] + 127) / 255);
            }
        }
    }
}

bool backdrop_paint_ridge_band(const picture *strip, const backdrop_band *band) {
    const int width = band->width;
    if (width == strip->width && band->height == strip->height) {
        copy_ridge(strip, band);
        return true;
    }
    resampler from;
    pixel *row = calloc((size_t)width, sizeof *row);
    const bool ready = resampler_init(&from, strip, width, band->height, true) && row;
    /* Enlarging blurs the skyline. Steepening its alpha by the same factor makes the edge one
     * pixel wide again. */
    const float steepen = fmaxf(1, (float)band->height / (float)strip->height);
    for (int y = band->y0; ready && y < band->y1; y++) {
        resampler_seek(&from, y);
        for (int x = 0; x < width; x++) {
            pixel value = resampler_get(&from, x);
            if (value[3] > 0 && value[3] < 254.5F) {
                value *= (float)clamp((value[3] - 127.5F) * steepen + 127.5F, 0, 255) / value[3];
            }
            row[x] = value + 0.5F;
        }
        store_row(row, width, band_row(band, y));
    }
    resampler_release(&from);
    free(row);
    return ready;
}

bool backdrop_paint_sky(const theme_sky *sky, int width, int height, uint8_t *rgba, int stride,
                        twinkles *found) {
    *found = backdrop_find_twinkles(sky, width, height);
    return backdrop_paint_sky_band(sky, found,
                                   &(backdrop_band){width, height, 0, height, rgba, stride});
}

bool backdrop_paint_ridge(const picture *strip, int width, int height, uint8_t *rgba) {
    return backdrop_paint_ridge_band(strip,
                                     &(backdrop_band){width, height, 0, height, rgba, width});
}
