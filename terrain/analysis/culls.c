#include "terrain/analysis/culls.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct linked_node {
    graph_node node;
    int index; /* The node's index in the medial graph. */
    bool gone;
    ARRAY(int) neighbours;
} linked_node;

/* A copy of the graph in which each node lists its neighbours. The nodes are sorted by radius, so a
 * lower index means a larger node. */
typedef struct linked_graph {
    linked_node *nodes;
    int count;
    const double *settings;
    const relief *land;
    bool ok; /* This becomes false once memory has run out. */
} linked_graph;

/* Applies a cull at one node. Returns true if it changed something, and so should be tried there
 * again. */
typedef bool cull_step(linked_graph *linked, int at);

static int neighbour_index(const linked_graph *linked, int at, int other) {
    const linked_node *here = &linked->nodes[at];
    for (int i = 0; i < here->neighbours.count; i++) {
        if (here->neighbours.items[i] == other) {
            return i;
        }
    }
    return -1;
}

static void join(linked_graph *linked, int a, int b) {
    if (a != b && neighbour_index(linked, a, b) < 0) {
        linked->ok = linked->ok && ARRAY_PUSH(linked->nodes[a].neighbours, b) &&
                     ARRAY_PUSH(linked->nodes[b].neighbours, a);
    }
}

/* Removes a node and joins its neighbours to `heir`, unless that is -1. It always returns true, so
 * that it can end a cull's chain of conditions. */
static bool remove_node(linked_graph *linked, int at, int heir) {
    linked_node *gone = &linked->nodes[at];
    for (int i = 0; linked->ok && i < gone->neighbours.count; i++) {
        const int other = gone->neighbours.items[i];
        linked_node *next = &linked->nodes[other];
        const int place = neighbour_index(linked, other, at);
        assert(place >= 0);
        next->neighbours.items[place] = next->neighbours.items[--next->neighbours.count];
        if (heir >= 0) {
            join(linked, other, heir);
        }
    }
    gone->neighbours.count = 0;
    gone->gone = true;
    return true;
}

static bool cull_small(linked_graph *linked, int at) {
    return linked->nodes[at].node.radius < linked->settings[SURVEY_MIN_RADIUS] &&
           remove_node(linked, at, -1);
}

/* Merges into a node one smaller neighbour that is within `reach` of it and within `height` of its
 * height. */
static bool absorb_near(linked_graph *linked, int at, double reach, double height) {
    const linked_node *here = &linked->nodes[at];
    for (int i = 0; i < here->neighbours.count; i++) {
        const int other = here->neighbours.items[i];
        const vec there = linked->nodes[other].node.at;
        if (other > at && vec_distance(here->node.at, there) <= reach &&
            fabs(relief_height_at(linked->land, here->node.at) -
                 relief_height_at(linked->land, there)) <= height) {
            return remove_node(linked, other, at);
        }
    }
    return false;
}

static bool cull_covered(linked_graph *linked, int at) {
    return absorb_near(linked, at, linked->nodes[at].node.radius, INFINITY);
}
static bool cull_near(linked_graph *linked, int at) {
    return absorb_near(linked, at, linked->settings[SURVEY_MERGE_DISTANCE],
                       linked->settings[SURVEY_MERGE_HEIGHT]);
}

static bool cull_triangle(linked_graph *linked, int at) {
    const linked_node *here = &linked->nodes[at];
    for (int i = 0; i < here->neighbours.count; i++) {
        for (int j = 0; j < i; j++) {
            const int a = here->neighbours.items[i], b = here->neighbours.items[j];
            if (neighbour_index(linked, a, b) >= 0) {
                return remove_node(linked, max_int(at, max_int(a, b)), min_int(at, min_int(a, b)));
            }
        }
    }
    return false;
}

/* Removes a leaf whose parent is larger, and goes on inwards for as long as each parent becomes
 * such a leaf. */
static bool cull_leaf(linked_graph *linked, int at) {
    const linked_node *nodes = linked->nodes;
    bool removed = false;
    while (nodes[at].neighbours.count == 1 &&
           nodes[nodes[at].neighbours.items[0]].node.radius > nodes[at].node.radius) {
        const int parent = nodes[at].neighbours.items[0];
        removed = remove_node(linked, at, -1);
        at = parent;
    }
    return removed;
}

static bool cull_corridor(linked_graph *linked, int at) {
    const linked_node *here = &linked->nodes[at];
    if (here->neighbours.count != 2) {
        return false;
    }
    const int a = here->neighbours.items[0], b = here->neighbours.items[1];
    const double variance = here->node.radius * linked->settings[SURVEY_CORRIDOR_SHARE] +
                            linked->settings[SURVEY_CORRIDOR_CONSTANT];
    /* If the two neighbours are joined already, this node is all that is left of a loop, so it
     * stays. */
    return fabs(linked->nodes[a].node.radius - here->node.radius) <= variance &&
           fabs(linked->nodes[b].node.radius - here->node.radius) <= variance &&
           neighbour_index(linked, a, b) < 0 && remove_node(linked, at, a);
}

static bool cull_isolated(linked_graph *linked, int at) {
    return linked->nodes[at].neighbours.count == 0 && remove_node(linked, at, -1);
}

static const struct {
    const char *word;
    cull_step *step;
} cull_table[] = {
    {"min-radius", cull_small},  {"largest-first", cull_covered},
    {"region-merge", cull_near}, {"triangle", cull_triangle},
    {"leaf", cull_leaf},         {"corridor", cull_corridor},
    {"isolated", cull_isolated},
};

static int compare_sizes(const void *left, const void *right) {
    const linked_node *a = left, *b = right;
    return a->node.radius != b->node.radius
               ? (a->node.radius < b->node.radius) - (a->node.radius > b->node.radius)
               : a->index - b->index;
}

/* Builds the linked copy of a graph. `places` is scratch space for one index per node. */
static void link_graph(linked_graph *linked, const graph *medial, int *places) {
    for (int i = 0; i < linked->count; i++) {
        linked->nodes[i] = (linked_node){medial->nodes.items[i], .index = i};
    }
    qsort(linked->nodes, (size_t)linked->count, sizeof(linked_node), compare_sizes);
    for (int i = 0; i < linked->count; i++) {
        places[linked->nodes[i].index] = i;
    }
    for (int i = 0; i < medial->edges.count; i++) {
        join(linked, places[medial->edges.items[i].from], places[medial->edges.items[i].to]);
    }
}

/* Writes the result over the graph. No cull raises the number of nodes or edges, so there is
 * room. */
static void write_back(linked_graph *linked, graph *medial) {
    medial->nodes.count = medial->edges.count = 0;
    for (int i = 0; i < linked->count; i++) {
        linked_node *each = &linked->nodes[i];
        each->index = medial->nodes.count;
        if (!each->gone) {
            medial->nodes.items[medial->nodes.count++] = each->node;
        }
        for (int j = 0; j < each->neighbours.count; j++) {
            const int other = each->neighbours.items[j];
            if (other < i) {
                medial->edges.items[medial->edges.count++] =
                    (graph_edge){.from = linked->nodes[other].index, .to = each->index};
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
    linked_graph linked = {calloc((size_t)count, sizeof(linked_node)), count, settings, land,
                           false};
    int *places = calloc((size_t)count, sizeof *places);
    if (linked.nodes && places) {
        linked.ok = true;
        link_graph(&linked, medial, places);
        for (int i = 0; i < culls->count; i++) {
            for (int at = 0; at < count;) {
                at += !(linked.ok && !linked.nodes[at].gone &&
                        cull_table[culls->items[i]].step(&linked, at));
            }
        }
        write_back(&linked, medial);
    }
    free(places);
    free(linked.nodes);
    return linked.ok ? status_ok() : status_no_memory();
}

/* Returns the row of the table that a word names, or -1. */
static int find_cull(const char *word, size_t length) {
    for (int i = 0; i < COUNT_OF(cull_table); i++) {
        if (strlen(cull_table[i].word) == length &&
            strncmp(cull_table[i].word, word, length) == 0) {
            return i;
        }
    }
    return -1;
}

scree_status culls_parse(const char *text, cull_list *out) {
    out->count = 0;
    for (const char *word = strcmp(text, "all") == 0 ? CULL_WORDS : text;; word++) {
        const size_t length = strcspn(word, ",");
        const int index = find_cull(word, length);
        if (index < 0) {
            return status_fail(SCREE_BAD_ARGUMENT, "'%.*s' is not one of " CULL_WORDS, (int)length,
                               word);
        }
        if (out->count == MOST_CULLS) {
            return status_fail(SCREE_BAD_ARGUMENT, "there can be at most %d", MOST_CULLS);
        }
        out->items[out->count++] = index;
        word += length;
        if (!*word) {
            return status_ok();
        }
    }
}
