/* draw_buggy.h: the buggy as it is drawn. */
#ifndef SCREE_DRAW_BUGGY_H
#define SCREE_DRAW_BUGGY_H

#include "app/view/sprites.h"
#include "physics/bodies/buggy.h"

typedef struct figure {
    pose chassis;
    double compression[BUGGY_WHEELS], wheel_angles[BUGGY_WHEELS];
    double sway; /* Of the driver, in radians. */
} figure;

figure figure_of(const buggy *buggy, double sway);
figure figure_lerp(const figure *a, const figure *b, double t);
/* `aim` is the cannon's angle in the world. */
void figure_draw(const figure *figure, buggy_controls controls, double aim, const sprites *sprites,
                 batch *batch);

#endif
