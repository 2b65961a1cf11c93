/* culls.h: the seven ways of simplifying the medial graph, from Unity Terrain Analyzer's write-up.
 */
#ifndef SCREE_CULLS_H
#define SCREE_CULLS_H

#include "terrain/analysis/relief.h"

/* In the write-up's order. */
#define CULL_WORDS "min-radius,largest-first,region-merge,triangle,leaf,corridor,isolated"

enum { MOST_CULLS = 32 };

typedef struct cull_list {
    int items[MOST_CULLS]; /* Rows of the table in culls.c, in the order to apply them. */
    int count;
} cull_list;

/* Words parted by commas, or "all". */
scree_status culls_parse(const char *text, cull_list *out);

/* Nodes are visited largest first, and the earlier of equals first. `land` may be NULL. */
scree_status culls_apply(graph *medial, const cull_list *culls,
                         const double settings[SURVEY_SETTINGS], const relief *land);

#endif
