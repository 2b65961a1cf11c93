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
    float opacity;
    double width; /* The width of its lines, in pixels. */
} annotation_key;

enum { KEY_AXIS, KEY_FLOOR, KEY_CHOKE, KEY_NARROW, KEY_ROUTE, KEY_BREAK, ANNOTATION_KEYS };
extern const annotation_key annotation_keys[ANNOTATION_KEYS];

/* The colour that stands for an attribute's value, which is from 0 to 1. */
colour annotation_scale(double value);
colour annotation_region_colour(const analysis *analysis, const region_filter *filter, int region);

/* Whether an edge is drawn, of the medial graph and of the traversability graph. */
bool annotation_is_axis(const graph *graph, const graph_edge *edge);
bool annotation_is_floor(const graph *graph, const graph_edge *edge);

/* Whether a mark lies in `seen` and passes the filter. */
bool annotation_shows_region(const air_region *region, const region_filter *filter, box seen);
bool annotation_shows_choke(const analysis *analysis, const choke *gap, const region_filter *filter,
                            box seen);

/* The route is drawn this many pixels above the floor, so that both show. */
#define ANNOTATION_ROUTE_LIFT 4.0

/* These draw one kind of mark each. */
void annotation_draw_regions(const analysis *analysis, const region_filter *filter,
                             const annotator *pen);
void annotation_draw_chokes(const analysis *analysis, const region_filter *filter,
                            const annotator *pen, bool only_narrow);
void annotation_draw_break(const route *way, const annotator *pen);

/* Draws every mark there is. */
void annotation_draw(const analysis *analysis, const region_filter *filter, const annotator *pen);

#endif
