#include "render/backdrop_paint.h"

#include "base/array.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

#define STAR_FADE_LOW 0.50 /* Stars fade into the horizon's glow between these two heights. */
#define STAR_FADE_HIGH 0.85
#define TWINKLE_PEAK 175.0
#define STAR_RADIUS (1.0 / 1100) /* The faintest star's radius, over the screen's height. */

/* A premultiplied colour, with channels from 0 to 255. The compiler keeps it in a vector
 * register. */
typedef float pixel __attribute__((vector_size(16)));

static pixel load_premultiplied(const uint8_t *rgba) {
    const float alpha = (float)rgba[3] / 255;
    return (pixel){rgba[0], rgba[1], rgba[2], 255} * alpha;
}

/* Bilinear resampling of a picture, one output row at a time. */
typedef struct resampler {
    const picture *source;
    int width, height;
    bool wraps;
    pixel *blended; /* A blend of two rows of the source, padded by a pixel at each end. */
} resampler;

static resampler resampler_create(const picture *source, int width, int height, bool wraps) {
    return (resampler){source, width, height, wraps,
                       calloc((size_t)source->width + 2, sizeof(pixel))};
}

static void resampler_seek(resampler *from, int y) {
    const picture *source = from->source;
    const double v = (1 - (y + 0.5) / from->height) * source->height - 0.5;
    const float t = (float)fraction(v);
    const uint8_t *upper = picture_at(source, 0, clamp_int(floor_int(v), 0, source->height - 1));
    const uint8_t *lower =
        picture_at(source, 0, clamp_int(floor_int(v) + 1, 0, source->height - 1));
    for (int x = 1; x <= source->width; x++, upper += 4, lower += 4) {
        from->blended[x] = load_premultiplied(upper) * (1 - t) + load_premultiplied(lower) * t;
    }
    from->blended[0] = from->blended[from->wraps ? source->width : 1];
    from->blended[source->width + 1] = from->blended[from->wraps ? 1 : source->width];
}

static pixel resampler_get(const resampler *from, int x) {
    const float u = ((float)x + 0.5F) * ((float)from->source->width / (float)from->width) + 0.5F;
    const int left = (int)u;
    const float t = u - (float)left;
    return from->blended[left] * (1 - t) + from->blended[left + 1] * t;
}

static void store(pixel value, float rounding, uint8_t *rgba) {
    for (int i = 0; i < 4; i++) {
        rgba[i] = (uint8_t)min_int((int)(value[i] + rounding), 255);
    }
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

/* Adds starlight to the red channel of a black picture, and puts the part that twinkles in the
 * green channel. */
static void scatter_stars(const theme_sky *sky, int width, int height, uint8_t *rgba, int stride,
                          twinkles *found) {
    found->count = 0;
    random_stream stream = {1};
    const int count = (int)(sky->stars * width / height);
    for (int i = 0; i < count; i++) {
        const double across = random_between(&stream, 0, width);
        const vec at = {across, random_between(&stream, 0, height)};
        const double size = pow(random_between(&stream, 0, 1), 7);
        const double radius = fmax(0.6, height * STAR_RADIUS * (1 + 1.1 * size));
        const double peak = random_between(&stream, 70, 170) * (1 + size) *
                            smoothstep(STAR_FADE_LOW, STAR_FADE_HIGH, at.y / height + size / 8);
        const rect area = rect_intersect(box_cells(box_around(at, at, radius * 3), 1),
                                         (rect){0, 0, width, height});
        const bool twinkling = peak > TWINKLE_PEAK && found->count < MAX_TWINKLES;
        if (twinkling) {
            found->areas[found->count++] = area;
        }
        for (int y = area.y0; y < area.y1; y++) {
            for (int x = area.x0; x < area.x1; x++) {
                const double distance = vec_distance(at, (vec){x + 0.5, y + 0.5}) / radius;
                uint8_t *light = rgba + ((ptrdiff_t)y * stride + x) * 4;
                *light = (uint8_t)fmin(255, *light + peak * exp(-distance * distance));
                light[1] = twinkling ? light[0] : light[1];
            }
        }
    }
}

/* A picture laid over part of the sky. */
typedef struct overlay {
    rect area;
    resampler picture;
} overlay;

static overlay overlay_create(const picture *source, rect area) {
    return (overlay){source->rgba ? area : (rect){0},
                     resampler_create(source, rect_width(area), rect_height(area), false)};
}

static rect planet_area(const theme_sky *sky, int width, int height) {
    const double half_height = sky->planet_height * height / 2;
    const double half_width = half_height * sky->planet.width / max_int(sky->planet.height, 1);
    const vec centre = {sky->planet_x * width, sky->planet_y * height};
    return box_cells((box){centre.x - half_width, centre.y - half_height, centre.x + half_width,
                           centre.y + half_height},
                     1);
}

static void paint_sky_row(pixel base, overlay overlays[2], int y, int width, uint8_t *rgba) {
    bool crosses[2];
    for (int i = 0; i < 2; i++) {
        crosses[i] = y >= overlays[i].area.y0 && y < overlays[i].area.y1;
        if (crosses[i]) {
            resampler_seek(&overlays[i].picture, y - overlays[i].area.y0);
        }
    }
    for (int x = 0; x < width; x++, rgba += 4) {
        float star = (float)rgba[1] / 255;
        pixel value = base + ((pixel){255, 248, 240, 255} - base) * ((float)rgba[0] / 255);
        for (int i = 0; i < 2; i++) {
            if (crosses[i] && x >= overlays[i].area.x0 && x < overlays[i].area.x1) {
                const pixel over = resampler_get(&overlays[i].picture, x - overlays[i].area.x0);
                value = value * (1 - over[3] / 255) + over;
                star *= 1 - over[3] / 255;
            }
        }
        /* Rounding by noise instead of by a half is what keeps the gradient free of bands. */
        store(value, (float)(hash_mix((uint64_t)y << 32, (uint64_t)x) & 255) / 256, rgba);
        rgba[3] = (uint8_t)(255.5F - 255 * star * 0.8F);
    }
}

bool backdrop_paint_sky(const theme_sky *sky, int width, int height, uint8_t *rgba, int stride,
                        twinkles *found) {
    overlay overlays[] = {overlay_create(&sky->planet, planet_area(sky, width, height)),
                          overlay_create(&sky->clouds, (rect){0, 0, width, height})};
    const bool ready = overlays[0].picture.blended && overlays[1].picture.blended;
    scatter_stars(sky, width, height, rgba, stride, found);
    for (int y = 0; ready && y < height; y++) {
        paint_sky_row(gradient_at(sky, (y + 0.5) / height), overlays, y, width,
                      rgba + (ptrdiff_t)y * stride * 4);
    }
    for (int i = 0; i < COUNT_OF(overlays); i++) {
        free(overlays[i].picture.blended);
    }
    return ready;
}

static void copy_ridge(const picture *strip, uint8_t *rgba) {
    for (int y = strip->height - 1; y >= 0; y--) {
        const uint8_t *in = picture_at(strip, 0, y);
        for (int x = 0; x < strip->width; x++, in += 4, rgba += 4) {
            memcpy(rgba, in, 4);
            for (int i = 0; in[3] < 255 && i < 3; i++) {
                rgba[i] = (uint8_t)((in[i] * in[3] + 127) / 255);
            }
        }
    }
}

bool backdrop_paint_ridge(const picture *strip, int width, int height, uint8_t *rgba) {
    if (width == strip->width && height == strip->height) {
        copy_ridge(strip, rgba);
        return true;
    }
    resampler from = resampler_create(strip, width, height, true);
    if (!from.blended) {
        return false;
    }
    /* Enlarging blurs the skyline. Steepening its alpha by the same factor makes the edge one
     * pixel wide again. */
    const float steepen = fmaxf(1, (float)height / (float)strip->height);
    for (int y = 0; y < height; y++) {
        resampler_seek(&from, y);
        for (int x = 0; x < width; x++, rgba += 4) {
            pixel value = resampler_get(&from, x);
            if (value[3] > 0 && value[3] < 254.5F) {
                value *= (float)clamp((value[3] - 127.5F) * steepen + 127.5F, 0, 255) / value[3];
            }
            store(value, 0.5F, rgba);
        }
    }
    free(from.blended);
    return true;
}
