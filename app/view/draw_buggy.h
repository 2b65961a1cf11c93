/* draw_buggy.h: draws the buggy from a copy of its pose, which can be blended between ticks. */
#ifndef SCREE_DRAW_BUGGY_H
#define SCREE_DRAW_BUGGY_H

#include "app/view/sprites.h"
#include "physics/bodies/buggy.h"
#include "terrain/terrain.h"

#define BUGGY_HEADLAMP ((vec){56.5, 6.9}) /* A point on the chassis sprite. */

typedef struct drawn_buggy {
    pose chassis;
    double compression[BUGGY_WHEELS], wheel_angles[BUGGY_WHEELS];
    double sway; /* How far the driver leans, in radians. */
} drawn_buggy;

drawn_buggy drawn_buggy_of(const buggy *buggy, double sway);

/* A buggy at rest on level ground, whose middle is over `ground`. */
drawn_buggy drawn_buggy_standing(vec ground);

drawn_buggy drawn_buggy_lerp(const drawn_buggy *a, const drawn_buggy *b, double t);

/* `aim` is the cannon's angle in the world. */
void draw_buggy(const drawn_buggy *drawn, buggy_controls controls, double aim,
                const sprites *sprites, batch *batch);

/* Shows the headlight's beam in the air, since the sky takes no light. `night` is from 0 to 1. */
void draw_buggy_beam(pose chassis, double night, const scree_terrain *terrain,
                     const sprites *sprites, batch *batch, const viewport *view);

/* Points to a buggy at `position`, if the view is so far away that it would be hard to find. */
void draw_buggy_marker(vec position, const sprites *sprites, batch *batch, const viewport *view);

#endif
