#include "app/view/line_set.h"

#include <stdlib.h>

/* A line with more points is cut, so that little of it is looked at for a small view. */
enum { MOST_POINTS = 256, LINES_PER_BUNDLE = 32 };

static box box_including(box a, box b) {
    return (box){fmin(a.x0, b.x0), fmin(a.y0, b.y0), fmax(a.x1, b.x1), fmax(a.y1, b.y1)};
}

/* This is Douglas and Peucker's method, carried on until every point has been split off. No point
 * outranks the one that split its stretch, so the points above any tolerance are just those that
 * the method would keep. */
static void rank_points(line_point *points, int count) {
    struct stretch {
        int first, last;
        double most_error;
    } waiting[MOST_POINTS] = {{0, count - 1, INFINITY}};
    points[0].error = points[count - 1].error = INFINITY;
    for (int left = 1; left > 0;) {
        const struct stretch stretch = waiting[--left];
        int furthest = 0;
        double error = -1;
        for (int i = stretch.first + 1; i < stretch.last; i++) {
            const double distance =
                segment_distance(points[i].at, points[stretch.first].at, points[stretch.last].at);
            if (distance > error) {
                error = distance;
                furthest = i;
            }
        }
        if (furthest) {
            points[furthest].error = error = fmin(error, stretch.most_error);
            waiting[left++] = (struct stretch){stretch.first, furthest, error};
            waiting[left++] = (struct stretch){furthest, stretch.last, error};
        }
    }
}

/* Returns false when out of memory. */
static bool add_segment(line_set *set, vec from, vec to, bool continues) {
    if (!continues || set->lines.items[set->lines.count - 1].count == MOST_POINTS) {
        if (!ARRAY_PUSH(set->lines, (line_span){box_around(from, from, 0), set->points.count, 1}) ||
            !ARRAY_PUSH(set->points, (line_point){.at = from})) {
            return false;
        }
    }
    line_span *line = &set->lines.items[set->lines.count - 1];
    line->bounds = box_including(line->bounds, box_around(to, to, 0));
    line->count++;
    return ARRAY_PUSH(set->points, (line_point){.at = to});
}

static scree_status finish(line_set *set) {
    for (int i = 0; i < set->lines.count; i++) {
        const line_span *line = &set->lines.items[i];
        rank_points(&set->points.items[line->first], line->count);
        if (i % LINES_PER_BUNDLE == 0 &&
            !ARRAY_PUSH(set->bundles, (line_span){line->bounds, i, 0})) {
            return status_no_memory();
        }
        line_span *bundle = &set->bundles.items[set->bundles.count - 1];
        bundle->bounds = box_including(bundle->bounds, line->bounds);
        bundle->count++;
    }
    return status_ok();
}

/* The chosen edges that meet at a node. */
typedef struct joint {
    int count;
    int edges[2]; /* The first two. A line runs on only through a node that has no more. */
} joint;

typedef struct joiner {
    const graph *graph;
    joint *joints;
    bool *is_waiting; /* Whether each edge has been chosen and is not yet in a line. */
} joiner;

static bool add_line(line_set *set, const joiner *joiner, int node, int edge) {
    const graph *graph = joiner->graph;
    for (bool continues = false; joiner->is_waiting[edge]; continues = true) {
        joiner->is_waiting[edge] = false;
        const graph_edge *along = &graph->edges.items[edge];
        const int next = along->from == node ? along->to : along->from;
        if (!add_segment(set, graph->nodes.items[node].at, graph->nodes.items[next].at,
                         continues)) {
            return false;
        }
        const joint *met = &joiner->joints[node = next];
        if (met->count == 2) {
            edge = met->edges[met->edges[0] == edge];
        }
    }
    return true;
}

static bool join_edges(line_set *set, const joiner *joiner, edge_chooser *is_chosen) {
    const graph *graph = joiner->graph;
    for (int i = 0; i < graph->edges.count; i++) {
        const graph_edge *edge = &graph->edges.items[i];
        joiner->is_waiting[i] = is_chosen(graph, edge);
        for (int end = 0; joiner->is_waiting[i] && end < 2; end++) {
            joint *met = &joiner->joints[end ? edge->to : edge->from];
            if (met->count++ < 2) {
                met->edges[met->count - 1] = i;
            }
        }
    }
    /* Lines are started from their ends. What is left after that are loops. */
    for (int loops = 0; loops < 2; loops++) {
        for (int i = 0; i < graph->edges.count; i++) {
            const graph_edge *edge = &graph->edges.items[i];
            const int node = joiner->joints[edge->from].count != 2 ? edge->from : edge->to;
            if ((loops || joiner->joints[node].count != 2) && !add_line(set, joiner, node, i)) {
                return false;
            }
        }
    }
    return true;
}

scree_status line_set_from_graph(line_set *set, const graph *graph, edge_chooser *is_chosen) {
    const joiner joiner = {graph, calloc((size_t)graph->nodes.count + 1, sizeof(joint)),
                           calloc((size_t)graph->edges.count + 1, sizeof(bool))};
    const bool joined = joiner.joints && joiner.is_waiting && join_edges(set, &joiner, is_chosen);
    free(joiner.joints);
    free(joiner.is_waiting);
    return joined ? finish(set) : status_no_memory();
}

scree_status line_set_from_route(line_set *set, const route *route) {
    for (int i = 1; i < route->points.count; i++) {
        if (!add_segment(set, route->points.items[i - 1].at, route->points.items[i].at, i > 1)) {
            return status_no_memory();
        }
    }
    return finish(set);
}

void line_set_visit(const line_set *set, box seen, double tolerance, segment_visitor *visit,
                    void *context) {
    seen = box_grow(seen, tolerance);
    for (int i = 0; i < set->bundles.count; i++) {
        const line_span *bundle = &set->bundles.items[i];
        for (int j = 0; j < bundle->count && box_overlaps(seen, bundle->bounds); j++) {
            const line_span *line = &set->lines.items[bundle->first + j];
            const int count = box_overlaps(seen, line->bounds) ? line->count : 0;
            const line_point *points = &set->points.items[line->first];
            for (int from = 0, to = 1; to < count; to++) {
                if (points[to].error <= tolerance) {
                    continue;
                }
                if (box_overlaps(seen, box_around(points[from].at, points[to].at, 0)) &&
                    !visit(context, points[from].at, points[to].at)) {
                    return;
                }
                from = to;
            }
        }
    }
}

void line_set_release(line_set *set) {
    free(set->points.items);
    free(set->lines.items);
    free(set->bundles.items);
    *set = (line_set){0};
}
