/* water_work.h: the water unpacked from its store, for one step or one edit.
 *
 * Strips are unpacked when something first reaches them, and are fitted to the ground as it now is.
 * Nothing here outlives the call that made it. When memory runs out, lookups find nothing and
 * `water_work_end` changes nothing. Lengths are in texels. */
#ifndef SCREE_WATER_WORK_H
#define SCREE_WATER_WORK_H

#include "base/array.h"
#include "terrain/flow/water_air.h"
#include "terrain/gravity.h"

#define WATER_MOST_SPEED 1200.0 /* World units per second. */
#define WATER_STEP_SECONDS (1.0 / 60)

typedef struct span {
    span_record is;
    struct span *next; /* The one above it in its column. */
    /* The rest belongs to the pipes. */
    bool is_piped, is_fed, has_pipe[2];
    int pipes;
    int dry_run; /* How many columns it lies beyond the water. */
    double level, rise, outflow, volume_before;
    double inflow[2], inflow_speed[2]; /* What last came in going left, and going right. */
} span;

typedef struct water_strip {
    int number;
    bool is_awake;   /* It is going to take part in the next step. */
    bool is_changed; /* It must be stored. */
    span *standing[WATER_STRIP], *falling[WATER_STRIP];
    bool was_buried[WATER_STRIP]; /* Ground has just taken the place of some of its water. */
} water_strip;

typedef struct water_work {
    scree_terrain *terrain;
    water_strip **strips; /* One for each strip of the map, or NULL if it is not unpacked. */
    ARRAY(drop_record) drops;
    ARRAY(span_record) displaced; /* Water that has lost its place, and waits for another. */
    ARRAY(span *) blocks;
    int spare_spans; /* How many of the last block are unused. */
    int next_strip;
    int calm_steps; /* Whatever moves water faster than a creep sets this to 0. */
    bool failed;
} water_work;

/* Gives the terrain its grid of water if it has none. */
scree_status water_work_begin(water_work *work, scree_terrain *terrain);

/* Stores what has changed if `keep` is set, and frees the rest. */
scree_status water_work_end(water_work *work, bool keep);

/* Returns the strip that holds a column, or NULL for a column outside the map. */
water_strip *water_work_strip(water_work *work, int x);

void water_work_wake(water_work *work, int x);

/* Returns a zeroed span that is in no column. */
span *water_work_new_span(water_work *work);

/* Returns the lowest span, wet or dry, that ends above `bottom` and starts below `top`, or NULL. */
span *water_work_span(water_work *work, int x, double bottom, double top);

/* The same, among only the spans that have water between the two heights. */
span *water_work_wet_span(water_work *work, int x, double bottom, double top);

/* Shares a volume among a span and the water that joins it, up to `reach` columns each way. */
void water_work_pour(water_work *work, span *into, double volume, int reach, int foam);

/* Leaves a volume that has no span to be put in the nearest air. */
void water_work_displace(water_work *work, int x, double bottom, double top, double volume);

#endif
