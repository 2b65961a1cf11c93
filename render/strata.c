#include "render/strata.h"

#define MOST_ERROR_PIXELS 0.2
#define CURVATURE 3.7e-4 /* The greatest curvature of the two waves together, per world unit. */
enum { WIDEST_STRIP_TILES = 4 };

/* These are in world units. The lengths share no rhythm with each other or with the bands. */
static const double wave_lengths[] = {9173, 2341};
static const double wave_heights[] = {170, 52};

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
