/* road.h: lays the course of a generated world from left to right, and stands its flags on it.
 *
 * Callers steer the road towards a slope and do not set its height, so its slope and its bends stay
 * within limits whatever they ask for. */
#ifndef SCREE_ROAD_H
#define SCREE_ROAD_H

#include "terrain/gen/sdf_canvas.h"

/* How much the slope may change per texel. At top speed the buggy takes off from a crest that bends
 * by more than 0.03. */
#define ROAD_GENTLE_BEND 0.022
#define ROAD_RAMP_BEND 0.04

typedef struct road_builder {
    sdf_canvas *canvas;
    int x; /* The next column to lay. */
    double y, slope;
    int next_obstacle; /* No obstacle is due before this column. */
} road_builder;

/* Lays `length` columns, turning towards `slope` by up to `bend` in each. */
void road_steer(road_builder *road, double length, double slope, double bend);

/* Lays one rise and one fall, which together bring the road nearer to the height `goal`. */
void road_hill(road_builder *road, double goal, double steepest);

/* Lays a take-off ramp that ends at a slope of about `lip`, and a landing after it. */
void road_jump(road_builder *road, double lip);

void road_set_spawn(sdf_canvas *canvas, int x);
void road_set_finish(sdf_canvas *canvas, int x);

/* Adds a checkpoint at column x, if the last one is about `spacing` columns behind or more. */
void road_offer_checkpoint(sdf_canvas *canvas, int x, int spacing);

#endif
