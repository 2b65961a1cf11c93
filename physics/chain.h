/* chain.h: joins the segments that marching squares finds into lines, and simplifies them.
 *
 * Chipmunk's cpPolyline does the same, but allocates for every line of every tile. */
#ifndef SCREE_CHAIN_H
#define SCREE_CHAIN_H

#include "base/geometry.h"

#include <stdint.h>

enum {
    CHAIN_SAMPLES = 65, /* Along each side of the lattice that was marched. */
    CHAIN_EDGES = 2 * CHAIN_SAMPLES * CHAIN_SAMPLES,
};

/* A point is known by the edge of the lattice that it lies on, which holds no other. */
typedef struct chain {
    uint16_t next[CHAIN_EDGES]; /* One more than the edge, or 0. */
    uint8_t entered[CHAIN_EDGES];
    float along[CHAIN_EDGES];
    uint16_t line[CHAIN_EDGES + 1];
    int count;  /* Of the line's points. A loop ends with its first. */
    int cursor; /* Of the search for lines. */
} chain;

void chain_clear(chain *chain);
void chain_add(chain *chain, vec from, vec to);

/* Takes the next line out, keeping only the points needed to stay within `tolerance` of it. */
bool chain_take_line(chain *chain, double tolerance);

vec chain_point(const chain *chain, int index);

#endif
