#include "render/backdrop_city.h"

#include "base/random.h"

#include <string.h>

/* These three are shares of the screen's height, for the nearest ridge. */
#define LOT_WIDTH 0.085
#define WINDOW_PITCH 0.0125
#define TOWER_RANGE 0.2 /* The tallest tower is this much higher than the lowest. */

#define FURTHER_SCALE 0.6   /* Each ridge's towers are this much the size of the next one's. */
#define RANK_DROP 0.17      /* The second rank is lower by this share of the range. */
#define SIDE_SHARE 0.2      /* So much of a tower's width is its sunlit side. */
#define SIDE_LIGHT 0.16F    /* That side takes this much of the horizon's colour. */
#define BACK_HAZE 0.1F      /* The whole of the back rank takes this much. */
#define RANK_DARKNESS 0.16F /* Each rank is this much darker than the one behind. */
#define MOST_LIT 0.3        /* No tower has more than this share of its windows lit. */
#define SHADOW colour_hex(0x0d0826, 1)
#define LAMPLIGHT colour_hex(0xffd490, 1)

enum { TIERS = 3, HAZE_SAMPLES = 16 };

/* One row of towers. Lengths are in pixels. */
typedef struct rank {
    const backdrop_band *band;
    uint64_t seed;
    double lot, range;
    int top, pitch; /* No spire rises above `top`. */
    colour haze, body, horizon;
    float lamp_strength;
} rank;

bool backdrop_city_suits(const layout *layout) {
    const layer_stack *stack = &layout->stacks[LAYER_MATERIAL];
    int facades = 0;
    for (int i = 0; i < stack->count; i++) {
        facades += layer_is_building(&stack->items[i]);
    }
    return facades > 1;
}

bool backdrop_city_replaces(const theme *theme, int ridge) {
    return ridge > 0 || theme->ridge_count == 1;
}

/* Returns the mean colour of a strip's bottom row. */
static colour haze_of(const picture *strip) {
    colour mean = {0, 0, 0, 1};
    for (int i = 0; i < HAZE_SAMPLES; i++) {
        const uint8_t *rgb = picture_at(strip, strip->width * i / HAZE_SAMPLES, strip->height - 1);
        mean.r += (float)rgb[0] / (255 * HAZE_SAMPLES);
        mean.g += (float)rgb[1] / (255 * HAZE_SAMPLES);
        mean.b += (float)rgb[2] / (255 * HAZE_SAMPLES);
    }
    return mean;
}

/* How far a row stands clear of the haze, from 0 at the picture's bottom to 1. */
static float clearness(const rank *towers, int y) {
    return (float)smoothstep(0, 0.55 * towers->top, y);
}

/* Fills a rectangle with a colour that fades into the haze. The picture repeats sideways. */
static void fill(const rank *towers, rect area, colour tint) {
    const backdrop_band *band = towers->band;
    for (int y = max_int(area.y0, band->y0); y < min_int(area.y1, band->y1); y++) {
        const colour seen = colour_mix(towers->haze, tint, clearness(towers, y));
        const uint8_t rgba[] = {(uint8_t)lroundf(255 * seen.r), (uint8_t)lroundf(255 * seen.g),
                                (uint8_t)lroundf(255 * seen.b), 255};
        uint8_t *row = band->rgba + (ptrdiff_t)(y - band->y0) * band->stride * 4;
        for (int x = area.x0; x < area.x1; x++) {
            memcpy(row + (ptrdiff_t)(x < band->width ? x : x % band->width) * 4, rgba, sizeof rgba);
        }
    }
}

static void paint_windows(const rank *towers, rect front, double lit_share) {
    const int pitch = towers->pitch, columns = (rect_width(front) - pitch / 2) / pitch;
    const int width = pitch / 2, height = pitch * 3 / 5;
    const int left = front.x0 + (rect_width(front) - (columns - 1) * pitch - width) / 2;
    const int end = min_int(front.y1 - pitch, towers->band->y1);
    for (int y = max_int(front.y0, towers->band->y0) / pitch * pitch; y < end; y += pitch) {
        for (int x = left; y >= front.y0 && x < left + columns * pitch; x += pitch) {
            const double luck = hash_to_unit(hash_point(towers->seed, x, y)) / lit_share;
            const colour pane = luck < 1
                                    ? colour_mix(towers->body, LAMPLIGHT,
                                                 towers->lamp_strength * (float)lerp(0.35, 1, luck))
                                    : colour_mix(towers->body, towers->haze, 0.5F);
            fill(towers, (rect){x, y, x + width, y + height}, pane);
        }
    }
}

/* A tower is up to TIERS blocks, each narrower than the one under it, and perhaps a spire. */
static void paint_tower(const rank *towers, int lot) {
    random_stream random = {hash_mix(towers->seed, (uint64_t)lot)};
    const int left = (int)(towers->lot * (lot + random_between(&random, 0, 0.3)));
    const int width = (int)(towers->lot * random_between(&random, 0.55, 1));
    const double lowness = sqrt(random_between(&random, 0, 1));
    const double lit_share = random_between(&random, 0.1, 1) * MOST_LIT;
    const int tiers = 1 + random_below(&random, TIERS);
    const int step = (int)(towers->range / 8);
    rect block = {left, 0, left + width,
                  towers->top - (TIERS + 1) * step - (int)(lowness * towers->range)};
    for (int tier = 0; tier < tiers; tier++) {
        const int corner = block.x0 + (int)(SIDE_SHARE * rect_width(block));
        fill(towers, block, towers->body);
        fill(towers, (rect){block.x0, block.y0, corner, block.y1},
             colour_mix(towers->body, towers->horizon, SIDE_LIGHT));
        paint_windows(towers, (rect){corner, block.y0, block.x1, block.y1}, lit_share);
        const int inset = (int)(rect_width(block) * random_between(&random, 0.12, 0.26));
        const int height = (int)(step * random_between(&random, 0.35, 1));
        block = (rect){block.x0 + inset, block.y1, block.x1 - inset, block.y1 + height};
    }
    if (random_below(&random, TIERS + 1) < tiers) {
        const int x = (block.x0 + block.x1) / 2, half = max_int(1, towers->pitch / 5);
        fill(towers, (rect){x - half, block.y0, x + half, block.y0 + step}, towers->body);
        fill(towers, (rect){x - half / 2, block.y0, x - half / 2 + half, block.y0 + 2 * step},
             towers->body);
    }
}

void backdrop_city_paint_band(const theme *theme, int ridge, const backdrop_band *band) {
    const theme_ridge *replaced = &theme->ridges[ridge];
    const double screen = band->height / replaced->height;
    const bool is_nearest = ridge == theme->ridge_count - 1;
    const double nearness = is_nearest ? 1 : FURTHER_SCALE;
    const int lots = max_int(1, (int)(band->width / fmax(4, LOT_WIDTH * nearness * screen)));
    rank towers = {band,
                   .lot = (double)band->width / lots,
                   .range = fmin(TOWER_RANGE * nearness * screen, 0.45 * band->height),
                   .pitch = max_int(3, (int)lround(WINDOW_PITCH * nearness * screen)),
                   .haze = haze_of(&replaced->strip),
                   .horizon = theme->sky.stops[0].tint};
    const int ranks = is_nearest ? 3 : 2;
    for (int i = 0; i < ranks; i++) {
        const colour dark = colour_mix(towers.haze, SHADOW, RANK_DARKNESS * (float)(i + 1));
        towers.seed = hash_point(0, ridge, i);
        towers.top = band->height - (int)(i * i * RANK_DROP * towers.range);
        towers.body = colour_mix(dark, towers.horizon, i == 0 ? BACK_HAZE : 0);
        towers.lamp_strength = i == 0 ? 0.4F : 0.6F;
        if (i == 0) {
            /* Low buildings close the gaps between the towers. */
            const int roofs = max_int(1, band->height - (int)(1.5 * towers.range));
            fill(&towers, (rect){0, 0, band->width, roofs}, towers.body);
        }
        for (int lot = 0; lot < lots; lot++) {
            paint_tower(&towers, lot);
        }
    }
}
