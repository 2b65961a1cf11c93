#include "terrain/analysis/graph.h"

#include <assert.h>
#include <stdlib.h>

typedef struct visit {
    double cost;
    int first_edge, via; /* The node's first outgoing edge, and the edge that it was reached by. */
    bool reached, done;
} visit;

typedef struct candidate {
    double estimate;
    int node;
} candidate;

typedef struct search {
    const graph *graph;
    visit *visits;
    ARRAY(candidate) heap;
} search;

void graph_release(graph *released) {
    free(released->nodes.items);
    free(released->edges.items);
    *released = (graph){0};
}

static bool comes_before(const graph_edge *a, const graph_edge *b) {
    return a->from != b->from ? a->from < b->from
           : a->to != b->to   ? a->to < b->to
                              : a->cost < b->cost;
}

/* A counting sort groups the edges by node. Each node has only a few, which are put in order as
 * they are placed. */
scree_status graph_sort_edges(graph *graph) {
    const int count = graph->edges.count;
    struct {
        int first, placed;
    } *groups = calloc((size_t)graph->nodes.count + 1, sizeof *groups);
    graph_edge *sorted = calloc((size_t)count + 1, sizeof *sorted);
    if (!groups || !sorted) {
        free(groups);
        free(sorted);
        return status_no_memory();
    }
    for (int i = 0; i < count; i++) {
        groups[graph->edges.items[i].from + 1].first++;
    }
    for (int node = 0; node < graph->nodes.count; node++) {
        groups[node + 1].first += groups[node].first;
    }
    for (int i = 0; i < count; i++) {
        const graph_edge *edge = &graph->edges.items[i];
        graph_edge *group = sorted + groups[edge->from].first;
        int at = groups[edge->from].placed++;
        for (; at > 0 && comes_before(edge, &group[at - 1]); at--) {
            group[at] = group[at - 1];
        }
        group[at] = *edge;
    }
    free(groups);
    free(graph->edges.items);
    graph->edges.items = sorted;
    graph->edges.capacity = count + 1;
    return status_ok();
}

static bool push(search *job, candidate added) {
    if (!ARRAY_PUSH(job->heap, added)) {
        return false;
    }
    candidate *heap = job->heap.items;
    int at = job->heap.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].estimate > added.estimate; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = added;
    return true;
}

static int pop(search *job) {
    candidate *heap = job->heap.items;
    const int best = heap[0].node, count = --job->heap.count;
    int at = 0;
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].estimate < heap[child].estimate;
        if (heap[child].estimate >= heap[count].estimate) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return best;
}

/* Finds the node nearest to a point. If `visits` is given, only nodes that the search has finished
 * with count. */
static int nearest_node(const graph *graph, vec point, const visit *visits) {
    int nearest = 0;
    double least = INFINITY;
    for (int i = 0; i < graph->nodes.count; i++) {
        const double distance = vec_distance(point, graph->nodes.items[i].at);
        if (distance < least && (!visits || visits[i].done)) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static bool explore(search *job, int start, int goal) {
    const graph *graph = job->graph;
    for (int i = graph->edges.count - 1; i >= 0; i--) {
        assert(i == 0 || graph->edges.items[i - 1].from <= graph->edges.items[i].from);
        job->visits[graph->edges.items[i].from].first_edge = i;
    }
    job->visits[start].reached = true;
    bool ok = push(job, (candidate){0, start});
    while (ok && job->heap.count > 0 && !job->visits[goal].done) {
        const int node = pop(job);
        visit *here = &job->visits[node];
        for (int i = here->first_edge;
             !here->done && i < graph->edges.count && graph->edges.items[i].from == node; i++) {
            const graph_edge *edge = &graph->edges.items[i];
            visit *there = &job->visits[edge->to];
            if (!there->done && (!there->reached || here->cost + edge->cost < there->cost)) {
                *there = (visit){here->cost + edge->cost, there->first_edge, i, true, false};
                ok &= push(job,
                           (candidate){there->cost + vec_distance(graph->nodes.items[edge->to].at,
                                                                  graph->nodes.items[goal].at),
                                       edge->to});
            }
        }
        here->done = true;
    }
    return ok;
}

static bool trace_back(const search *job, int start, int end, route *out) {
    const graph *graph = job->graph;
    int count = 1;
    for (int node = end; node != start; node = graph->edges.items[job->visits[node].via].from) {
        count++;
    }
    if (!ARRAY_RESERVE(out->points, count)) {
        return false;
    }
    out->points.count = count;
    out->points.items[--count] = (waypoint){graph->nodes.items[end].at, 0};
    for (int node = end; count > 0;) {
        const graph_edge *edge = &graph->edges.items[job->visits[node].via];
        node = edge->from;
        out->points.items[--count] = (waypoint){graph->nodes.items[node].at, edge->speed};
    }
    return true;
}

scree_status graph_find_route(const graph *graph, vec from, vec to, double reach, route *out) {
    out->reachable = false;
    out->points.count = 0;
    const int start = nearest_node(graph, from, NULL), goal = nearest_node(graph, to, NULL);
    if (graph->nodes.count == 0 || vec_distance(from, graph->nodes.items[start].at) > reach) {
        return status_ok();
    }
    search job = {graph, .visits = calloc((size_t)graph->nodes.count, sizeof(visit))};
    const bool ok = job.visits && explore(&job, start, goal) &&
                    trace_back(&job, start, nearest_node(graph, to, job.visits), out);
    out->reachable =
        ok && job.visits[goal].done && vec_distance(to, graph->nodes.items[goal].at) <= reach;
    free(job.visits);
    free(job.heap.items);
    return ok ? status_ok() : status_no_memory();
}
