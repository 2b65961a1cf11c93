/* slide.h: makes loose ground slide, fall and come to rest at its angle.
 *
 * All of the state is in the terrain's grids, so undo, snapshots and files need know nothing of a
 * slide. A `slide` only remembers which chunks it has found at rest, and a new one would do just
 * the same to the same terrain. */
#ifndef SCREE_SLIDE_H
#define SCREE_SLIDE_H

#include "terrain/flow/falling.h"
#include "terrain/flow/slide_plan.h"

/* One step moves the ground in at most this many chunks. The lowest go first, and the rest wait. */
enum { SLIDE_MOST_CHUNKS = 64 };

/* Loose ground that something digs out of the surface, such as a spinning wheel. */
typedef struct slide_throw {
    vec from, to; /* It starts to fall at `to`. */
    double area;  /* In square units. */
} slide_throw;

enum { SLIDE_MOST_THROWS = 2 };

/* What a vehicle does to loose ground in one step. */
typedef struct slide_stirring {
    slide_throw throws[SLIDE_MOST_THROWS];
    int throw_count;
    /* Loose ground that hangs in this box crumbles from below, so that it cannot pin the vehicle
     * against a heap that is rising. */
    box headroom;
} slide_stirring;

enum { SLIDE_SIGNS = 8 };

/* What the last step did. */
typedef struct slide_report {
    bool moved;
    rect changed; /* This holds every texel whose density changed. */
    double area;  /* How much was laid on surfaces, in square units. */
    /* Places where some was laid, each chosen with a chance that goes by the amount. They are set
     * only if `area` is above 0. */
    vec signs[SLIDE_SIGNS];
    int chunks_read;
} slide_report;

/* Zero-initialise it, and use it with one terrain only. */
typedef struct slide {
    slide_report last;
    slide_cells cells;
    slide_plan plan;
    /* One more than the terrain's clock when each chunk was last looked at, and when all were. */
    uint64_t *looked_at, all_looked_at;
} slide;

/* Advances by SLIDE_STEP_SECONDS. Its writes are flow, and not an edit. `stirring` may be NULL. */
scree_status slide_step(slide *slide, scree_terrain *terrain, const slide_stirring *stirring);

/* Finds out what is at rest, and moves nothing. On a large map the first step would otherwise be
 * slow. */
scree_status slide_look_over(slide *slide, const scree_terrain *terrain);

void slide_release(slide *slide);

/* Whether a step would change anything. It reads all the loose ground until it finds some that
 * moves, so it is for reports and not for every frame. */
bool slide_would_move(const scree_terrain *terrain);

#endif
