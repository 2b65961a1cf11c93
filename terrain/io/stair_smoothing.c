#include "terrain/io/stair_smoothing.h"

#include "base/os/worker.h"
#include "terrain/terrain.h"

#include <stdlib.h>

/* How many texels a step is spread over on each side. The first applies between two steps that go
 * the same way, and the second everywhere else. */
#define LONGEST_SLOPE 32.0
#define LONGEST_TAPER 8.0

/* A view of the texels by rows or by columns, so that the same code smooths both. Runs go along u,
 * and their boundary lies between v and v + 1. */
typedef struct lattice {
    uint8_t *texels;
    int length, breadth;
    ptrdiff_t along, across;
} lattice;

bool stair_smoothing_applies(const uint8_t *texels, size_t count) {
    int other = texels[0];
    for (size_t i = 1; i < count; i++) {
        if (texels[i] != texels[0] && texels[i] != other) {
            if (other != texels[0]) {
                return false;
            }
            other = texels[i];
        }
    }
    return abs(other - texels[0]) >= 128;
}

static uint8_t *texel_at(const lattice *view, int u, int v) {
    return view->texels + u * view->along + clamp_int(v, 0, view->breadth - 1) * view->across;
}

/* Whether there is a boundary here with two texels of ground on one side and two of air on the
 * other. Anything thinner is left alone, because smoothing would erase it. */
static bool is_boundary(const lattice *view, int u, int v, bool ground_first) {
    bool holds = u >= 0 && u < view->length;
    for (int i = -1; holds && i <= 2; i++) {
        holds = (*texel_at(view, u, v + i) >= TERRAIN_SOLID) == (ground_first == (i <= 0));
    }
    return holds;
}

/* How far the true boundary is from the run's own line at one end, in texels. `u` is the place just
 * past that end. */
static double end_offset(const lattice *view, int u, int v, bool ground_first) {
    return is_boundary(view, u, v + 1, ground_first)   ? 0.5
           : is_boundary(view, u, v - 1, ground_first) ? -0.5
                                                       : 0;
}

/* Moves a texel towards the threshold, for a boundary that is `distance` ramp widths from it. */
static void soften(uint8_t *texel, double distance) {
    const int fade = clamp_int((int)lround(255 * (0.5 - distance)), 0, TERRAIN_SOLID - 1);
    *texel =
        (uint8_t)(*texel >= TERRAIN_SOLID ? min_int(*texel, 255 - fade) : max_int(*texel, fade));
}

/* Smooths the run that starts at (u, v), if one does. */
static void smooth_run(const lattice *view, int u, int v) {
    const bool ground_first = *texel_at(view, u, v) >= TERRAIN_SOLID;
    if (is_boundary(view, u - 1, v, ground_first)) {
        return;
    }
    int length = 0;
    while (is_boundary(view, u + length, v, ground_first)) {
        length++;
    }
    const double start = end_offset(view, u - 1, v, ground_first);
    const double end = end_offset(view, u + length, v, ground_first);
    const double taper = fmin(length / 2.0, start * end < 0 ? LONGEST_SLOPE : LONGEST_TAPER);
    /* A ramp two texels wide gives a truer slope; one texel leaves level ground as it is. */
    const double width = start * end < 0 && length > 1 ? 2 : 1;
    for (int i = 0; i < length; i++) {
        const double offset =
            start * fmax(0, 1 - (i + 0.5) / taper) + end * fmax(0, 1 - (length - i - 0.5) / taper);
        soften(texel_at(view, u + i, v), (0.5 + offset) / width);
        soften(texel_at(view, u + i, v + 1), (0.5 - offset) / width);
    }
}

void stair_smoothing_run(uint8_t *texels, int width, int height) {
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
        texels[i] = texels[i] >= TERRAIN_SOLID ? 255 : 0;
    }
    const lattice rows = {texels, width, height, 1, width};
    const lattice columns = {texels, height, width, width, 1};
    for (int y = 0; y < height; y++) {
        worker_give_way();
        const uint8_t *row = texel_at(&rows, 0, y);
        const uint8_t *next = texel_at(&rows, 0, y + 1);
        for (int x = 0; x < width; x++) {
            if ((row[x] ^ next[x]) & TERRAIN_SOLID) {
                smooth_run(&rows, x, y);
            }
            if (x + 1 < width && ((row[x] ^ row[x + 1]) & TERRAIN_SOLID)) {
                smooth_run(&columns, y, x);
            }
        }
    }
}
