/* pyramid.h: summaries of ever larger squares of a grid's slots.
 *
 * Tier 0 is the slots themselves. Each entry of a higher tier covers 2x2 of the tier below, and the
 * top tier has one entry. A question about a large area then takes a few entries to answer. */
#ifndef SCREE_PYRAMID_H
#define SCREE_PYRAMID_H

#include "base/geometry.h"
#include "terrain/chunk.h"

enum { PYRAMID_MOST_TIERS = 27 }; /* This is enough for any side that fits in an int. */

typedef struct summary {
    uint64_t sum;
    uint64_t stamp; /* The latest of the slots' stamps. */
    /* No texel is outside this range. A slot that has a chunk counts as running from 0 to 255. */
    uint8_t least, greatest;
} summary;

typedef struct pyramid {
    const grid_slot *slots; /* These are borrowed. */
    int columns, rows;      /* The size of tier 0. */
    int top;                /* The highest tier. */
    summary *entries;
    int entry_count;
    int starts[PYRAMID_MOST_TIERS]; /* Where each tier above 0 begins in `entries`. */
} pyramid;

/* Makes the pyramid of slots that are all zero. Returns false when out of memory. */
bool pyramid_init(pyramid *made, const grid_slot *slots, int columns, int rows);
void pyramid_release(pyramid *pyramid);

/* Copies the summaries of a pyramid of the same size. */
void pyramid_copy(pyramid *target, const pyramid *source);

/* Call this after changing the slots in `area`. */
void pyramid_update(pyramid *pyramid, rect area);

/* Returns the sum of the texels under one entry. Any tier above the top is the same as the top. */
uint64_t pyramid_sum(const pyramid *pyramid, int tier, int column, int row);

/* Summarises the slots in `area`, at a cost that grows at most with its perimeter. */
summary pyramid_summarise(const pyramid *pyramid, rect area);

#endif
