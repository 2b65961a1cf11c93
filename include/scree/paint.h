/* scree/paint.h: what the ground looks like and is made of: its artwork and its materials.
 *
 * The renderer draws its own ground picture, the artwork over that, and the materials on top. */
#ifndef SCREE_PUBLIC_PAINT_H
#define SCREE_PUBLIC_PAINT_H

#include <scree/terrain.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Stretches a picture over the whole map, in place of any earlier artwork. It is drawn wherever
 * there is ground, and darkened on the back wall. Write the density first: only the colours that
 * lie on ground are kept, so the picture's background leaves no fringe. The picture has the same
 * limits as the map. One whose `rgba` is NULL removes the artwork. */
SCREE_API scree_status scree_terrain_set_artwork(scree_terrain *terrain, scree_image image);

enum { SCREE_MOST_MATERIALS = 8 };

typedef struct scree_material_def {
    size_t size;
    /* This is stretched to a square of 512 pixels, which repeats. A side may be up to 4,096. Where
     * it is transparent, the ground has a window. If its `rgba` is NULL the material is invisible,
     * which suits bedrock or ice that the artwork already shows. */
    scree_image picture;
    double friction; /* This multiplies the friction of plain ground, and is from 0 to 2. */
    bool bedrock;    /* Brushes and stamps leave bedrock as it is, unless they are told not to. */
    int detail;      /* How many texels of its mask lie along one of the map: 1, 2 or 4. */
    /* This is 0 for firm ground. From 15 to 50 it makes the material loose, and is the angle in
     * degrees at which it comes to rest. See scree/flow.h. */
    double repose;
} scree_material_def;

static inline scree_material_def scree_material_def_default(void) {
    const scree_material_def def = {sizeof(scree_material_def), {0, 0, NULL}, 1, false, 1, 0};
    return def;
}

/* Adds a material and gives its number. They count from 0, and later ones lie over earlier ones.
 * It lies nowhere at first. Fill with it, or write its mask, which is a channel (scree/state.h).
 * It covers the ground wherever that mask is at least 128. */
SCREE_API scree_status scree_terrain_add_material(scree_terrain *terrain,
                                                  const scree_material_def *def, int *material);

typedef struct scree_surface {
    int material;    /* The highest one that covers the point, or SCREE_NO_MATERIAL. */
    bool bedrock;    /* Whether any that covers the point is bedrock. */
    double friction; /* This is 1 for plain ground, and blends where materials meet. */
} scree_surface;

/* Says what the ground at a point is made of. It does not ask whether there is any. */
SCREE_API scree_status scree_terrain_material_at(const scree_terrain *terrain, scree_vec point,
                                                 scree_surface *result);

#ifdef __cplusplus
}
#endif

#endif
