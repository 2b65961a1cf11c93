/* catmull_rom.h: the cubic spline that passes through its samples, for resampling without blur. */
#ifndef SCREE_CATMULL_ROM_H
#define SCREE_CATMULL_ROM_H

/* Gives the weights of four evenly spaced samples, `t` of the way between the middle two. */
static inline void catmull_rom_weights(double t, double weights[4]) {
    const double s = 1 - t;
    weights[0] = -0.5 * t * s * s;
    weights[1] = 1 + t * t * (1.5 * t - 2.5);
    weights[2] = 1 + s * s * (1.5 * s - 2.5);
    weights[3] = -0.5 * s * t * t;
}

#endif
