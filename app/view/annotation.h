/* annotation.h: what is drawn of an analysis, and its key. The game's overlay and the map share it.
 */
#ifndef SCREE_ANNOTATION_H
#define SCREE_ANNOTATION_H

#include "base/picture.h"
#include "terrain/analysis/attributes.h"

/* Places are in the world, and widths in pixels. */
typedef struct annotator {
    void (*line)(const void *context, vec from, vec to, double width, colour tint);
    void (*ring)(const void *context, vec centre, double radius, double width, colour tint);
    const void *context;
    box seen;
    double units_per_pixel;
} annotator;

typedef struct annotation_key {
    const char *label;
    uint32_t tint;
} annotation_key;

enum { KEY_AXIS, KEY_FLOOR, KEY_CHOKE, KEY_NARROW, KEY_ROUTE, KEY_BREAK, ANNOTATION_KEYS };
extern const annotation_key annotation_keys[ANNOTATION_KEYS];

/* From 0 to 1. */
colour annotation_scale(double value);
colour annotation_region_colour(const analysis *analysis, const region_filter *filter, int region);

void annotation_draw(const analysis *analysis, const region_filter *filter, const annotator *pen);

#endif
