#include "terrain/io/rule_choice.h"

#include "terrain/io/air_colours.h"
#include "terrain/io/ink.h"
#include "terrain/io/shape_kinds.h"
#include "terrain/io/usual_rule.h"

#include <string.h>

/* These are shares of the image. */
#define TRACE 0.005     /* So little can be overlooked. */
#define NOTICEABLE 0.03 /* Two readings that differ by this much are different levels. */
#define LARGE 0.1

#define SPECKS_BULK 0.6 /* Less than this much of a scatter of specks is thick. */

enum {
    FAINTEST_SKYLINE = 8,
    MOST_MASK_COLOURS = 5, /* More flat colours than this may be the bands of a gradient. */
    MID_TONE_SPREAD = 96,  /* A mid-tone is at most this far from middle grey. */
};

typedef struct candidate {
    ground_rule rule;
    ground_shape shape;
} candidate;

typedef struct evidence {
    image sample;
    flat_colours colours;
    bool grey;
    candidate usual; /* If no convention fits, its rule is RULE_AUTO and its shape has no air. */
    candidate ink, sky;
} evidence;

static scree_status try_rule(const evidence *seen, ground_rule rule, candidate *out) {
    *out = (candidate){.rule = rule};
    return rule.kind == RULE_AUTO || rule.kind == RULE_HEIGHT
               ? status_ok()
               : ground_shape_measure(&seen->sample, &rule, &out->shape);
}

static bool is_mask(const evidence *seen) {
    return seen->colours.is_flat && seen->colours.main_count <= MOST_MASK_COLOURS;
}

/* Whether the picture is ground of one colour under a strip of sky. Above a varied picture, such a
 * strip may be the title bar of a window. */
static bool usual_is_deep_ground(const evidence *seen) {
    const ground_shape *usual = &seen->usual.shape;
    return shape_has_shallow_sky(usual) &&
           seen->colours.items[0].share + usual->air >= 1 - NOTICEABLE;
}

static bool is_line_drawing(const evidence *seen) {
    const flat_colours *colours = &seen->colours;
    const double unexplained = seen->ink.shape.air - colours->items[0].share;
    /* Pale shapes beside the lines are paint, except in a photograph, where they are shadows. */
    const bool is_photograph = seen->sample.noisy && !rgb_is_white(colours->items[0].rgb);
    if (colours->is_flat && !is_photograph &&
        (colours->main_count > 2 || unexplained > 2 * NOTICEABLE)) {
        return false;
    }
    return shape_is_lines(&seen->ink.shape) && ink_is_on_paper(&seen->sample);
}

static bool usual_finds_the_lines(const evidence *seen) {
    const double usual = 1 - seen->usual.shape.air;
    const double ink = 1 - seen->ink.shape.air;
    return usual >= ink / 2 && usual <= 2 * ink + TRACE && shape_is_lines(&seen->usual.shape) &&
           seen->usual.shape.span >= seen->ink.shape.span - NOTICEABLE;
}

static void top_colour(const image *sample, uint8_t rgb[3]) {
    image_rgb(sample, (size_t)sample->width / 2, rgb);
}

static bool starts_with_daylight(const evidence *seen) {
    uint8_t rgb[3];
    top_colour(&seen->sample, rgb);
    return rgb_is_sky_blue(rgb) || rgb_is_pale(rgb);
}

/* Whether there is a smooth backdrop that the usual rule takes, at least in part, for ground. */
static bool has_shaded_sky(const evidence *seen) {
    const ground_shape *sky = &seen->sky.shape;
    const ground_shape *usual = &seen->usual.shape;
    if (is_mask(seen) || !shape_has_sky(sky) || !shape_is_playable(sky)) {
        return false;
    }
    /* The soft slopes of a density map are no gradient, and neither is the roof of its caves. */
    if (seen->grey && !shape_has_floor(sky) && !seen->sample.noisy) {
        return false;
    }
    if (!shape_is_playable(usual)) {
        return true;
    }
    if (usual->top < 0.5) {
        return !seen->colours.is_flat && (shape_has_floor(sky) || starts_with_daylight(seen));
    }
    /* A rule that stops partway down a gradient leaves a skyline that cannot be seen. */
    return sky->air > usual->air + NOTICEABLE &&
           (sky->skyline_contrast > 2 * usual->skyline_contrast + FAINTEST_SKYLINE ||
            usual->faint_skyline > sky->faint_skyline + 2 * LARGE);
}

static bool may_be_height_map(const evidence *seen) {
    const size_t count = image_pixel_count(&seen->sample);
    size_t middling = 0;
    for (size_t i = 0; i < count; i++) {
        middling += abs(image_brightness(&seen->sample, i) - 128) <= MID_TONE_SPREAD;
    }
    return seen->grey && !seen->colours.is_flat &&
           (2 * middling > count || !shape_has_both(&seen->usual.shape));
}

static void list_rule(rule_list *list, rule_kind kind) {
    if (list->count < RULE_LIST_SIZE) {
        list->items[list->count++] = (ground_rule){.kind = kind};
    }
}

/* Lists the rules that are worth trying, likeliest first. */
static scree_status list_rules(const evidence *seen, bool shaded_sky, rule_list *out) {
    *out = (rule_list){0};
    if (seen->colours.is_flat) {
        return air_colours_rank(&seen->sample, &seen->colours, seen->grey, out);
    }
    if (!seen->grey && !shaded_sky && seen->colours.items[0].share >= LARGE) {
        TRY(air_colours_rank(&seen->sample, &seen->colours, false, out));
        out->count = min_int(out->count, 2);
    }
    if (may_be_height_map(seen)) {
        list_rule(out, RULE_HEIGHT);
    }
    list_rule(out, RULE_DARK);
    list_rule(out, RULE_LIGHT);
    list_rule(out, RULE_SKY);
    list_rule(out, RULE_INK);
    return status_ok();
}

static bool air_is(const ground_rule *rule, bool (*is_kind)(const uint8_t rgb[3])) {
    const uint8_t tone = rule->kind == RULE_LIGHT ? 0 : 255;
    return is_kind(ground_rule_lists_colours(rule) ? rule->air[0] : (uint8_t[]){tone, tone, tone});
}

/* Brightness says little about what is ground in a picture that has colours. */
static bool is_last_resort(const evidence *seen, const ground_rule *rule) {
    return !seen->grey && (rule->kind == RULE_LIGHT || rule->kind == RULE_DARK);
}

/* Whether a rule is so much likelier than the usual one that the usual one should give way. */
static bool overrules_usual(const evidence *seen, const candidate *other) {
    const candidate *usual = &seen->usual;
    if (other->rule.kind == RULE_HEIGHT) {
        return !shape_has_both(&usual->shape);
    }
    if (usual->rule.kind == RULE_AUTO && seen->colours.is_flat) {
        return shape_has_both(&other->shape);
    }
    if (!shape_is_playable(&other->shape) || shape_is_hollow(&other->shape)) {
        return false;
    }
    if (!shape_is_playable(&usual->shape) || shape_is_hollow(&usual->shape)) {
        return true;
    }
    if (shape_is_landscape(&usual->shape) || air_is(&usual->rule, rgb_is_sky_blue) ||
        is_last_resort(seen, &other->rule)) {
        return false;
    }
    if (!shape_has_sky(&usual->shape) &&
        (shape_rests_under_sky(&other->shape) || shape_is_stripe(&other->shape))) {
        return true;
    }
    /* White is the ground of a grey density map, but among colours it is nearly always air. */
    return !seen->grey && is_mask(seen) && air_is(&other->rule, rgb_is_white) &&
           !air_is(&usual->rule, rgb_is_white) && other->shape.air >= LARGE;
}

/* Whether a picture of flat colours could be a game's map of materials, in which only the game
 * knows which colours are air. */
static bool may_be_material_map(const evidence *seen, const candidate *chosen) {
    const flat_colours *colours = &seen->colours;
    if (!colours->is_flat || chosen->rule.kind == RULE_SKY) {
        return false;
    }
    const bool blue = air_is(&chosen->rule, rgb_is_sky_blue);
    const bool white = air_is(&chosen->rule, rgb_is_white);
    if (colours->main_count < 3) {
        return !white && !blue && flat_colours_share(colours, rgb_is_white) > 0 &&
               !air_is(&chosen->rule, rgb_is_black) && chosen->shape.covered > TRACE;
    }
    return seen->grey || !shape_is_open(&chosen->shape) ||
           (!seen->sample.noisy && air_colours_has_shade(colours, chosen->rule.air[0])) ||
           (white && flat_colours_share(colours, rgb_is_black) >= NOTICEABLE) ||
           (!white && !blue &&
            (flat_colours_share(colours, rgb_is_white) > 0 || chosen->shape.covered > NOTICEABLE));
}

static bool is_plain(const evidence *seen, const candidate *chosen) {
    const ground_shape *shape = &chosen->shape;
    if (!shape_is_playable(shape) || may_be_material_map(seen, chosen) ||
        is_last_resort(seen, &chosen->rule)) {
        return false;
    }
    if (shape_is_landscape(shape)) {
        return air_is(&chosen->rule, rgb_is_pale) || !shape_may_be_upturned_arena(shape);
    }
    if (shape_is_lines(shape) && shape->air >= 1 - LARGE) {
        return true;
    }
    if (chosen->rule.kind == RULE_SKY) {
        return !seen->grey && starts_with_daylight(seen);
    }
    /* What is left has things that float. The one flat colour in a painting is its background. */
    const bool is_background = !seen->grey && !is_mask(seen) && shape->air >= 2 * LARGE &&
                               seen->colours.items[1].share < shape->air / 2;
    const bool has_rival =
        is_mask(seen) && (flat_colours_share(&seen->colours, rgb_is_white) +
                          flat_colours_share(&seen->colours, rgb_is_black)) >= NOTICEABLE;
    return (shape_has_sky(shape) && air_is(&chosen->rule, rgb_is_sky_blue) && !has_rival) ||
           (is_background &&
            (air_is(&chosen->rule, rgb_is_pale) || air_is(&chosen->rule, rgb_is_black)));
}

static bool rules_agree(const evidence *seen, const ground_rule *a, const ground_rule *b) {
    if (a->air_count == 1 && b->air_count == 1) {
        return rgb_distance(a->air[0], b->air[0]) <= (seen->sample.noisy ? IMAGE_NOISE : 0);
    }
    return a->kind == b->kind && a->air_count == b->air_count &&
           memcmp(a->air, b->air, sizeof a->air) == 0;
}

static void offer(const evidence *seen, const candidate *other, image_reading *out) {
    bool is_new = !rules_agree(seen, &other->rule, &out->rule);
    for (int i = 0; i < out->alternative_count; i++) {
        is_new &= !rules_agree(seen, &other->rule, &out->alternatives[i]);
    }
    if (is_new && out->alternative_count < READING_MOST_ALTERNATIVES &&
        (other->rule.kind == RULE_HEIGHT || shape_has_both(&other->shape))) {
        out->alternatives[out->alternative_count++] = other->rule;
    }
}

static scree_status choose(const evidence *seen, image_reading *out, ground_shape *shape) {
    /* The edge of a strip of black sky looks like a stroke of ink, so this is asked first. */
    const bool deep = usual_is_deep_ground(seen);
    const bool lines = !deep && is_line_drawing(seen);
    const bool shaded_sky = !lines && has_shaded_sky(seen);
    rule_list rules;
    candidate others[RULE_LIST_SIZE];
    TRY(list_rules(seen, shaded_sky, &rules));
    const candidate *chosen = lines && !usual_finds_the_lines(seen) ? &seen->ink
                              : shaded_sky                          ? &seen->sky
                                                                    : &seen->usual;
    for (int i = 0; i < rules.count; i++) {
        if (rules.items[i].kind == RULE_NOT && seen->usual.rule.kind == RULE_UNLIKE) {
            rules.items[i].kind = RULE_UNLIKE;
        }
        TRY(try_rule(seen, rules.items[i], &others[i]));
        if (!lines && !deep && chosen == &seen->usual && overrules_usual(seen, &others[i])) {
            chosen = &others[i];
        }
    }
    *out = (image_reading){.rule = chosen->rule, .sure = lines || is_plain(seen, chosen)};
    out->sure |= deep && chosen == &seen->usual && chosen->shape.covered == 0;
    *shape = chosen->shape;
    for (int i = 0; i < rules.count; i++) {
        offer(seen, &others[i], out);
    }
    offer(seen, &seen->usual, out);
    out->alternative_count = out->sure ? 0 : out->alternative_count;
    return status_ok();
}

/* Dithering or an old compression leaves specks of almost the sky's colour, which an exact rule
 * would hang in the air. */
static scree_status allow_for_specks(evidence *seen) {
    candidate tolerant = seen->usual;
    tolerant.rule.kind = RULE_UNLIKE;
    TRY(try_rule(seen, tolerant.rule, &tolerant));
    const ground_shape *exact = &seen->usual.shape;
    const double cleared = tolerant.shape.air - exact->air;
    const double cleared_bulk = exact->roomy_ground * (1 - exact->air) -
                                tolerant.shape.roomy_ground * (1 - tolerant.shape.air);
    if (cleared > 2 * TRACE && cleared_bulk < SPECKS_BULK * cleared &&
        exact->covered > tolerant.shape.covered + NOTICEABLE) {
        seen->usual = tolerant;
    }
    return status_ok();
}

static scree_status gather(evidence *seen, ground_rule usual) {
    seen->grey = usual.kind == RULE_LIGHT || usual.kind == RULE_DARK;
    TRY(try_rule(seen, usual, &seen->usual));
    if (usual.kind == RULE_NOT && !seen->sample.noisy) {
        TRY(allow_for_specks(seen));
    }
    seen->sample.noisy |= seen->usual.rule.kind == RULE_UNLIKE;
    TRY(flat_colours_find(&seen->sample, &seen->colours));
    TRY(try_rule(seen, (ground_rule){.kind = RULE_INK}, &seen->ink));
    return try_rule(seen, (ground_rule){.kind = RULE_SKY}, &seen->sky);
}

scree_status rule_choice_make(const image *source, rect area, rule_choice *out) {
    evidence seen = {0};
    TRY(ground_shape_sample(source, area, &seen.sample));
    const bool whole = rect_area(area) == image_pixel_count(source);
    scree_status status = gather(&seen, usual_rule_by_colour(whole ? source : &seen.sample));
    *out = (rule_choice){
        .grey = seen.grey, .is_mask = is_mask(&seen), .colour_count = seen.colours.main_count};
    top_colour(&seen.sample, out->top_colour);
    if (!status.code) {
        status = choose(&seen, &out->reading, &out->shape);
    }
    free(seen.sample.samples);
    return status;
}
