#include "render/light/light_cast.h"

#include <stdlib.h>

/* Light soaks into a rock face by the lesser of these. */
#define SOAK_UNITS 110.0
#define SOAK_TEXELS 3.5
/* A cell is this many pixels or up to twice that, but is made smaller to be at most two texels. */
#define CELL_PIXELS 8.0
#define LEAST_CELL_PIXELS 4.0
#define LEAST_CELL_UNITS 8.0
/* Ground this near a light casts no shadow, so a lamp may touch it. */
#define UNBLOCKED_CELLS 1.0
#define BEAM_CORE 0.25 /* A beam fades from this share of its spread outwards. */
/* A rock face is lighter than the wall, and would burn out if it took as much light. */
#define GROUND_SHARE 0.65F
enum { CLEAR_DENSITY = 104, OPAQUE_DENSITY = 152 };

double light_cast_cell_size(const scree_terrain *terrain, double pixel) {
    const double least =
        fmax(fmin(fmax(CELL_PIXELS * pixel, LEAST_CELL_UNITS), 1.01 * terrain->texel_size),
             LEAST_CELL_PIXELS * pixel);
    double size = terrain->texel_size / 16;
    while (size < least) {
        size *= 2;
    }
    return size;
}

box light_cast_bounds(const light *source) {
    if (source->spread == 0 || source->spread > PI / 2) {
        return box_around(source->position, source->position, source->reach + SOAK_UNITS);
    }
    box bounds = box_around(source->position, source->position, 0);
    for (int i = -2; i <= 2; i++) {
        const vec tip =
            vec_along(source->position, vec_from_angle(source->direction + i * source->spread / 2),
                      source->reach);
        bounds = (box){fmin(bounds.x0, tip.x), fmin(bounds.y0, tip.y), fmax(bounds.x1, tip.x),
                       fmax(bounds.y1, tip.y)};
    }
    return box_grow(bounds, SOAK_UNITS);
}

/* Reads the density at the cells' centres. */
static bool read_ground(light_cast *cast, const scree_terrain *terrain, double cell_size) {
    const rect cells = cast->cells;
    int level = 0;
    frexp(0.75 * cell_size / terrain->texel_size, &level);
    if (level >= 0) {
        grid_read_coarse(terrain->density, level, cells, cast->ground.items, rect_width(cells));
        return true;
    }
    const int fine = 1 << -level, whole = 2 * fine;
    const rect source = rect_grow(rect_blocks(cells, fine), 1);
    if (!ARRAY_RESERVE(cast->texels, (int)rect_area(source))) {
        return false;
    }
    const int stride = rect_width(source);
    grid_read(terrain->density, source, cast->texels.items, stride);
    uint8_t *out = cast->ground.items;
    for (int y = cells.y0; y < cells.y1; y++) {
        /* Places are counted in half cells from the centre of the first texel. */
        const int up = 2 * (y - source.y0 * fine) + 1 - fine, v = up & (whole - 1);
        const uint8_t *row = cast->texels.items + (ptrdiff_t)(up >> (1 - level)) * stride;
        for (int x = cells.x0; x < cells.x1; x++) {
            const int across = 2 * (x - source.x0 * fine) + 1 - fine, u = across & (whole - 1);
            const uint8_t *at = row + (across >> (1 - level));
            *out++ = (uint8_t)(((at[0] * (whole - u) + at[1] * u) * (whole - v) +
                                (at[stride] * (whole - u) + at[stride + 1] * u) * v) >>
                               (2 - 2 * level));
        }
    }
    return true;
}

/* One of the four wedges round a light. It is swept along its first axis. */
typedef struct wedge {
    int sign;             /* The direction along that axis. */
    int counts[2];        /* The number of cells along each axis. */
    ptrdiff_t strides[2]; /* The step between cells along each. */
    float origin[2];      /* The light's place, counted from the centre of the first cell. */
} wedge;

static float clearness(int density) {
    return (float)clamp_int(OPAQUE_DENSITY - density, 0, OPAQUE_DENSITY - CLEAR_DENSITY) *
           (1.0F / (OPAQUE_DENSITY - CLEAR_DENSITY));
}

static void sweep(light_cast *cast, const wedge *way) {
    const int across = way->counts[1];
    float *before = cast->fronts.items, *front = before + across + 1;
    const float middle = way->origin[1];
    for (int step = floor_int(way->origin[0]) + (way->sign > 0); step >= 0 && step < way->counts[0];
         step += way->sign) {
        const float distance = fabsf((float)step - way->origin[0]);
        const float shrink = distance > 1 ? 1 - 1 / distance : 0;
        const int first = max_int(0, floor_int(middle - distance) - 1),
                  last = min_int(across - 1, floor_int(middle + distance) + 2);
        float any = 0;
        for (int i = first; i <= last; i++) {
            const float offset = (float)i - middle, from = middle + offset * shrink;
            const int low = (int)from;
            const float arriving =
                shrink == 0 ? 1
                            : before[low] + (from - (float)low) * (before[low + 1] - before[low]);
            const ptrdiff_t cell = step * way->strides[0] + i * way->strides[1];
            front[i] =
                distance <= UNBLOCKED_CELLS ? 1 : arriving * clearness(cast->ground.items[cell]);
            any += front[i];
            if (fabsf(offset) <= distance) {
                cast->shares.items[cell] = cast->ground.items[cell] < TERRAIN_SOLID ? arriving : 0;
            }
        }
        if (any == 0) {
            return;
        }
        front[last + 1] = front[last];
        float *swapped = before;
        before = front;
        front = swapped;
    }
}

/* Leaves the square root of each share, in which the fading into rock is linear. */
static void fade_with_distance(light_cast *cast, const light *source, double cell_size) {
    const vec heading = vec_from_angle(source->direction);
    const float outer = (float)cos(source->spread), inner = (float)cos(source->spread * BEAM_CORE);
    const float scale = (float)(cell_size / source->reach);
    const vec first = vec_sub((vec){cast->cells.x0 + 0.5, cast->cells.y0 + 0.5},
                              vec_scale(source->position, 1 / cell_size));
    float *share = cast->shares.items;
    for (int y = 0; y < rect_height(cast->cells); y++) {
        for (int x = 0; x < rect_width(cast->cells); x++, share++) {
            if (*share > 0) {
                const float dx = (float)(first.x + x) * scale, dy = (float)(first.y + y) * scale;
                const float squared = dx * dx + dy * dy;
                float root = squared < 1 ? sqrtf(*share) * (1 - squared) : 0;
                if (source->spread > 0) {
                    const float facing =
                        (dx * (float)heading.x + dy * (float)heading.y) / sqrtf(squared + 1e-9F);
                    root *= (float)clamp((facing - outer) / (inner - outer + 1e-6F), 0, 1);
                }
                *share = root;
            }
        }
    }
}

/* One of the two passes of a chamfer transform. `sign` is 1 to go forwards, and -1 to go back. */
static void soak(light_cast *cast, float loss, int sign) {
    const int width = rect_width(cast->cells), height = rect_height(cast->cells);
    const ptrdiff_t side = sign, below = (ptrdiff_t)sign * width;
    for (int row = 1; row < height - 1; row++) {
        const ptrdiff_t start =
            sign > 0 ? (ptrdiff_t)row * width + 1 : (ptrdiff_t)(height - row) * width - 2;
        for (ptrdiff_t i = 0, at = start; i < width - 2; i++, at += side) {
            if (cast->ground.items[at] >= TERRAIN_SOLID) {
                float *share = &cast->shares.items[at];
                const float straight = share[-side] > share[-below] ? share[-side] : share[-below];
                const float diagonal =
                    share[-below - 1] > share[-below + 1] ? share[-below - 1] : share[-below + 1];
                const float best = straight - loss > diagonal - 1.4F * loss
                                       ? straight - loss
                                       : diagonal - 1.4F * loss;
                *share = best > *share ? best : *share;
            }
        }
    }
}

bool light_cast_run(light_cast *cast, const scree_terrain *terrain, const light *source,
                    double cell_size, rect wanted) {
    const double soaked = fmin(SOAK_UNITS, SOAK_TEXELS * terrain->texel_size);
    const rect own =
        rect_grow(box_cells(box_around(source->position, source->position, 0), cell_size), 2);
    const rect reached = rect_intersect(box_cells(light_cast_bounds(source), cell_size),
                                        rect_grow(wanted, (int)(soaked / cell_size) + 2));
    cast->cells = rect_union(reached, own);
    const int width = rect_width(cast->cells), height = rect_height(cast->cells),
              count = width * height;
    if (!ARRAY_RESERVE(cast->shares, count) || !ARRAY_RESERVE(cast->ground, count) ||
        !ARRAY_RESERVE(cast->fronts, 2 * (max_int(width, height) + 1)) ||
        !read_ground(cast, terrain, cell_size)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        cast->shares.items[i] = 0;
    }
    const float x = (float)(source->position.x / cell_size - 0.5 - cast->cells.x0);
    const float y = (float)(source->position.y / cell_size - 0.5 - cast->cells.y0);
    for (int sign = -1; sign <= 1; sign += 2) {
        sweep(cast, &(wedge){sign, {width, height}, {1, width}, {x, y}});
        sweep(cast, &(wedge){sign, {height, width}, {width, 1}, {y, x}});
    }
    fade_with_distance(cast, source, cell_size);
    /* From afar, one cell of rock still takes some light. */
    const float loss = (float)fmin(cell_size / soaked, 0.6);
    soak(cast, loss, 1);
    soak(cast, loss, -1);
    for (int i = 0; i < count; i++) {
        cast->shares.items[i] *=
            cast->shares.items[i] * (cast->ground.items[i] < TERRAIN_SOLID ? 1 : GROUND_SHARE);
    }
    return true;
}

void light_cast_release(light_cast *cast) {
    free(cast->shares.items);
    free(cast->ground.items);
    free(cast->texels.items);
    free(cast->fronts.items);
}
