/* graph.h: points joined by edges, and the cheapest path through them. */
#ifndef SCREE_GRAPH_H
#define SCREE_GRAPH_H

#include "base/array.h"
#include "base/geometry.h"
#include "base/status.h"

typedef struct graph_node {
    vec at;
    double radius; /* The radius of the open space round it. Only the medial graph sets this. */
} graph_node;

typedef enum edge_kind { EDGE_DRIVE, EDGE_DROP, EDGE_JUMP } edge_kind;

typedef struct graph_edge {
    int from, to;
    edge_kind kind;
    float speed; /* For a jump, the speed at take-off. */
    float cost;  /* This is never less than the edge's length, which A* relies on. */
} graph_edge;

/* A zeroed graph is empty. */
typedef struct graph {
    ARRAY(graph_node) nodes;
    ARRAY(graph_edge) edges;
} graph;

typedef struct waypoint {
    vec at;
    double jump_speed; /* The speed at which to jump from here, or 0 to stay on the ground. */
} waypoint;

/* A path through a graph. If the goal cannot be reached, the path ends as near to it as possible.
 * Start with a zeroed route, and free `points.items` when done. */
typedef struct route {
    bool reachable;
    ARRAY(waypoint) points;
} route;

void graph_release(graph *graph);

/* Sorts the edges by `from`, then by `to`, and then by cost. */
scree_status graph_sort_edges(graph *graph);

/* Finds the cheapest path between the nodes nearest to two points, by A* (Hart, Nilsson and
 * Raphael). The route is reachable only if each node is within `reach` of its point. The graph's
 * edges must be sorted by `from`. */
scree_status graph_find_route(const graph *graph, vec from, vec to, double reach, route *out);

#endif
