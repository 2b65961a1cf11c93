/* geometry.h: points, boxes and rectangles of texels.
 *
 * World positions are doubles. The widest world is 8 million units across, and at its far end a
 * float would be a whole unit off. */
#ifndef SCREE_GEOMETRY_H
#define SCREE_GEOMETRY_H

#include "base/strict_maths.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#define PI 3.14159265358979323846

typedef struct vec {
    double x, y;
} vec;

/* An upright rectangle in world units, from (x0, y0) to (x1, y1). */
typedef struct box {
    double x0, y0, x1, y1;
} box;

/* A rectangle of whole texels or pixels. It includes x0 and y0, but not x1 and y1. */
typedef struct rect {
    int x0, y0, x1, y1;
} rect;

/* Where something is, and which way it is turned. */
typedef struct pose {
    vec position;
    double angle; /* Radians, anticlockwise. */
} pose;

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

/* Division that rounds down for negative values too. */
static inline int floor_div(int value, int divisor) {
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

/* The remainder of floor_div, which is never negative. The divisor must be positive. */
static inline int floor_mod(int value, int divisor) {
    return value - floor_div(value, divisor) * divisor;
}

/* Limits a value to a range. NaN becomes `low`. */
static inline double clamp(double value, double low, double high) {
    return value > low ? (value < high ? value : high) : low;
}

/* Rounds down to an int, and is safe for any input. The result is limited to a billion either way,
 * so adding a margin to it cannot overflow. */
static inline int floor_int(double value) {
    const double bounded = clamp(value, -1e9, 1e9);
    const int truncated = (int)bounded;
    return truncated - (bounded < truncated);
}

static inline double lerp(double a, double b, double t) {
    return a + (b - a) * t;
}

static inline double smoothstep(double from, double to, double value) {
    const double t = clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline double fraction(double value) {
    return value - floor(value);
}

static inline double radians(double angle_degrees) {
    return angle_degrees * PI / 180;
}

static inline double degrees(double angle_radians) {
    return angle_radians * 180 / PI;
}

/* Returns the angle from -PI to PI that points the same way. */
static inline double wrap_angle(double angle_radians) {
    return remainder(angle_radians, 2 * PI);
}

static inline vec vec_add(vec a, vec b) {
    return (vec){a.x + b.x, a.y + b.y};
}

static inline vec vec_sub(vec a, vec b) {
    return (vec){a.x - b.x, a.y - b.y};
}

static inline vec vec_scale(vec a, double factor) {
    return (vec){a.x * factor, a.y * factor};
}

/* The point `distance` times `direction` away from `from`. */
static inline vec vec_along(vec from, vec direction, double distance) {
    return vec_add(from, vec_scale(direction, distance));
}

static inline vec vec_lerp(vec a, vec b, double t) {
    return vec_along(a, vec_sub(b, a), t);
}

static inline double vec_dot(vec a, vec b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vec_length(vec a) {
    return sqrt(vec_dot(a, a));
}

static inline double vec_distance(vec a, vec b) {
    return vec_length(vec_sub(a, b));
}

/* Returns `a` scaled to length 1, or `fallback` if it is too short to have a direction. */
static inline vec vec_unit(vec a, vec fallback) {
    const double length = vec_length(a);
    return length > 1e-12 ? vec_scale(a, 1 / length) : fallback;
}

/* Turns `a` a quarter turn anticlockwise. */
static inline vec vec_perp(vec a) {
    return (vec){-a.y, a.x};
}

static inline vec vec_from_angle(double angle_radians) {
    return (vec){cos(angle_radians), sin(angle_radians)};
}

/* Turns `a` by the angle of the unit vector `turn`. */
static inline vec vec_rotate(vec a, vec turn) {
    return (vec){a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}

static inline double segment_distance(vec point, vec a, vec b) {
    const vec along = vec_sub(b, a);
    const double length_squared = vec_dot(along, along);
    const double t = length_squared > 0 ? vec_dot(vec_sub(point, a), along) / length_squared : 0;
    return vec_distance(point, vec_along(a, along, clamp(t, 0, 1)));
}

static inline vec pose_to_world(pose frame, vec local) {
    return vec_add(frame.position, vec_rotate(local, vec_from_angle(frame.angle)));
}

static inline vec pose_to_local(pose frame, vec point) {
    return vec_rotate(vec_sub(point, frame.position), vec_from_angle(-frame.angle));
}

static inline pose pose_lerp(pose a, pose b, double t) {
    return (pose){vec_lerp(a.position, b.position, t), lerp(a.angle, b.angle, t)};
}

/* The box round two points, grown by `margin` on every side. */
static inline box box_around(vec a, vec b, double margin) {
    return (box){fmin(a.x, b.x) - margin, fmin(a.y, b.y) - margin, fmax(a.x, b.x) + margin,
                 fmax(a.y, b.y) + margin};
}

static inline vec box_centre(box a) {
    return (vec){(a.x0 + a.x1) / 2, (a.y0 + a.y1) / 2};
}

/* The corners are numbered anticlockwise from (x0, y0), and corner 4 is corner 0 again. */
static inline vec box_corner(box a, int index) {
    return (vec){(index + 1) & 2 ? a.x1 : a.x0, index & 2 ? a.y1 : a.y0};
}

static inline box box_grow(box a, double margin) {
    return (box){a.x0 - margin, a.y0 - margin, a.x1 + margin, a.y1 + margin};
}

static inline bool box_overlaps(box a, box b) {
    return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

static inline bool box_contains(box a, vec point) {
    return point.x >= a.x0 && point.x <= a.x1 && point.y >= a.y0 && point.y <= a.y1;
}

/* Cuts the plane into squares of side `cell_size`, and returns those that `area` touches. */
static inline rect box_cells(box area, double cell_size) {
    return (rect){floor_int(area.x0 / cell_size), floor_int(area.y0 / cell_size),
                  floor_int(area.x1 / cell_size) + 1, floor_int(area.y1 / cell_size) + 1};
}

static inline int rect_width(rect a) {
    return a.x1 - a.x0;
}

static inline int rect_height(rect a) {
    return a.y1 - a.y0;
}

static inline bool rect_empty(rect a) {
    return a.x0 >= a.x1 || a.y0 >= a.y1;
}

static inline bool rect_contains(rect a, int x, int y) {
    return x >= a.x0 && x < a.x1 && y >= a.y0 && y < a.y1;
}

static inline size_t rect_area(rect a) {
    return rect_empty(a) ? 0 : (size_t)rect_width(a) * (size_t)rect_height(a);
}

/* Where a point of `a` lies in an array that holds the rectangle row by row. */
static inline ptrdiff_t rect_index(rect a, int x, int y) {
    return (ptrdiff_t)(y - a.y0) * rect_width(a) + (x - a.x0);
}

static inline rect rect_grow(rect a, int margin) {
    return (rect){a.x0 - margin, a.y0 - margin, a.x1 + margin, a.y1 + margin};
}

static inline rect rect_move(rect a, int x, int y) {
    return (rect){a.x0 + x, a.y0 + y, a.x1 + x, a.y1 + y};
}

static inline rect rect_scale(rect a, int factor) {
    return (rect){a.x0 * factor, a.y0 * factor, a.x1 * factor, a.y1 * factor};
}

static inline rect rect_intersect(rect a, rect b) {
    return (rect){max_int(a.x0, b.x0), max_int(a.y0, b.y0), min_int(a.x1, b.x1),
                  min_int(a.y1, b.y1)};
}

static inline rect rect_union(rect a, rect b) {
    if (rect_empty(a) || rect_empty(b)) {
        return rect_empty(a) ? b : a;
    }
    return (rect){min_int(a.x0, b.x0), min_int(a.y0, b.y0), max_int(a.x1, b.x1),
                  max_int(a.y1, b.y1)};
}

/* Moves each side of `a` inside `bounds`. Unlike an intersection the result is never empty: a
 * rectangle that lies outside becomes the nearest strip along the edge. */
static inline rect rect_clamp(rect a, rect bounds) {
    return (rect){
        clamp_int(a.x0, bounds.x0, bounds.x1 - 1), clamp_int(a.y0, bounds.y0, bounds.y1 - 1),
        clamp_int(a.x1, bounds.x0 + 1, bounds.x1), clamp_int(a.y1, bounds.y0 + 1, bounds.y1)};
}

/* Cuts the plane into square blocks of side `size`, and returns those that `a` touches. */
static inline rect rect_blocks(rect a, int size) {
    return (rect){floor_div(a.x0, size), floor_div(a.y0, size), floor_div(a.x1 - 1, size) + 1,
                  floor_div(a.y1 - 1, size) + 1};
}

/* The rectangle that one of those blocks covers. */
static inline rect rect_of_block(int column, int row, int size) {
    return (rect){column * size, row * size, (column + 1) * size, (row + 1) * size};
}

#endif
