#include "terrain/io/air_colours.h"

#include "terrain/io/ground_shape.h"
#include "terrain/terrain.h"

/* The odds that a colour is air, given that another colour is the main air. */
#define ALSO_AIR_ODDS 0.2
#define SHADE_AIR_ODDS 1.5
#define FLOOR_DOUBT 0.9 /* A colour that covers the whole floor loses this much of its weight. */
enum {
    MOST_SPLIT = 7, /* The rarer colours are always ground. */
    SHADE_DISTANCE = 12,
};

typedef struct odds {
    int count;
    double main[MOST_SPLIT]; /* The weight of each colour as the main air. */
    double also[MOST_SPLIT]; /* Its odds of being air beside another. */
} odds;

static bool is_shade(const uint8_t a[3], const uint8_t b[3]) {
    return rgb_distance(a, b) > 0 && rgb_distance(a, b) <= SHADE_DISTANCE;
}

bool air_colours_has_shade(const flat_colours *colours, const uint8_t rgb[3]) {
    bool found = false;
    for (int i = 0; i < colours->main_count; i++) {
        found |= is_shade(colours->items[i].rgb, rgb);
    }
    return found;
}

static double likeness_to_air(const uint8_t rgb[3]) {
    return rgb_is_white(rgb)      ? 1
           : rgb_is_sky_blue(rgb) ? 0.6
           : rgb_is_pale(rgb)     ? 0.35
           : rgb_is_black(rgb)    ? 0.3
                                  : 0.2;
}

static scree_status weigh(const image *sample, const flat_colours *colours, odds *out) {
    *out = (odds){.count = min_int(colours->main_count, MOST_SPLIT)};
    for (int i = 0; i < out->count; i++) {
        const flat_colour *each = &colours->items[i];
        ground_rule rule = {.kind = RULE_NOT};
        ground_rule_add_air(&rule, each->rgb);
        ground_shape shape;
        TRY(ground_shape_measure(sample, &rule, &shape));
        const double off_floor = 1 - FLOOR_DOUBT * (1 - shape.floor);
        const double room = sqrt(sqrt(each->share) * (0.1 + shape.roomy_air));
        out->main[i] = likeness_to_air(each->rgb) * room * off_floor * (0.5 + shape.top);
        out->also[i] = ALSO_AIR_ODDS * off_floor * (0.5 + likeness_to_air(each->rgb));
    }
    return status_ok();
}

/* A split has a bit set for each colour that is air. */
static double weight_of(const flat_colours *colours, const odds *weights, int split) {
    double sum = 0;
    for (int i = 0; i < weights->count; i++) {
        double weight = split >> i & 1 ? weights->main[i] : 0;
        for (int j = 0; j < weights->count; j++) {
            if (j != i && split >> j & 1) {
                weight *= is_shade(colours->items[i].rgb, colours->items[j].rgb) ? SHADE_AIR_ODDS
                                                                                 : weights->also[j];
            }
        }
        sum = fmax(sum, weight);
    }
    return sum;
}

static ground_rule rule_of(const flat_colours *colours, int split, bool by_brightness) {
    int light = 0;
    ground_rule rule = {.kind = RULE_NOT};
    for (int i = 0; i < colours->main_count; i++) {
        light |= (colours->items[i].rgb[1] >= TERRAIN_SOLID) << i;
        if (split >> i & 1) {
            ground_rule_add_air(&rule, colours->items[i].rgb);
        }
    }
    if (by_brightness && (split == light || (split ^ light) == (1 << colours->main_count) - 1)) {
        return (ground_rule){.kind = split == light ? RULE_DARK : RULE_LIGHT};
    }
    /* Specks of almost the air's colour would be obstacles that nobody can see in the picture. */
    for (int i = colours->main_count; i < colours->count; i++) {
        if (is_shade(colours->items[i].rgb, rule.air[0])) {
            ground_rule_add_air(&rule, colours->items[i].rgb);
        }
    }
    return rule;
}

scree_status air_colours_rank(const image *sample, const flat_colours *colours, bool by_brightness,
                              rule_list *out) {
    odds weights;
    TRY(weigh(sample, colours, &weights));
    double left[1 << MOST_SPLIT] = {0};
    for (int split = 1; split < 1 << weights.count; split++) {
        const bool is_all = weights.count > 1 && split == (1 << colours->main_count) - 1;
        left[split] = is_all ? 0 : weight_of(colours, &weights, split);
    }
    for (out->count = 0; out->count < RULE_LIST_SIZE;) {
        int best = 0;
        for (int split = 1; split < 1 << weights.count; split++) {
            best = left[split] > left[best] ? split : best;
        }
        if (best == 0) {
            break;
        }
        left[best] = 0;
        out->items[out->count++] = rule_of(colours, best, by_brightness);
    }
    return status_ok();
}
