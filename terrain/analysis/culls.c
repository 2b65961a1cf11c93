#include "terrain/analysis/culls.h"

#include <stdlib.h>
#include <string.h>

typedef struct knot {
    graph_node node;
    int index; /* In the graph. */
    bool gone;
    ARRAY(int) neighbours;
} knot;

/* Its knots are in order of size, so a lower index is a larger knot. */
typedef struct net {
    knot *knots;
    int count;
    const double *settings;
    const relief *land;
    bool whole; /* False once memory has run out. */
} net;

/* Changes the net at one knot. True if it should be tried there again. */
typedef bool cull_step(net *net, int at);

static int place_of(const net *net, int at, int other) {
    const knot *here = &net->knots[at];
    for (int i = 0; i < here->neighbours.count; i++) {
        if (here->neighbours.items[i] == other) {
            return i;
        }
    }
    return -1;
}

static void join(net *net, int a, int b) {
    if (a != b && place_of(net, a, b) < 0) {
        net->whole = net->whole && ARRAY_PUSH(net->knots[a].neighbours, b) &&
                     ARRAY_PUSH(net->knots[b].neighbours, a);
    }
}

/* Its neighbours pass to `heir`, unless that is -1. */
static bool remove_knot(net *net, int at, int heir) {
    knot *gone = &net->knots[at];
    for (int i = 0; net->whole && i < gone->neighbours.count; i++) {
        const int other = gone->neighbours.items[i];
        knot *next = &net->knots[other];
        const int place = place_of(net, other, at);
        next->neighbours.items[place] = next->neighbours.items[--next->neighbours.count];
        if (heir >= 0) {
            join(net, other, heir);
        }
    }
    gone->neighbours.count = 0;
    gone->gone = true;
    return true;
}

static bool cull_small(net *net, int at) {
    return net->knots[at].node.radius < net->settings[SURVEY_MIN_RADIUS] &&
           remove_knot(net, at, -1);
}

static bool absorb_near(net *net, int at, double reach, double height) {
    const knot *here = &net->knots[at];
    for (int i = 0; i < here->neighbours.count; i++) {
        const int other = here->neighbours.items[i];
        const vec there = net->knots[other].node.at;
        if (other > at && vec_distance(here->node.at, there) <= reach &&
            fabs(relief_height_at(net->land, here->node.at) - relief_height_at(net->land, there)) <=
                height) {
            return remove_knot(net, other, at);
        }
    }
    return false;
}

static bool cull_covered(net *net, int at) {
    return absorb_near(net, at, net->knots[at].node.radius, INFINITY);
}
static bool cull_near(net *net, int at) {
    return absorb_near(net, at, net->settings[SURVEY_MERGE_DISTANCE],
                       net->settings[SURVEY_MERGE_HEIGHT]);
}

static bool cull_triangle(net *net, int at) {
    const knot *here = &net->knots[at];
    for (int i = 0; i < here->neighbours.count; i++) {
        for (int j = 0; j < i; j++) {
            const int a = here->neighbours.items[i], b = here->neighbours.items[j];
            if (place_of(net, a, b) >= 0) {
                return remove_knot(net, max_int(at, max_int(a, b)), min_int(at, min_int(a, b)));
            }
        }
    }
    return false;
}

/* Follows the branch inwards, for as long as each parent is larger and becomes a leaf. */
static bool cull_leaf(net *net, int at) {
    const knot *knots = net->knots;
    bool removed = false;
    while (knots[at].neighbours.count == 1 &&
           knots[knots[at].neighbours.items[0]].node.radius > knots[at].node.radius) {
        const int parent = knots[at].neighbours.items[0];
        removed = remove_knot(net, at, -1);
        at = parent;
    }
    return removed;
}

static bool cull_corridor(net *net, int at) {
    const knot *here = &net->knots[at];
    if (here->neighbours.count != 2) {
        return false;
    }
    const int a = here->neighbours.items[0], b = here->neighbours.items[1];
    const double variance = here->node.radius * net->settings[SURVEY_CORRIDOR_SHARE] +
                            net->settings[SURVEY_CORRIDOR_CONSTANT];
    /* If they are joined already, it is all that is left of a loop. */
    return fabs(net->knots[a].node.radius - here->node.radius) <= variance &&
           fabs(net->knots[b].node.radius - here->node.radius) <= variance &&
           place_of(net, a, b) < 0 && remove_knot(net, at, a);
}

static bool cull_isolated(net *net, int at) {
    return net->knots[at].neighbours.count == 0 && remove_knot(net, at, -1);
}

static cull_step *const steps[CULLS] = {cull_small, cull_covered,  cull_near,    cull_triangle,
                                        cull_leaf,  cull_corridor, cull_isolated};

static int compare_knots(const void *left, const void *right) {
    const knot *a = left, *b = right;
    return a->node.radius != b->node.radius
               ? (a->node.radius < b->node.radius) - (a->node.radius > b->node.radius)
               : a->index - b->index;
}

/* `places` is room for an index for each node. */
static void tie(net *net, const graph *medial, int *places) {
    for (int i = 0; i < net->count; i++) {
        net->knots[i] = (knot){medial->nodes.items[i], .index = i};
    }
    qsort(net->knots, (size_t)net->count, sizeof(knot), compare_knots);
    for (int i = 0; i < net->count; i++) {
        places[net->knots[i].index] = i;
    }
    for (int i = 0; i < medial->edges.count; i++) {
        join(net, places[medial->edges.items[i].from], places[medial->edges.items[i].to]);
    }
}

/* No cull adds a node or an edge, so the graph has room. */
static void untie(net *net, graph *medial) {
    medial->nodes.count = medial->edges.count = 0;
    for (int i = 0; i < net->count; i++) {
        knot *each = &net->knots[i];
        each->index = medial->nodes.count;
        if (!each->gone) {
            medial->nodes.items[medial->nodes.count++] = each->node;
        }
        for (int j = 0; j < each->neighbours.count; j++) {
            const int other = each->neighbours.items[j];
            if (other < i) {
                medial->edges.items[medial->edges.count++] =
                    (graph_edge){.from = net->knots[other].index, .to = each->index};
            }
        }
        free(each->neighbours.items);
    }
}

scree_status culls_apply(graph *medial, const cull_list *culls,
                         const double settings[SURVEY_SETTINGS], const relief *land) {
    const int count = medial->nodes.count;
    if (culls->count == 0 || count == 0) {
        return status_ok();
    }
    net net = {calloc((size_t)count, sizeof(knot)), count, settings, land, false};
    int *places = calloc((size_t)count, sizeof *places);
    if (net.knots && places) {
        net.whole = true;
        tie(&net, medial, places);
        for (int i = 0; i < culls->count; i++) {
            for (int at = 0; at < count;) {
                at += !(net.whole && !net.knots[at].gone && steps[culls->items[i]](&net, at));
            }
        }
        untie(&net, medial);
    }
    free(places);
    free(net.knots);
    return net.whole ? status_ok() : status_no_memory();
}

scree_status culls_parse(const char *text, cull_list *out) {
    out->count = 0;
    for (const char *word = strcmp(text, "all") == 0 ? CULL_WORDS : text;; word++) {
        const size_t length = strcspn(word, ",");
        int index = 0;
        for (const char *known = CULL_WORDS;
             index < CULLS && (strcspn(known, ",") != length || strncmp(known, word, length) != 0);
             index++) {
            known += strcspn(known, ",") + 1;
        }
        if (index == CULLS) {
            return status_fail(SCREE_BAD_ARGUMENT, "'%.*s' is not one of " CULL_WORDS, (int)length,
                               word);
        }
        if (out->count == MOST_CULLS) {
            return status_fail(SCREE_BAD_ARGUMENT, "there can be at most %d", MOST_CULLS);
        }
        out->items[out->count++] = (cull)index;
        word += length;
        if (!*word) {
            return status_ok();
        }
    }
}
