/* chipmunk_memory.h: turns Chipmunk's running out of memory into a result, where it would crash.
 *
 * Chipmunk never checks an allocation. Its bodies and shapes can be allocated apart from being
 * initialised, so callers check those themselves. These functions cover what it allocates
 * inside. */
#ifndef SCREE_CHIPMUNK_MEMORY_H
#define SCREE_CHIPMUNK_MEMORY_H

#include <chipmunk/chipmunk.h>
#include <chipmunk/cpMarch.h>
#include <stdbool.h>

/* Whether there is memory enough for Chipmunk to make a space or a joint, or to take in this many
 * more shapes. Ask just before. The memory is not set aside, so another thread may yet take it. */
bool chipmunk_has_memory(int shapes);

/* The arguments of cpMarchSoft. Both callbacks get the same context. */
typedef struct march_def {
    cpBB area;
    int columns, rows; /* How many samples to take. */
    double threshold;
    cpMarchSampleFunc sample;
    cpMarchSegmentFunc segment;
    void *context;
} march_def;

/* Calls cpMarchSoft. Returns false, having found no segments, if it had no memory. */
bool chipmunk_march(const march_def *def);

#endif
