/* obstacles.h: the places on a hard course that the throttle alone does not get past.
 *
 * Each is passed by slowing down, and a driver who gets one wrong can always try again: by
 * reversing, or by falling back to a checkpoint. A sign gives warning, and lamps show the way. */
#ifndef SCREE_OBSTACLES_H
#define SCREE_OBSTACLES_H

#include "terrain/gen/road.h"

typedef enum obstacle_kind {
    OBSTACLE_SHAFT,   /* A fast buggy flies over the way down, onto a ledge that leads nowhere. */
    OBSTACLE_HAIRPIN, /* The road ends at a wall, and doubles back underneath itself. */
    OBSTACLE_MOUTH,   /* A jump over the void into a cave. A fast buggy hits the rock above it. */
    OBSTACLE_KINDS
} obstacle_kind;

/* The jump into a mouth, in texels. */
enum { MOUTH_GAP = 15, MOUTH_DROP = 9 };

/* The canvas's zone for an obstacle's columns is this plus its kind. */
enum { FIRST_OBSTACLE_ZONE = 128 };

/* Whether the course is hard enough for obstacles, and the road far enough from the last. */
bool obstacle_is_due(const road_builder *road);

/* Stands the sign for an obstacle whose edge is the end of the road so far, and works out when the
 * next is due. */
void obstacle_announce(road_builder *road, obstacle_kind kind);

/* Hangs a lamp, unless the world has all that it can hold. The point is in texels. */
void obstacle_light(sdf_canvas *canvas, vec point);

/* Lays the road through a shaft or a hairpin, if one is due and ends before column `end`. Returns
 * whether it did. */
bool obstacle_lay(road_builder *road, int end);

/* Makes the end of the road so far the take-off for a mouth, and lays the road across the gap. */
void obstacle_lay_mouth(road_builder *road);

/* These two build what has been laid. The first raises the rock, which reaches at least `height`
 * texels over each edge. The second cuts the ways through it, and comes after any roughening. */
void obstacles_raise(sdf_canvas *canvas, double height);
void obstacles_carve(sdf_canvas *canvas);

#endif
