#include "terrain/io/painted.h"

#include "terrain/io/content_box.h"
#include "terrain/io/coverage.h"
#include "terrain/io/flat_colours.h"
#include "terrain/io/shape_kinds.h"
#include "terrain/io/usual_rule.h"
#include "terrain/terrain.h"

#define VARIED_SHARE 0.02 /* Painted ground has this much that is unlike its average colour. */
#define ROCK_SHARE 0.03   /* A map of materials on white has at least this much black. */
enum { FAINTEST_TEXTURE = 4 };

/* Whether the ground has more than one colour, away from the edge where it blends with the air. */
static scree_status has_varied_ground(const image *sample, const ground_rule *rule, bool *varied) {
    uint8_t *texels = NULL;
    TRY(coverage_measure(sample, rule, &texels));
    const int tolerance = sample->noisy ? IMAGE_NOISE : FAINTEST_TEXTURE;
    const int reach = sample->noisy ? 2 : 1;
    uint64_t sums[3] = {0};
    uint64_t inside = 0;
    uint64_t unlike = 0;
    for (int pass = 0; pass < 2; pass++) {
        const uint64_t count = inside ? inside : 1;
        const uint8_t mean[3] = {(uint8_t)(sums[0] / count), (uint8_t)(sums[1] / count),
                                 (uint8_t)(sums[2] / count)};
        for (int i = 0; i < sample->width * sample->height; i++) {
            if (texels[i] < TERRAIN_SOLID ||
                !ground_shape_is_deep(sample, texels, i % sample->width, i / sample->width,
                                      reach)) {
                continue;
            }
            for (int c = 0; c < 3; c++) {
                sums[c] += image_channel(sample, (size_t)i, c);
            }
            inside += pass == 0;
            unlike += pass == 1 && image_distance(sample, (size_t)i, mean) > tolerance;
        }
    }
    free(texels);
    *varied = unlike > 0 && (double)unlike >= VARIED_SHARE * (double)inside;
    return status_ok();
}

/* A game's map of materials has a few flat colours, like a simple drawing. It differs in being
 * walled in, or in having black for its air or its rock. */
static bool is_material_map(const flat_colours *colours, const ground_rule *rule,
                            const ground_shape *shape) {
    if (!colours->is_flat || !ground_rule_lists_colours(rule)) {
        return colours->is_flat;
    }
    const bool on_white = rgb_is_white(rule->air[0]);
    return !shape_has_sky(shape) || rgb_is_black(rule->air[0]) ||
           (on_white && flat_colours_share(colours, rgb_is_black) >= ROCK_SHARE) ||
           (!shape_is_landscape(shape) && !on_white && !rgb_is_sky_blue(rule->air[0]));
}

static scree_status judge_sample(const image *sample, const ground_rule *rule, bool bordered,
                                 bool *painted) {
    if (rule->kind == RULE_OPAQUE) {
        return has_varied_ground(sample, rule, painted);
    }
    const rule_kind usual = usual_rule_by_colour(sample).kind;
    flat_colours colours;
    ground_shape shape;
    TRY(flat_colours_find(sample, &colours));
    TRY(ground_shape_measure(sample, rule, &shape));
    const bool walled = bordered && colours.is_flat && !rgb_is_sky_blue(rule->air[0]);
    if (usual == RULE_LIGHT || usual == RULE_DARK || shape_is_lines(&shape) ||
        (rule->kind != RULE_SKY && (walled || is_material_map(&colours, rule, &shape)))) {
        return status_ok();
    }
    *painted = rule->kind == RULE_SKY && !colours.is_flat && shape_has_floor(&shape);
    return *painted ? status_ok() : has_varied_ground(sample, rule, painted);
}

scree_status painted_judge(const image *source, const ground_rule *rule, bool *painted) {
    *painted = false;
    if (rule->kind == RULE_HEIGHT || rule->kind == RULE_INK) {
        return status_ok();
    }
    image sample;
    const content_box box = content_box_find(source);
    TRY(ground_shape_sample(source, box.area, &sample));
    sample.noisy |= rule->kind == RULE_UNLIKE;
    const scree_status status = judge_sample(&sample, rule, box.has_border, painted);
    free(sample.samples);
    return status;
}
