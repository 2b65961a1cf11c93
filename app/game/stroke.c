#include "app/game/stroke.h"

#include "terrain/field.h"

#define STEP 4.0
#define RADIUS 64.0
#define LEAST_RADIUS_TEXELS 1.25
#define POUR_STROKES 1.5 /* A click pours a disc this many times as wide as a drag digs. */
/* Dabs lie on a lattice this fine, which hides the rounding that differs between samplings. */
#define SNAP (1.0 / 64)

double stroke_full_radius(const scree_terrain *terrain) {
    return fmax(RADIUS, LEAST_RADIUS_TEXELS * terrain->texel_size);
}

double stroke_pour_radius(const scree_terrain *terrain) {
    return POUR_STROKES * stroke_full_radius(terrain);
}

void stroke_begin_path(stroke *begun, vec point, double spacing) {
    *begun = (stroke){.active = true, .at = point, .until_dab = spacing, .spacing = spacing};
}

void stroke_begin(stroke *stroke, const scree_terrain *terrain, vec point) {
    stroke_begin_path(stroke, point, STEP);
    stroke->mode = field_is_ground(terrain, point) ? BRUSH_FILL : BRUSH_DIG_SOFT;
    stroke->full_radius = stroke_full_radius(terrain);
}

bool stroke_advance(stroke *stroke, vec pointer, capsule *dab) {
    const double distance = vec_distance(stroke->at, pointer);
    if (!stroke->active || distance == 0 || distance < stroke->until_dab - SNAP / 16) {
        stroke->at = pointer;
        stroke->until_dab -= distance;
        return false;
    }
    stroke->at = vec_lerp(stroke->at, pointer, stroke->until_dab / distance);
    stroke->until_dab = stroke->spacing;
    /* Growing from nothing makes the ground morph under the press instead of popping. */
    stroke->radius = fmin(stroke->full_radius, stroke->radius + STEP);
    const vec centre = {round(stroke->at.x / SNAP) * SNAP, round(stroke->at.y / SNAP) * SNAP};
    *dab = (capsule){centre, centre, stroke->radius};
    return true;
}
