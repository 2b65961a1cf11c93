#include "terrain/io/import.h"

#include "base/array.h"
#include "base/text.h"
#include "terrain/io/coverage.h"
#include "terrain/io/guess_ground.h"
#include "terrain/io/height_profile.h"
#include "terrain/io/stair_smoothing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const rule_names[] = {
    [RULE_AUTO] = "auto",     [RULE_LIGHT] = "light", [RULE_DARK] = "dark",
    [RULE_OPAQUE] = "opaque", [RULE_NOT] = "not=",    [RULE_HEIGHT] = "height"};

bool import_parse_rule(const char *text, ground_rule *out) {
    if (text_starts_alike(text, "not=", 4)) {
        const char *digits = text + 4 + (text[4] == '#');
        const unsigned long rgb = strtoul(digits, NULL, 16);
        *out = (ground_rule){RULE_NOT, {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb}};
        return strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6;
    }
    for (int kind = 0; kind < COUNT_OF(rule_names); kind++) {
        if (text_is_alike(text, rule_names[kind])) {
            *out = (ground_rule){.kind = (rule_kind)kind};
            return true;
        }
    }
    return false;
}

static void name_rule(ground_rule rule, char name[RULE_NAME_SIZE]) {
    snprintf(name, RULE_NAME_SIZE, rule.kind == RULE_NOT ? "%s%02x%02x%02x" : "%s",
             rule_names[rule.kind], rule.air[0], rule.air[1], rule.air[2]);
}

static scree_status apply_rule(image *source, ground_rule rule, scree_terrain *terrain,
                               grid *target, bool verbatim) {
    uint8_t *texels = NULL;
    TRY(coverage_take(source, rule, &texels));
    if (!verbatim && stair_smoothing_applies(texels, image_pixel_count(source))) {
        stair_smoothing_run(texels, source->width, source->height);
    }
    const scree_status status =
        terrain_write(terrain, target, grid_bounds(target),
                      texels + image_pixel_count(source) - source->width, -source->width);
    free(texels);
    return status;
}

/* The user's choice comes first, then the size that an exported image carries, and then the
 * default. */
static double texel_size_for(const image *source, const import_options *options) {
    if (options->texel_size != 0) {
        return options->texel_size;
    }
    const double noted = strtod(source->mark, NULL);
    return noted >= TERRAIN_MIN_TEXEL_SIZE && noted <= TERRAIN_MAX_TEXEL_SIZE
               ? noted
               : TERRAIN_DEFAULT_TEXEL_SIZE;
}

static scree_status convert(image *source, const import_options *options, scree_terrain **made,
                            char rule_used[RULE_NAME_SIZE]) {
    ground_rule rule = options->rule;
    const bool exported = *source->mark != '\0';
    if (rule.kind == RULE_AUTO && exported) {
        rule.kind = RULE_LIGHT;
    } else if (rule.kind == RULE_AUTO) {
        TRY(guess_ground_rule(source, &rule));
    }
    name_rule(rule, rule_used);
    const double texel_size = texel_size_for(source, options);
    if (rule.kind == RULE_HEIGHT) {
        return height_profile_create(source, options->has_row ? options->row : source->height / 2,
                                     texel_size, made);
    }
    TRY(terrain_create(source->width, source->height, texel_size, made));
    return apply_rule(source, rule, *made, (*made)->density, exported);
}

scree_status import_image(const uint8_t *data, size_t size, const import_options *options,
                          scree_terrain **made, char rule_used[RULE_NAME_SIZE]) {
    image source;
    *made = NULL;
    TRY(image_decode(data, size, options->rule.kind == RULE_HEIGHT, &source));
    const scree_status status = convert(&source, options, made, rule_used);
    free(source.samples);
    if (status.code) {
        terrain_destroy(*made);
        *made = NULL;
    }
    return status;
}

scree_status import_grid(const uint8_t *data, size_t size, scree_terrain *terrain, grid *target) {
    image_facts facts;
    TRY(image_check(data, size, &facts));
    if (facts.width != target->width || facts.height != target->height) {
        return status_fail(SCREE_BAD_DATA, "its size is %dx%d, but the world needs %dx%d",
                           (int)facts.width, (int)facts.height, target->width, target->height);
    }
    image source;
    TRY(image_decode(data, size, false, &source));
    const scree_status status =
        apply_rule(&source, (ground_rule){.kind = RULE_LIGHT}, terrain, target, true);
    free(source.samples);
    return status;
}
