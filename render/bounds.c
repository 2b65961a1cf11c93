#include "render/bounds.h"

#define FAR 1000.0F /* This many cells is further than any clearance. */

/* Four floats, which the compiler keeps in one vector register. */
typedef float quad __attribute__((vector_size(16)));

/* Gives the weights that turn a B-spline's four points into the Bezier points of its part from t
 * = `from` to t = `to`. Lane i of each weight is for Bezier point i. The Bezier points are the
 * values of the spline's blossom (Ramshaw) at (from, from, from), (from, from, to), (from, to,
 * to) and (to, to, to). */
static void bezier_weights(double from, double to, quad weights[4]) {
    const float a = (float)from;
    const float b = (float)to;
    const quad t = {a, (2 * a + b) / 3, (a + 2 * b) / 3, b};
    const quad square = {a * a, (a * a + 2 * a * b) / 3, (b * b + 2 * a * b) / 3, b * b};
    const quad cube = {a * a * a, a * a * b, a * b * b, b * b * b};
    weights[0] = (1 - 3 * t + 3 * square - cube) / 6;
    weights[1] = (4 - 6 * square + 3 * cube) / 6;
    weights[2] = (1 + 3 * t + 3 * square - 3 * cube) / 6;
    weights[3] = cube / 6;
}

static float greater(float a, float b) {
    return a > b ? a : b;
}

/* The shader estimates the distance to the surface as the field's excess over the threshold,
 * divided by its slope. A patch lies within the range of its Bezier points, and its slope lies
 * within the range of their differences. Together those give a lower bound on the estimate. */
float bounds_clearance(const uint8_t *corner, ptrdiff_t stride, box part) {
    quad across[4];
    quad up[4];
    bezier_weights(part.x0, part.x1, across);
    bezier_weights(part.y0, part.y1, up);
    quad points[4] = {{0}};
    for (int j = 0; j < 4; j++) {
        const uint8_t *texels = corner + j * stride;
        const quad row = across[0] * (float)texels[0] + across[1] * (float)texels[1] +
                         across[2] * (float)texels[2] + across[3] * (float)texels[3] - 127.5F;
        for (int k = 0; k < 4; k++) {
            points[k] += row * up[j][k];
        }
    }
    const float sign = points[0][0] < 0 ? -1 : 1;
    float shortfall = -FAR;
    float step_x = 0;
    float step_y = 0;
    for (int j = 0; j < 4; j++) {
        for (int i = 0; i < 4; i++) {
            shortfall = greater(shortfall, -sign * points[j][i]);
            step_x = greater(step_x, i ? fabsf(points[j][i] - points[j][i - 1]) : 0);
            step_y = greater(step_y, j ? fabsf(points[j][i] - points[j - 1][i]) : 0);
        }
    }
    /* The small constant allows for rounding errors, which dividing by a thin part magnifies. */
    const vec slope = {(step_x + 1e-4) / fmax(part.x1 - part.x0, 1e-6),
                       (step_y + 1e-4) / fmax(part.y1 - part.y0, 1e-6)};
    return sign * greater(-shortfall, 0) / (float)(3 * vec_length(slope));
}
