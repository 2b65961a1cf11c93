#include "terrain/io/guess_ground.h"

#include "terrain/io/content_box.h"
#include "terrain/io/flat_colours.h"
#include "terrain/io/rule_choice.h"
#include "terrain/io/shape_kinds.h"
#include "terrain/io/usual_rule.h"
#include "terrain/terrain.h"

/* These are shares of the picture inside a margin or a border. */
#define LEAST_DAYLIT_SKY 0.3 /* Less than this is the grass or the snow on a slab. */
#define LEAST_DARK_SKY 0.5
#define STRAY_SHARE 0.005

enum { MOST_PLAIN_COLOURS = 3 }; /* A sky, the ground and its grass. */

/* A flat band of any other colour may as well be a stratum, or the dirt in an arena. */
static bool starts_with_air(const rule_choice *inside) {
    return !inside->is_mask || rgb_is_sky_blue(inside->top_colour) ||
           rgb_is_white(inside->top_colour);
}

/* Whether what lies inside a margin or a border is a picture of its own, with its own sky. */
static bool stands_alone(const content_box *box, const rule_choice *inside) {
    const bool blue = rgb_is_sky_blue(inside->top_colour);
    if (!inside->reading.sure || !shape_has_sky(&inside->shape) || (box->is_irregular && !blue)) {
        return false;
    }
    if (box->has_margin) {
        const bool daylit = blue || rgb_is_pale(inside->top_colour);
        return inside->shape.air >= (daylit ? LEAST_DAYLIT_SKY : LEAST_DARK_SKY) &&
               (starts_with_air(inside) || inside->grey);
    }
    return !inside->is_mask ||
           (starts_with_air(inside) && inside->colour_count <= MOST_PLAIN_COLOURS &&
            (blue || box->border_inside < STRAY_SHARE));
}

static image_reading reading_inside(const image *source, const content_box *box,
                                    const rule_choice *inside) {
    image_reading reading = inside->reading;
    /* These two rules ignore alpha, so one would make ground of the colour that a margin hides. */
    const rule_kind misreading =
        image_brightness(source, 0) >= TERRAIN_SOLID ? RULE_LIGHT : RULE_DARK;
    if (box->has_margin && reading.rule.kind == misreading) {
        reading.rule.kind = RULE_SKY;
    }
    if (!starts_with_air(inside)) {
        reading.alternatives[reading.alternative_count++] = (ground_rule){.kind = RULE_OPAQUE};
    }
    return reading;
}

static scree_status guess(const image *source, image_reading *out) {
    const content_box box = content_box_find(source);
    rule_choice choice;
    if (box.has_margin || box.has_border) {
        TRY(rule_choice_make(source, box.area, &choice));
        if (stands_alone(&box, &choice)) {
            *out = reading_inside(source, &box, &choice);
            return status_ok();
        }
    }
    if (usual_rule_is_opaque(source)) {
        *out = (image_reading){.rule.kind = RULE_OPAQUE};
        return status_ok();
    }
    TRY(rule_choice_make(source, (rect){0, 0, source->width, source->height}, &choice));
    *out = choice.reading;
    return status_ok();
}

scree_status guess_ground_rule(const image *source, image_reading *out) {
    TRY(guess(source, out));
    out->sure = out->alternative_count == 0;
    return out->rule.kind != RULE_AUTO
               ? status_ok()
               : status_fail(SCREE_BAD_DATA, "cannot tell the ground from the air; choose a rule "
                                             "with --ground light|dark|ink|sky|not=RRGGBB|height");
}
