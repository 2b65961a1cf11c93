#include "render/bounds.h"

#include "render/quad.h"

/* This is added to each step between Bezier points. It allows for rounding errors, which dividing
 * by a thin part magnifies. */
#define STEP_SLACK 1e-4F

/* Gives the weights that turn a B-spline's four points into the Bezier points of its part from t
 * = `from` to t = `to`. Lane i of each weight is for Bezier point i. The Bezier points are the
 * values of the spline's blossom (Ramshaw) at (from, from, from), (from, from, to), (from, to,
 * to) and (to, to, to). */
static inline void bezier_weights(double from, double to, quad weights[4]) {
    const float a = (float)from;
    const float b = (float)to;
    const quad first = {a, a, a, b};
    const quad second = {a, a, b, b};
    const quad third = {a, b, b, b};
    const quad sum = first + second + third;
    const quad pairs = first * second + (first + second) * third;
    const quad product = first * second * third;
    const float sixth = 1.0F / 6;
    weights[0] = (1 - sum + pairs - product) * sixth;
    weights[1] = (4 - 2 * pairs + 3 * product) * sixth;
    weights[2] = (1 + sum + pairs - 3 * product) * sixth;
    weights[3] = product * sixth;
}

static inline int32_t pack_row(const uint8_t *texels) {
    return (int32_t)(texels[0] | (uint32_t)texels[1] << 8 | (uint32_t)texels[2] << 16 |
                     (uint32_t)texels[3] << 24);
}

static inline quad steps_up(quad column) {
    return quad_abs(column - (quad){column[1], column[2], column[3], column[3]});
}

/* The shader estimates the distance to the surface as the field's excess over the threshold,
 * divided by its slope. A patch lies within the range of its Bezier points, and its slope lies
 * within the range of their differences. Together those give a lower bound on the estimate. */
float bounds_clearance(const uint8_t *corner, ptrdiff_t stride, box part) {
    quad across[4];
    quad up[4];
    bezier_weights(part.x0, part.x1, across);
    bezier_weights(part.y0, part.y1, up);
    /* Each lane holds one row's four texels, so that a whole column is converted at once. */
    const quad_bits packed = {pack_row(corner), pack_row(corner + stride),
                              pack_row(corner + 2 * stride), pack_row(corner + 3 * stride)};
    quad columns[4];
    for (int i = 0; i < 4; i++) {
        const quad values = __builtin_convertvector(packed >> 8 * i & 255, quad) - 127.5F;
        columns[i] = up[0] * values[0] + up[1] * values[1] + up[2] * values[2] + up[3] * values[3];
    }
    quad points[4];
    for (int i = 0; i < 4; i++) {
        points[i] = columns[0] * across[0][i] + columns[1] * across[1][i] +
                    columns[2] * across[2][i] + columns[3] * across[3][i];
    }
    const float sign = points[0][0] < 0 ? -1 : 1;
    quad shortfall = -sign * points[0];
    quad steps_x = {0};
    quad steps_y = steps_up(points[0]);
    for (int i = 1; i < 4; i++) {
        shortfall = quad_max(shortfall, -sign * points[i]);
        steps_x = quad_max(steps_x, quad_abs(points[i] - points[i - 1]));
        steps_y = quad_max(steps_y, steps_up(points[i]));
    }
    const float excess = -quad_greatest(shortfall);
    if (excess <= 0) {
        return 0;
    }
    const float slope_x =
        (quad_greatest(steps_x) + STEP_SLACK) / (float)clamp(part.x1 - part.x0, 1e-6, 1);
    const float slope_y =
        (quad_greatest(steps_y) + STEP_SLACK) / (float)clamp(part.y1 - part.y0, 1e-6, 1);
    return sign * excess / (3 * sqrtf(slope_x * slope_x + slope_y * slope_y));
}

/* For a whole cell the Bezier points are whole numbers once scaled by 6 along each axis. They fit
 * in 16 bits, so the compiler can work on eight cells at a time. */
enum { CELLS = BOUNDS_ROW_CELLS, SCALE = 36, THRESHOLD = SCALE * 255 / 2 };

typedef struct curve {
    int16_t points[4];
} curve;

static inline curve whole_curve(int a, int b, int c, int d) {
    return (curve){{(int16_t)(a + 4 * b + c), (int16_t)(4 * b + 2 * c), (int16_t)(2 * b + 4 * c),
                    (int16_t)(b + 4 * c + d)}};
}

static inline int16_t lesser(int16_t a, int16_t b) {
    return (int16_t)(a < b ? a : b);
}

static inline int16_t greater(int16_t a, int16_t b) {
    return (int16_t)(a > b ? a : b);
}

static inline int16_t gap(int16_t a, int16_t b) {
    return (int16_t)(greater(a, b) - lesser(a, b));
}

void bounds_row_clearances(const uint8_t *corner, ptrdiff_t stride, int steps,
                           int8_t clearances[BOUNDS_ROW_CELLS]) {
    int16_t columns[4][CELLS + 3];
    for (int x = 0; x < CELLS + 3; x++) {
        const curve up = whole_curve(corner[x], corner[stride + x], corner[2 * stride + x],
                                     corner[3 * stride + x]);
        for (int j = 0; j < 4; j++) {
            columns[j][x] = up.points[j];
        }
    }
    int16_t excess[CELLS];
    int16_t step_x[CELLS];
    int16_t step_y[CELLS];
    for (int x = 0; x < CELLS; x++) {
        int16_t least = INT16_MAX;
        int16_t most = 0;
        int16_t across = 0;
        int16_t up = 0;
        curve rows[4];
#pragma GCC unroll 4
        for (int j = 0; j < 4; j++) {
            const int16_t *from = &columns[j][x];
            rows[j] = whole_curve(from[0], from[1], from[2], from[3]);
#pragma GCC unroll 4
            for (int i = 0; i < 4; i++) {
                const int16_t point = rows[j].points[i];
                least = lesser(least, point);
                most = greater(most, point);
                across = greater(across, gap(point, rows[j].points[i ? i - 1 : 0]));
                up = greater(up, gap(point, rows[j ? j - 1 : 0].points[i]));
            }
        }
        excess[x] = (int16_t)(greater(least, THRESHOLD) + lesser(most, THRESHOLD) - 2 * THRESHOLD);
        step_x[x] = across;
        step_y[x] = up;
    }
    for (int x = 0; x < CELLS; x++) {
        const float slope_x = (float)step_x[x] + SCALE * STEP_SLACK;
        const float slope_y = (float)step_y[x] + SCALE * STEP_SLACK;
        const float slope = 3 * sqrtf(slope_x * slope_x + slope_y * slope_y);
        const int clearance = (int)((float)steps * (float)excess[x] / slope);
        clearances[x] = (int8_t)clamp_int(clearance, -INT8_MAX, INT8_MAX);
    }
}
