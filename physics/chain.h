/* chain.h: joins the segments that marching squares finds into lines, and simplifies them.
 *
 * Chipmunk's cpPolyline does the same, but it allocates memory for every line of every tile. */
#ifndef SCREE_CHAIN_H
#define SCREE_CHAIN_H

#include "base/geometry.h"

#include <stdint.h>

enum {
    CHAIN_SAMPLES = 65, /* The samples along each side of the lattice that was marched. */
    CHAIN_EDGES = 2 * CHAIN_SAMPLES * CHAIN_SAMPLES,
};

/* Every point lies on an edge between two samples of the lattice, and no edge holds two points. So
 * a point is identified by the number of its edge, which indexes the first three arrays. */
typedef struct chain {
    uint16_t next[CHAIN_EDGES]; /* The next point's edge plus one, or 0 if there is none. */
    /* Whether a segment ends at this point. */
    uint8_t entered[CHAIN_EDGES];
    /* How far along its edge the point is, from 0 to 1. */
    float along[CHAIN_EDGES];
    /* The edges of the line that was taken last. */
    uint16_t line[CHAIN_EDGES + 1];
    int count;  /* The points in that line. A loop repeats its first point at the end. */
    int cursor; /* How far the search for lines has got. */
} chain;

void chain_clear(chain *chain);
void chain_add(chain *chain, vec from, vec to);

/* Moves the next line into `line`, keeping only the points needed to stay within `tolerance` of it.
 * Returns false when none is left. */
bool chain_take_line(chain *chain, double tolerance);

/* The position of one point of the line that was taken last, in samples. */
vec chain_point(const chain *chain, int index);

#endif
