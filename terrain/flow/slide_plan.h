/* slide_plan.h: decides what the loose ground in a chunk will do in one step, and changes nothing.
 *
 * Every chunk is planned before any plan is carried out. Whether a texel moves at all depends only
 * on those within a chunk of it, so ground that is at rest can be left out with no effect. */
#ifndef SCREE_SLIDE_PLAN_H
#define SCREE_SLIDE_PLAN_H

#include "terrain/flow/slide_cells.h"

/* Each move that picks something up is followed by those that put it down. */
typedef enum slide_verb {
    SLIDE_TAKE,  /* Picks up from the top of the ground that holds the texel. */
    SLIDE_SWEEP, /* Picks up from the texel itself. */
    SLIDE_LIFT,  /* Picks up from the texel's parcel. */
    SLIDE_LAY,   /* Puts down on the surface at or under the texel. */
    SLIDE_PACK,  /* Puts down in the texel itself. */
    SLIDE_DROP,  /* Puts down in the texel's parcel. */
} slide_verb;

typedef struct slide_move {
    slide_verb verb;
    int x, y;
    int amount;     /* In 255ths of a texel. */
    uint8_t flight; /* The material and the age of what is put down. */
} slide_move;

/* Zero-initialise it, and free the moves' items when done. */
typedef struct slide_plan {
    slide_cells *cells;
    ARRAY(slide_move) moves;
    int slopes[LAYERS_MAX]; /* How far each material falls in a texel, or 0 if it is firm. */
    int reach, drop, depth; /* These are in texels, and slide_plan.c explains them. */
} slide_plan;

/* Empties the plan. A lack of memory in any of these is noted in the cells. */
void slide_plan_begin(slide_plan *plan, slide_cells *cells);

/* Adds the moves that start in `area`, and returns whether there were any. */
bool slide_plan_area(slide_plan *plan, rect area);

/* Adds moves that dig `area` square units from the surface near `from`, and let it fall at `to`. */
void slide_plan_throw(slide_plan *plan, vec from, vec to, double area);

/* Adds moves that let the underside of any loose ground that hangs in `area` fall. */
void slide_plan_crumble(slide_plan *plan, rect area);

#endif
