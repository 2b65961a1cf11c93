/* line_set.h: many long lines, of which only what a view can show is visited.
 *
 * Each point knows how far the line would move without it, so a line can be simplified to suit any
 * zoom just by skipping points. */
#ifndef SCREE_LINE_SET_H
#define SCREE_LINE_SET_H

#include "terrain/analysis/graph.h"

typedef struct line_point {
    vec at;
    double error; /* The point is needed if the tolerance is less than this. */
} line_point;

typedef struct line_span {
    box bounds;
    int first, count;
} line_span;

/* A zeroed set is empty. */
typedef struct line_set {
    ARRAY(line_point) points;
    ARRAY(line_span) lines;   /* These span points. */
    ARRAY(line_span) bundles; /* These span lines, so that many can be culled at once. */
} line_set;

typedef bool edge_chooser(const graph *graph, const graph_edge *edge);

/* These two fill an empty set. Release it even on failure. The first joins the chosen edges end to
 * end, whichever way they point. */
scree_status line_set_from_graph(line_set *set, const graph *graph, edge_chooser *is_chosen);
scree_status line_set_from_route(line_set *set, const route *route);

/* Returns whether to go on. */
typedef bool segment_visitor(void *context, vec from, vec to);

/* Visits segments that stay within `tolerance` of all the lines in `seen`. */
void line_set_visit(const line_set *set, box seen, double tolerance, segment_visitor *visit,
                    void *context);

void line_set_release(line_set *set);

#endif
