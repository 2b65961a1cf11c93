/* graph.h: points joined by edges, and the cheapest path through them. */
#ifndef SCREE_GRAPH_H
#define SCREE_GRAPH_H

#include "base/array.h"
#include "base/geometry.h"
#include "base/status.h"

typedef struct graph_node {
    vec at;
    double radius; /* Of the open space round it; on the medial axis only. */
} graph_node;

typedef enum edge_kind { EDGE_DRIVE, EDGE_DROP, EDGE_JUMP } edge_kind;

typedef struct graph_edge {
    int from, to;
    edge_kind kind;
    float speed; /* At the take-off of a jump. */
    float cost;  /* At least its length. */
} graph_edge;

/* Zero-initialise. */
typedef struct graph {
    ARRAY(graph_node) nodes;
    ARRAY(graph_edge) edges;
} graph;

typedef struct waypoint {
    vec at;
    double jump_speed; /* That it is left at; 0 if on the ground. */
} waypoint;

/* If the goal cannot be reached, it ends as near to it as can be. Zero-initialise, and free the
 * points. */
typedef struct route {
    bool reachable;
    ARRAY(waypoint) points;
} route;

void graph_release(graph *graph);

/* A* (Hart, Nilsson and Raphael), between the nodes nearest to two points. Each must be within
 * `reach` of its point. The edges must be in order of `from`. */
scree_status graph_find_route(const graph *graph, vec from, vec to, double reach, route *out);

#endif
