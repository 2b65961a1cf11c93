/* shape_kinds.h: the kinds of level that a measured shape can be. */
#ifndef SCREE_SHAPE_KINDS_H
#define SCREE_SHAPE_KINDS_H

#include "terrain/io/ground_shape.h"

/* There is some ground, and some air. */
static inline bool shape_has_both(const ground_shape *shape) {
    return shape->air > 0.0005 && shape->air < 0.9995;
}

/* Deep ground lies under a strip of sky, and any air below that is caves, not thin lines. */
static inline bool shape_has_shallow_sky(const ground_shape *shape) {
    return shape->floor * shape->top >= 0.9 && shape->air < 0.25 && shape->sides < 0.25 &&
           (shape->covered == 0 || shape->roomy_air >= 0.5);
}

/* There is some ground, and the air is more than a few thin lines. */
static inline bool shape_is_playable(const ground_shape *shape) {
    return shape_has_both(shape) && shape->roomy_air > 0 &&
           (shape->air >= 0.25 || shape->roomy_air >= 0.2 || shape->floor * shape->top >= 0.9);
}

static inline bool shape_has_sky(const ground_shape *shape) {
    return shape->top >= 0.75 && shape->upper >= 0.5;
}

static inline bool shape_has_floor(const ground_shape *shape) {
    return shape->floor >= 0.9;
}

/* It has neither a roof nor walls. */
static inline bool shape_is_open(const ground_shape *shape) {
    return shape->top >= 0.9 && shape->upper >= 0.6 && shape->sides >= 0.2;
}

/* The air reaches the top, and the ground lies along the bottom. */
static inline bool shape_is_landscape(const ground_shape *shape) {
    return shape_has_floor(shape) ? shape->top >= 0.3 && shape->upper >= 0.3
                                  : shape->floor >= 0.3 && shape_is_open(shape);
}

/* The sky is clear, and at least some of the ground stands on the bottom. */
static inline bool shape_rests_under_sky(const ground_shape *shape) {
    return shape->top >= 0.98 && shape->upper >= 0.8 && shape->floor >= 0.05;
}

/* A landscape whose air could be a roof, walls and platforms instead. */
static inline bool shape_may_be_upturned_arena(const ground_shape *shape) {
    return (shape->upper < 0.6 && shape->top >= 0.9) ||
           (shape->sides >= 0.9 && shape->covered > 0.005);
}

/* The air is a thin shell round a mass that nearly fills the picture. */
static inline bool shape_is_hollow(const ground_shape *shape) {
    return shape->top >= 0.9 && shape->floor < 0.5 && shape->upper < 0.45 && shape->air < 0.5;
}

/* The ground is thin strokes, with air all round. */
static inline bool shape_is_lines(const ground_shape *shape) {
    return shape_has_both(shape) && shape->air >= 0.8 && shape->roomy_ground < 0.2 &&
           shape->top >= 0.7 && shape->sides >= 0.6;
}

/* The ground is a broad stroke across the picture. */
static inline bool shape_is_stripe(const ground_shape *shape) {
    return shape->air >= 0.86 && shape->span >= 0.8 && shape_has_sky(shape);
}

#endif
