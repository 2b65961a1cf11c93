/* kinds.h: what a kind of world supplies: its shape, and the rules that paint its layers. */
#ifndef SCREE_KINDS_H
#define SCREE_KINDS_H

#include "terrain/gen/sdf_canvas.h"

/* What a layer's rule knows about one texel. Lengths are in texels. */
typedef struct site {
    double y;
    double depth; /* The depth into the ground, up to SDF_REACH. It is negative in the air. */
    double wall;  /* The depth into the back wall, in the same way. */
    double up;    /* The y of the surface's normal: 1 on a floor, -1 on a ceiling. */
    /* The height above the road, and above the canvas's datum. */
    double over_road, over_datum;
    double wobble; /* Fine noise from -1 to 1. It is set only near a surface. */
    /* Noise that varies along x only, over tens of texels and over hundreds. */
    double patches, country;
    double road_slope; /* Rise over run. */
    double flow;       /* The recipe's amount of water and scree, from 0 to 1. */
    int label;         /* What the canvas holds for the texel. */
} site;

/* One layer of a generated world. `cover` returns its mask's value at a texel, from 0 to 1. */
typedef struct layer_rule {
    const char *preset; /* The name of a built-in layer. NULL ends a list of rules. */
    double (*cover)(const site *at);
    layer_kind kind;
    uint32_t tint; /* 0xRRGGBB, or 0 to keep the preset's tint. */
} layer_rule;

typedef struct gen_style {
    scree_status (*shape)(sdf_canvas *canvas);
    const layer_rule *layer_rules;
    /* Whether to fill all the air that is not connected to the spawn. */
    bool one_cave;
    bool has_scree;
    bool has_fords; /* Whether shallow water may lie on the road. */
} gen_style;

extern const gen_style hills_style, caves_style, islands_style, city_style;

/* A cover that is 1 from the surface down to a depth of `thickness`, and fades beyond. A thickness
 * of -2 or less gives no cover. */
static inline double site_skin(const site *at, double thickness) {
    return smoothstep(1.5, -1.5, at->depth - thickness) * smoothstep(-1.5, -0.6, at->depth) *
           smoothstep(-2, 1, thickness) * smoothstep(SDF_REACH, SDF_REACH - 1, at->depth);
}

/* A cover that is 1 close to a surface, where a decoration can stand. */
static inline double site_surface(const site *at) {
    return fabs(at->depth) < 2.5;
}

/* A cover that is 1 in small, scattered spots. Crystals are kept to these, so that each cluster
 * makes a pool of light with darkness between. */
static inline double site_cluster(const site *at) {
    return smoothstep(0.08, 0.03, fabs(at->wobble - 0.22));
}

#endif
