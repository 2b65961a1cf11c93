#include "render/strata.h"

#define MOST_ERROR_PIXELS 0.2
#define CURVATURE 3.7e-4 /* The greatest curvature of the two waves together, per world unit. */
/* The picture is first enlarged when a repeat is this many pixels wide. */
#define LEAST_REPEAT_PIXELS 115.0
#define LEAST_STEP_PIXEL 4.0
#define ENLARGEMENT 8.0
#define LEAST_CONTRAST 0.45
#define FADING_ZOOM 1.5 /* The contrast fades over this factor of zoom, on each side of a step. */
enum { WIDEST_STRIP_TILES = 4 };

/* These are in world units. The lengths share no rhythm with each other or with the bands. */
static const double wave_lengths[] = {9173, 2341};
static const double wave_heights[] = {170, 52};

const vec strata_folds[2] = {{1 / 5310.0, 1 / 2870.0}, {1 / 3470.0, -1 / 4730.0}};

strata_look strata_look_for(const theme *theme, double units_per_pixel) {
    strata_look look = {1, 1};
    /* A small picture is meant to repeat often, so only a view that is zoomed out enlarges it. */
    double step = fmax(theme->ground_size / LEAST_REPEAT_PIXELS, LEAST_STEP_PIXEL);
    while (!theme->unbent && units_per_pixel * FADING_ZOOM > step) {
        const double zoom = fmax(units_per_pixel / step, step / units_per_pixel);
        look.contrast = lerp(LEAST_CONTRAST, 1, smoothstep(1, FADING_ZOOM, zoom));
        look.enlargement *= units_per_pixel > step ? ENLARGEMENT : 1;
        step *= ENLARGEMENT;
    }
    return look;
}

/* Approximates a sine by two parabolas, as the shader does. */
static double wave(double turns) {
    const double t = fraction(turns) - 0.5;
    return 16 * t * (0.5 - fabs(t));
}

int strata_strip_tiles(const theme *theme, int tile_pixels, double units_per_pixel) {
    const double widest = sqrt(8 * MOST_ERROR_PIXELS / (CURVATURE * units_per_pixel));
    return theme->unbent ? 0 : clamp_int((int)(widest / tile_pixels), 1, WIDEST_STRIP_TILES);
}

static double curve_at(const viewport *view, double shift, int x) {
    const double along = viewport_to_world(view, (vec){x, 0}).x + shift;
    return wave_heights[0] * wave(along / wave_lengths[0]) +
           wave_heights[1] * wave(along / wave_lengths[1]);
}

double strata_bend(const viewport *view, double shift, int strip_pixels, int x) {
    const int left = x - x % strip_pixels;
    return lerp(curve_at(view, shift, left), curve_at(view, shift, left + strip_pixels),
                (double)(x - left) / strip_pixels);
}
