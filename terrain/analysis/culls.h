/* culls.h: the seven ways of simplifying the medial graph, from the write-up of Unity Terrain
 * Analyzer. Each is called a cull. */
#ifndef SCREE_CULLS_H
#define SCREE_CULLS_H

#include "terrain/analysis/relief.h"

/* The names of the culls, in the write-up's order, which is the order that "all" applies them
 * in. */
#define CULL_WORDS "min-radius,largest-first,region-merge,triangle,leaf,corridor,isolated"

enum { MOST_CULLS = 32 };

typedef struct cull_list {
    int items[MOST_CULLS]; /* Rows of the table in culls.c, in the order to apply them. */
    int count;
} cull_list;

/* Reads names from CULL_WORDS with commas between them, or the word "all". */
scree_status culls_parse(const char *text, cull_list *out);

/* Applies the culls in turn. Each visits the nodes from the largest radius to the smallest, and
 * equal ones in the graph's order. `land` may be NULL. */
scree_status culls_apply(graph *medial, const cull_list *culls,
                         const double settings[SURVEY_SETTINGS], const relief *land);

#endif
