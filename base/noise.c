#include "base/noise.h"

#include "base/random.h"

/* Gradients come straight from the hash, with no sine, so every machine gives the same noise. */
static inline double corner(uint64_t seed, int x, int y, vec point) {
    const uint64_t hash = hash_point(seed, x, y);
    const vec gradient = vec_unit(
        (vec){(double)(hash & 0xFFFF) - 32767.5, (double)(hash >> 48) - 32767.5}, (vec){1, 0});
    return vec_dot(gradient, vec_sub(point, (vec){x, y}));
}

static double fade(double t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

double noise_at(uint64_t seed, vec point) {
    const int x = floor_int(point.x);
    const int y = floor_int(point.y);
    const double across = fade(point.x - x);
    const double below = lerp(corner(seed, x, y, point), corner(seed, x + 1, y, point), across);
    const double above =
        lerp(corner(seed, x, y + 1, point), corner(seed, x + 1, y + 1, point), across);
    return lerp(below, above, fade(point.y - y)) * sqrt(2);
}
