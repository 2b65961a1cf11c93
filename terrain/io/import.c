#include "terrain/io/import.h"

#include "base/os/file.h"
#include "terrain/artwork_pin.h"
#include "terrain/io/coverage.h"
#include "terrain/io/guess_ground.h"
#include "terrain/io/height_profile.h"
#include "terrain/io/painted.h"
#include "terrain/io/stair_smoothing.h"

#include <stdlib.h>

/* A fitted world has about the area of a square with this side, in world units. */
#define FITTED_SIDE 5120.0
/* A small image gets texels above the default size only to make its shorter side this long. */
#define LEAST_FITTED_SIDE 1024.0

static bool is_exported(const image *source) {
    return *source->mark != '\0';
}

static double fitted_texel_size(const image *source) {
    const double by_area = FITTED_SIDE / sqrt((double)image_pixel_count(source));
    const double most = fmax(TERRAIN_DEFAULT_TEXEL_SIZE,
                             LEAST_FITTED_SIDE / min_int(source->width, source->height));
    return clamp(round(fmin(by_area, most)), TERRAIN_MIN_TEXEL_SIZE, TERRAIN_MAX_TEXEL_SIZE);
}

/* The user's choice comes first, then the size that an exported image carries, and then the
 * default. */
static double texel_size_for(const image *source, const import_options *options,
                             const image_reading *reading) {
    if (options->texel_size != 0) {
        return options->texel_size;
    }
    const bool drawn =
        reading->painted || options->art == ART_FILE || reading->rule.kind == RULE_INK;
    if (options->fit == FIT_ALWAYS || (options->fit == FIT_IF_DRAWN && drawn)) {
        return reading->fit_texel_size;
    }
    const double noted = strtod(source->mark, NULL);
    return noted >= TERRAIN_MIN_TEXEL_SIZE && noted <= TERRAIN_MAX_TEXEL_SIZE
               ? noted
               : TERRAIN_DEFAULT_TEXEL_SIZE;
}

scree_status import_survey(const image *source, const import_options *options, image_reading *out) {
    *out = (image_reading){.rule = options->rule, .sure = true};
    if (out->rule.kind == RULE_AUTO && is_exported(source)) {
        out->rule.kind = RULE_LIGHT;
    } else if (out->rule.kind == RULE_AUTO) {
        TRY(guess_ground_rule(source, out));
    }
    if (!is_exported(source)) {
        TRY(painted_judge(source, &out->rule, &out->painted));
    }
    out->art = options->art == ART_IF_PAINTED ? out->painted
               : options->art == ART_ON       ? out->rule.kind != RULE_HEIGHT
                                              : options->art == ART_FILE;
    out->fit_texel_size = fitted_texel_size(source);
    out->texel_size = texel_size_for(source, options, out);
    return status_ok();
}

static scree_status write_top_first(scree_terrain *terrain, grid *target, const uint8_t *texels) {
    const uint8_t *last_row = texels + (size_t)(target->height - 1) * (size_t)target->width;
    return terrain_write(terrain, target, grid_bounds(target), last_row, -target->width);
}

static scree_status apply_rule(const image *source, const ground_rule *rule, scree_terrain *terrain,
                               grid *target, bool verbatim) {
    const size_t count = image_pixel_count(source);
    /* A large density map is not copied, which would double the memory that it needs. */
    if (rule->kind == RULE_LIGHT && source->channels == 1 &&
        (verbatim || !stair_smoothing_applies(source->samples, count))) {
        return write_top_first(terrain, target, source->samples);
    }
    uint8_t *texels = NULL;
    TRY(coverage_measure(source, rule, &texels));
    if (!verbatim && stair_smoothing_applies(texels, count)) {
        stair_smoothing_run(texels, source->width, source->height);
    }
    const scree_status status = write_top_first(terrain, target, texels);
    free(texels);
    return status;
}

static scree_status pin_own_colours(const image *source, scree_terrain *terrain) {
    picture art = {source->width, source->height, source->samples};
    if (source->channels == 4) {
        return artwork_pin(terrain, &art);
    }
    art.rgba = malloc(4 * image_pixel_count(source));
    if (!art.rgba) {
        return status_no_memory();
    }
    for (size_t i = 0; i < image_pixel_count(source); i++) {
        for (int channel = 0; channel < 3; channel++) {
            art.rgba[4 * i + (size_t)channel] = image_channel(source, i, channel);
        }
        art.rgba[4 * i + 3] = image_alpha(source, i);
    }
    const scree_status status = artwork_pin(terrain, &art);
    free(art.rgba);
    return status;
}

static scree_status convert(const image *source, const import_options *options,
                            const image_reading *reading, scree_terrain **made) {
    if (reading->rule.kind == RULE_HEIGHT) {
        TRY(height_profile_create(source, options->has_row ? options->row : source->height / 2,
                                  reading->texel_size, made));
    } else {
        TRY(terrain_create(source->width, source->height, reading->texel_size, made));
        TRY(apply_rule(source, &reading->rule, *made, (*made)->density, is_exported(source)));
    }
    return !reading->art              ? status_ok()
           : options->art == ART_FILE ? artwork_pin(*made, options->art_picture)
                                      : pin_own_colours(source, *made);
}

static scree_status make_terrain(const image *source, const import_options *options,
                                 const image_reading *reading, scree_terrain **made) {
    const scree_status status = convert(source, options, reading, made);
    if (status.code) {
        terrain_destroy(*made);
        *made = NULL;
    }
    return status;
}

scree_status import_terrain(const image *source, const import_options *options,
                            scree_terrain **made, image_reading *applied) {
    *made = NULL;
    TRY(import_survey(source, options, applied));
    return make_terrain(source, options, applied, made);
}

scree_status import_image(const uint8_t *data, size_t size, const import_options *options,
                          scree_terrain **made, image_reading *applied) {
    image source;
    *made = NULL;
    TRY(image_decode(data, size, options->rule.kind == RULE_HEIGHT, &source));
    scree_status status = import_survey(&source, options, applied);
    if (!status.code && applied->rule.kind == RULE_HEIGHT && options->rule.kind != RULE_HEIGHT) {
        /* The guess needed 8 bits, but the heights need all that the file has. */
        free(source.samples);
        TRY(image_decode(data, size, true, &source));
    }
    if (!status.code) {
        status = make_terrain(&source, options, applied, made);
    }
    free(source.samples);
    return status;
}

scree_status import_open_art(const char *path, picture *out) {
    blob file;
    TRY(file_read(path, IMAGE_FILE_LIMIT, &file));
    const scree_status status = image_decode_picture(file.data, file.size, TERRAIN_MAX_SIDE, out);
    free(file.data);
    return status_about(path, status);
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
        apply_rule(&source, &(ground_rule){.kind = RULE_LIGHT}, terrain, target, true);
    free(source.samples);
    return status;
}
