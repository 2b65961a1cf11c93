/* import_preview.h: paints, without GL, which parts of an image a reading takes for ground. */
#ifndef SCREE_IMPORT_PREVIEW_H
#define SCREE_IMPORT_PREVIEW_H

#include "base/picture.h"
#include "terrain/io/image.h"
#include "terrain/terrain.h"

/* Everything in it is borrowed. Each picture is stretched over the whole map. */
typedef struct import_preview_def {
    const scree_terrain *terrain;
    const image *art;   /* The ground's colours, or NULL for plain ground. */
    const image *ghost; /* It shows faintly in the air and on plain ground. It may be NULL. */
} import_preview_def;

/* Paints the largest picture of the terrain that fits in a size. The caller frees `rgba`. */
scree_status import_preview_paint(const import_preview_def *def, int width, int height,
                                  picture *out);

/* Finds level ground with air above it, near the middle, on which to draw the buggy. The point is
 * in shares of the map's width and height, from its top-left corner. */
vec import_preview_find_stand(const scree_terrain *terrain);

#endif
