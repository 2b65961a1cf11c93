/* road.h: lays a sketch's course from left to right, and stands its flags on it.
 *
 * The road is steered and never placed, so its slope and its bends are bounded whatever asks for
 * them. */
#ifndef SCREE_ROAD_H
#define SCREE_ROAD_H

#include "terrain/gen/sdf_canvas.h"

/* Changes of slope per texel. The buggy at top speed leaves a crest that bends by more than 0.03.
 */
#define ROAD_GENTLE_BEND 0.022
#define ROAD_RAMP_BEND 0.04

typedef struct road_builder {
    sdf_canvas *canvas;
    int x; /* The next column. */
    double y, slope;
} road_builder;

/* Lays `length` columns, turning towards `slope` by up to `bend` in each. */
void road_steer(road_builder *road, double length, double slope, double bend);

/* One rise and one fall, which together bring it nearer to the height `goal`. */
void road_hill(road_builder *road, double goal, double steepest);

/* A take-off ramp whose lip is at about the slope `lip`, and a landing. */
void road_jump(road_builder *road, double lip);

void road_set_spawn(sdf_canvas *canvas, int x);
void road_set_finish(sdf_canvas *canvas, int x);

/* Adds a checkpoint, if the last one is far enough behind. */
void road_offer_checkpoint(sdf_canvas *canvas, int x, int spacing);

#endif
