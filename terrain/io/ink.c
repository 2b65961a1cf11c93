#include "terrain/io/ink.h"

#include "base/os/worker.h"
#include "terrain/terrain.h"

#define PAPER_RANK 0.75     /* A block's paper is brighter than this share of its pixels. */
#define DEEPEST_SHADOW 0.55 /* A block with less of its neighbour's brightness is full of ink. */
#define STROKE_RANK 0.6     /* A stroke's core is darker than this share of the inked pixels. */
#define EDGE_RAMP 0.6       /* The density rises over this much of a stroke's darkness. */
#define STRONGEST_TINT 0.45 /* A tint is red or green less blue, as a share of the greater. */
#define STAIN 0.12          /* The paper's tint strays this far under mixed light. */
#define STAINED_SHARE 0.15
enum {
    DIMMEST_PAPER = 80,
    MOST_BLOCKS = 48, /* Along the longer side. */
    SMALLEST_BLOCK = 8,
    FAINTEST_INK = 46, /* A darkness, out of 255. Anything fainter is the paper's grain. */
    /* The density beside a hairline. It is still air, but it closes the gaps in the field. */
    HAIRLINE_FLANK = TERRAIN_SOLID - 16,
};

typedef struct paper {
    rect area;
    int block, columns, rows;
    int level[MOST_BLOCKS * MOST_BLOCKS];
} paper;

/* The least value from `first` up that is not exceeded by `rank` of those counted from there. */
static int percentile(const size_t counts[256], int first, double rank) {
    size_t total = 0;
    for (int i = first; i < 256; i++) {
        total += counts[i];
    }
    int value = first;
    for (size_t below = counts[first]; (double)below < rank * (double)total;) {
        below += counts[++value];
    }
    return value;
}

static int block_level(const image *source, rect block) {
    size_t counts[256] = {0};
    for (int y = block.y0; y < block.y1; y++) {
        for (int x = block.x0; x < block.x1; x++) {
            counts[image_brightness(source, image_index(source, x, y))]++;
        }
    }
    return max_int(1, percentile(counts, 0, PAPER_RANK));
}

/* Spreads outwards from the brightest block, and gives a block that is full of ink the paper of the
 * one before it. */
static void see_under_fills(paper *sheet) {
    int queue[MOST_BLOCKS * MOST_BLOCKS] = {0};
    bool reached[MOST_BLOCKS * MOST_BLOCKS] = {0};
    for (int i = 0; i < sheet->columns * sheet->rows; i++) {
        queue[0] = sheet->level[i] > sheet->level[queue[0]] ? i : queue[0];
    }
    reached[queue[0]] = true;
    for (int next = 0, count = 1; next < count; next++) {
        const int from = queue[next];
        const rect near = rect_intersect(
            rect_grow(rect_of_block(from % sheet->columns, from / sheet->columns, 1), 1),
            (rect){0, 0, sheet->columns, sheet->rows});
        for (int y = near.y0; y < near.y1; y++) {
            for (int x = near.x0; x < near.x1; x++) {
                const int to = y * sheet->columns + x;
                if (!reached[to]) {
                    reached[to] = true;
                    queue[count++] = to;
                    if (sheet->level[to] < DEEPEST_SHADOW * sheet->level[from]) {
                        sheet->level[to] = sheet->level[from];
                    }
                }
            }
        }
    }
}

static void find_paper(const image *source, rect area, paper *sheet) {
    const int longer = max_int(rect_width(area), rect_height(area));
    const int block = max_int(SMALLEST_BLOCK, (longer + MOST_BLOCKS - 1) / MOST_BLOCKS);
    *sheet = (paper){area,
                     block,
                     (rect_width(area) + block - 1) / block,
                     (rect_height(area) + block - 1) / block,
                     {0}};
    for (int i = 0; i < sheet->columns * sheet->rows; i++) {
        worker_give_way();
        const rect pixels = rect_of_block(i % sheet->columns, i / sheet->columns, block);
        sheet->level[i] =
            block_level(source, rect_intersect(rect_move(pixels, area.x0, area.y0), area));
    }
    see_under_fills(sheet);
}

static double paper_at(const paper *sheet, int x, int y) {
    const double u = clamp((x - sheet->area.x0 + 0.5) / sheet->block - 0.5, 0, sheet->columns - 1);
    const double v = clamp((y - sheet->area.y0 + 0.5) / sheet->block - 0.5, 0, sheet->rows - 1);
    const int left = (int)u;
    const int right = min_int(left + 1, sheet->columns - 1);
    const int upper = (int)v * sheet->columns;
    const int lower = min_int((int)v + 1, sheet->rows - 1) * sheet->columns;
    return lerp(lerp(sheet->level[upper + left], sheet->level[upper + right], u - left),
                lerp(sheet->level[lower + left], sheet->level[lower + right], u - left),
                v - (int)v);
}

static bool is_air(uint8_t texel) {
    return texel < TERRAIN_SOLID;
}

/* The field would break a slanting stroke that is one pixel wide into beads. */
static void strengthen_hairlines(const image *source, rect area, uint8_t *texels) {
    const ptrdiff_t steps[] = {1, -1, source->width, -source->width};
    for (int y = area.y0 + 1; y < area.y1 - 1; y++) {
        worker_give_way();
        for (int x = area.x0 + 1; x < area.x1 - 1; x++) {
            uint8_t *at = &texels[image_index(source, x, y)];
            if (!is_air(*at) && ((is_air(at[steps[0]]) && is_air(at[steps[1]])) ||
                                 (is_air(at[steps[2]]) && is_air(at[steps[3]])))) {
                *at = 255;
                for (int i = 0; i < 4; i++) {
                    at[steps[i]] = is_air(at[steps[i]]) ? HAIRLINE_FLANK : 255;
                }
            }
        }
    }
}

void ink_measure(const image *source, rect area, uint8_t *texels) {
    paper sheet;
    find_paper(source, area, &sheet);
    size_t counts[256] = {0};
    for (int y = area.y0; y < area.y1; y++) {
        worker_give_way();
        for (int x = area.x0; x < area.x1; x++) {
            const size_t pixel = image_index(source, x, y);
            const double darkness = 1 - image_brightness(source, pixel) / paper_at(&sheet, x, y);
            const bool visible = image_alpha(source, pixel) >= IMAGE_CLEAR_ALPHA;
            texels[pixel] = (uint8_t)(visible && darkness > 0 ? 255 * darkness : 0);
            counts[texels[pixel]]++;
        }
    }
    const int stroke = percentile(counts, FAINTEST_INK, STROKE_RANK);
    const double threshold = fmax(FAINTEST_INK, stroke / 2.0);
    uint8_t density[256];
    for (int i = 0; i < 256; i++) {
        density[i] = (uint8_t)(255 * clamp(0.5 + (i - threshold) / (EDGE_RAMP * stroke), 0, 1));
    }
    for (int y = area.y0; y < area.y1; y++) {
        worker_give_way();
        for (int x = area.x0; x < area.x1; x++) {
            texels[image_index(source, x, y)] = density[texels[image_index(source, x, y)]];
        }
    }
    strengthen_hairlines(source, area, texels);
}

static double tint_at(const image *source, size_t pixel, int channel) {
    const int value = image_channel(source, pixel, channel);
    const int blue = image_channel(source, pixel, 2);
    return (double)(value - blue) / max_int(DIMMEST_PAPER, max_int(value, blue));
}

bool ink_is_on_paper(const image *source) {
    const size_t count = image_pixel_count(source);
    double red = 0;
    double green = 0;
    double brightness = 0;
    for (size_t i = 0; i < count; i++) {
        red += tint_at(source, i, 0) / (double)count;
        green += tint_at(source, i, 1) / (double)count;
        brightness += image_brightness(source, i) / (double)count;
    }
    size_t stained = 0;
    for (size_t i = 0; i < count; i++) {
        stained += fabs(tint_at(source, i, 0) - red) > STAIN ||
                   fabs(tint_at(source, i, 1) - green) > STAIN;
    }
    return brightness >= DIMMEST_PAPER && fmax(fabs(red), fabs(green)) <= STRONGEST_TINT &&
           (double)stained <= STAINED_SHARE * (double)count;
}
