/* chain.h: joins the segments that marching squares finds into lines, and simplifies them.
 *
 * Chipmunk's cpPolyline does the same, but it searches every line for every segment, and it crashes
 * when memory runs out. */
#ifndef SCREE_CHAIN_H
#define SCREE_CHAIN_H

#include "base/array.h"
#include "base/geometry.h"

enum {
    CHAIN_SIDE = 512,      /* The cells along each side of the lattice that is marched. */
    CHAIN_BUCKET_SIDE = 16 /* Points are looked up in squares of this many cells. */
};
enum { CHAIN_BUCKETS_ACROSS = CHAIN_SIDE / CHAIN_BUCKET_SIDE + 1 };

/* Every point lies on an edge between two samples of the lattice, and no edge holds two points. So
 * a point is identified by the number of its edge. Links are indexes plus one, or 0 for none. */
typedef struct chain_point {
    vec at;
    int edge;
    int next;           /* The next point of the line. */
    int next_in_bucket; /* Another point in the same square. */
    bool entered;       /* Whether a segment ends at this point. */
} chain_point;

/* Zero-initialise. */
typedef struct chain {
    ARRAY(chain_point) points;
    int buckets[CHAIN_BUCKETS_ACROSS * CHAIN_BUCKETS_ACROSS];
    int cursor;         /* How far the search for lines has got. */
    bool out_of_memory; /* Once this is set, nothing more is added or taken. */

    ARRAY(vec) line; /* The line that was taken last. A loop repeats its first point at the end. */
    bool is_loop;
    ARRAY(int) ends; /* Scratch space for simplifying. */
} chain;

void chain_add(chain *chain, vec from, vec to);

/* Moves the next line into `line`, keeping only the points needed to stay within `tolerance` of it.
 * Returns false when none is left. */
bool chain_take_line(chain *chain, double tolerance);

void chain_release(chain *chain);

#endif
