/* scree/stamp.h: digs, fills or blasts the shape of a picture, such as a girder or a ragged
 * hole. */
#ifndef SCREE_PUBLIC_STAMP_H
#define SCREE_PUBLIC_STAMP_H

#include <scree/terrain.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct scree_stamp_def {
    size_t size;
    /* The shape is where the alpha is at least 128. A side may be up to 2,048. Its outline is
     * smoothed at any scale, so corners are rounded by about a pixel, and details that are smaller
     * than a texel may be lost. */
    scree_image image;
    int mode; /* This is a scree_brush_mode. */
    /* A fill also paints the image's colours into the artwork, and takes away the other materials
     * there. If there is no artwork, it makes some that is as fine as this stamp's pixels. */
    bool paints;
    /* These three are as for a brush. */
    bool cuts_bedrock, leaves_wall;
    int material;
    scree_pose pose; /* This places the image's centre. At an angle of 0 it is seen upright. */
    double scale;    /* The side of one of its pixels, in your units. */
} scree_stamp_def;

static inline scree_stamp_def scree_stamp_def_default(void) {
    const scree_stamp_def def = {
        sizeof(scree_stamp_def), {0, 0, NULL}, SCREE_DIG, false, false, false,
        SCREE_NO_MATERIAL,       {{0, 0}, 0},  1};
    return def;
}

/* Applies a stamp. Repeating it changes nothing. A turned stamp depends on your C library's sine,
 * so keep machines equal by sending the changes (scree/state.h) rather than the stamp. */
SCREE_API scree_status scree_terrain_stamp(scree_terrain *terrain, const scree_stamp_def *def);

#ifdef __cplusplus
}
#endif

#endif
