/* annotation.h: draws the lines and rings that show an analysis, and lists them for a legend.
 *
 * The game's overlay and the annotated map share it, each through a pen of its own. */
#ifndef SCREE_ANNOTATION_H
#define SCREE_ANNOTATION_H

#include "base/picture.h"
#include "terrain/analysis/region_filter.h"

/* The pen that does the drawing. Points and radii are in world units, and widths in pixels. */
typedef struct annotator {
    void (*line)(const void *context, vec from, vec to, double width, colour tint);
    void (*ring)(const void *context, vec centre, double radius, double width, colour tint);
    const void *context;
    box seen; /* The part of the world that is visible. Marks outside it may be skipped. */
    double units_per_pixel;
} annotator;

/* One entry of the legend. */
typedef struct annotation_key {
    const char *label;
    uint32_t tint;
} annotation_key;

enum { KEY_AXIS, KEY_FLOOR, KEY_CHOKE, KEY_NARROW, KEY_ROUTE, KEY_BREAK, ANNOTATION_KEYS };
extern const annotation_key annotation_keys[ANNOTATION_KEYS];

/* The colour that stands for an attribute's value, which is from 0 to 1. */
colour annotation_scale(double value);
colour annotation_region_colour(const analysis *analysis, const region_filter *filter, int region);

void annotation_draw(const analysis *analysis, const region_filter *filter, const annotator *pen);

#endif
