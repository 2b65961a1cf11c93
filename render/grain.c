#include "render/grain.h"

#include "base/array.h"
#include "base/geometry.h"
#include "base/random.h"

#include <stdlib.h>

#define CRACK_PIXELS 2.2
enum { STONES_ACROSS = 12, STONE_SEED = 5 };

/* The number of bumps across the picture, and their height, for each octave of the noise. */
static const struct {
    int bumps;
    double height;
} octaves[] = {{5, 0.62}, {13, 0.5}, {32, 0.3}};
enum { MOST_BUMPS = 32 };

static void add_octave(int index, float *noise) {
    const int bumps = octaves[index].bumps;
    double heights[MOST_BUMPS + 1][MOST_BUMPS + 1], weights[GRAIN_SIDE];
    for (int i = 0; i < (bumps + 1) * (bumps + 1); i++) {
        const int x = i % (bumps + 1), y = i / (bumps + 1);
        heights[y][x] = octaves[index].height *
                        (hash_to_unit(hash_point((uint64_t)index, x % bumps, y % bumps)) - 0.5);
    }
    for (int i = 0; i < GRAIN_SIDE; i++) {
        weights[i] = smoothstep(0, 1, fraction((double)i * bumps / GRAIN_SIDE));
    }
    for (int y = 0; y < GRAIN_SIDE; y++) {
        const double *low = heights[y * bumps / GRAIN_SIDE],
                     *high = heights[y * bumps / GRAIN_SIDE + 1];
        for (int x = 0; x < GRAIN_SIDE; x++) {
            const int at = x * bumps / GRAIN_SIDE;
            *noise++ += (float)lerp(lerp(low[at], low[at + 1], weights[x]),
                                    lerp(high[at], high[at + 1], weights[x]), weights[y]);
        }
    }
}

typedef struct stone {
    vec centre;
    double tone;
} stone;

/* Each stone is a cell of a Voronoi diagram (Worley, 1996), and is lighter towards its top. */
static double stone_tone(const stone near[9], vec point) {
    double least = INFINITY, second = INFINITY;
    const stone *nearest = near;
    for (const stone *each = near; each < near + 9; each++) {
        const vec offset = vec_sub(each->centre, point);
        const double squared = vec_dot(offset, offset);
        second = squared < least ? least : squared < second ? squared : second;
        nearest = squared < least ? each : nearest;
        least = squared < least ? squared : least;
    }
    const double tone = nearest->tone + 0.016 * (nearest->centre.y - point.y);
    return clamp(tone, 0.2, 1) * clamp((sqrt(second) - sqrt(least)) / CRACK_PIXELS, 0, 1);
}

static void paint_stones(int column, int row, uint8_t *rgba) {
    const double size = (double)GRAIN_SIDE / STONES_ACROSS;
    stone near[9];
    for (int i = 0; i < 9; i++) {
        const int x = column + i % 3 - 1, y = row + i / 3 - 1;
        random_stream random = {
            hash_point(STONE_SEED, floor_mod(x, STONES_ACROSS), floor_mod(y, STONES_ACROSS))};
        near[i].centre.x = (x + random_between(&random, 0, 1)) * size;
        near[i].centre.y = (y + random_between(&random, 0, 1)) * size;
        near[i].tone = random_between(&random, 0.35, 0.9);
    }
    for (int y = (int)(row * size); y < (int)((row + 1) * size + 0.001); y++) {
        for (int x = (int)(column * size); x < (int)((column + 1) * size + 0.001); x++) {
            rgba[(y * GRAIN_SIDE + x) * 4 + 1] = (uint8_t)(255 * stone_tone(near, (vec){x, y}));
        }
    }
}

GLuint grain_create_texture(void) {
    enum { PIXELS = GRAIN_SIDE * GRAIN_SIDE };
    float *noise = calloc(PIXELS, sizeof *noise);
    uint8_t *rgba = calloc(PIXELS, 4);
    GLuint texture = 0;
    if (noise && rgba) {
        for (int i = 0; i < COUNT_OF(octaves); i++) {
            add_octave(i, noise);
        }
        for (size_t i = 0; i < PIXELS; i++) {
            rgba[4 * i] = (uint8_t)clamp(128 + 255 * noise[i], 0, 255);
        }
        for (int i = 0; i < STONES_ACROSS * STONES_ACROSS; i++) {
            paint_stones(i % STONES_ACROSS, i / STONES_ACROSS, rgba);
        }
        texture = gl_create_tiling_texture(&(picture){GRAIN_SIDE, GRAIN_SIDE, rgba});
    }
    free(noise);
    free(rgba);
    return texture;
}
