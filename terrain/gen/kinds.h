/* kinds.h: what a kind of world supplies: its shape, and the rules that paint its layers. */
#ifndef SCREE_KINDS_H
#define SCREE_KINDS_H

#include "terrain/gen/sdf_canvas.h"

/* What a rule knows of a texel. Lengths are in texels. */
typedef struct site {
    double y;
    double depth; /* Into the ground, up to SKETCH_REACH. */
    double wall;  /* Likewise, into the back wall. */
    double up;    /* Of the surface's normal: 1 on a floor, -1 on a ceiling. */
    double over_road, over_datum;
    double wobble;           /* Noise from -1 to 1: fine, near a surface. */
    double patches, country; /* Likewise along x: over tens of texels, and over hundreds. */
    int zone;
} site;

/* One layer. `cover` gives its mask, from 0 to 1. */
typedef struct layer_rule {
    const char *preset; /* NULL ends a list. */
    double (*cover)(const site *at);
    layer_kind kind;
    uint32_t tint; /* 0 for none. */
} layer_rule;

typedef struct gen_style {
    scree_status (*shape)(sdf_canvas *canvas);
    const layer_rule *layer_rules;
    bool one_cave;
} gen_style;

extern const gen_style hills_style, caves_style, islands_style, city_style;

/* 1 from the surface down to `thickness`, which may be negative for none. */
static inline double site_skin(const site *at, double thickness) {
    return smoothstep(1.5, -1.5, at->depth - thickness) * smoothstep(-1.5, -0.6, at->depth) *
           smoothstep(-2, 1, thickness) * smoothstep(SDF_REACH, SDF_REACH - 1, at->depth);
}

/* 1 around a surface, where a decoration can stand. */
static inline double site_surface(const site *at) {
    return fabs(at->depth) < 2.5;
}

#endif
