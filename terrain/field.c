#include "terrain/field.h"

/* The field never changes by more than this over one texel. A ray can therefore step by the field's
 * distance from the threshold, divided by this, without crossing the surface. */
#define STEEPEST_PER_TEXEL 1.07
#define SHORTEST_STEP_TEXELS (1.0 / 16)
enum { LEAP_TEXELS = 16, BISECTIONS = 24 };

/* The 4x4 texels that shape the field at a point, and the point's place between the middle ones. */
typedef struct support {
    double texels[4][4];
    vec at;
} support;

static inline void gather(const scree_terrain *terrain, const grid *density, vec point,
                          support *out) {
    const double u = clamp(point.x / terrain->texel_size - 0.5, -2, density->width + 1);
    const double v = clamp(point.y / terrain->texel_size - 0.5, -2, density->height + 1);
    const int x = floor_int(u) - 1;
    const int y = floor_int(v) - 1;
    out->at = (vec){u - (x + 1), v - (y + 1)};
    /* About four times in five, all sixteen texels lie in one chunk and can be read directly. */
    const bool together = x >= 0 && y >= 0 && x + 3 < density->width && y + 3 < density->height &&
                          x % GRID_CHUNK < GRID_CHUNK - 3 && y % GRID_CHUNK < GRID_CHUNK - 3;
    const grid_slot *slot =
        density->slots + (together ? y / GRID_CHUNK * density->columns + x / GRID_CHUNK : 0);
    const uint8_t *corner = together && slot->chunk
                                ? &slot->chunk->texels[y % GRID_CHUNK * GRID_CHUNK + x % GRID_CHUNK]
                                : NULL;
    for (int j = 0; j < 4; j++) {
        for (int i = 0; i < 4; i++) {
            out->texels[j][i] = corner     ? corner[j * GRID_CHUNK + i]
                                : together ? slot->value
                                           : grid_get(density, x + i, y + j);
        }
    }
}

static inline double sample(const scree_terrain *terrain, const grid *density, vec point) {
    support near;
    gather(terrain, density, point, &near);
    double rows[4];
    for (int j = 0; j < 4; j++) {
        rows[j] = field_spline(near.texels[j], near.at.x);
    }
    return clamp(field_spline(rows, near.at.y) / (36 * 255), 0, 1);
}

double field_sample(const scree_terrain *terrain, vec point) {
    return sample(terrain, terrain->density, point);
}

bool field_has_wall(const scree_terrain *terrain, vec point) {
    return sample(terrain, terrain->wall, point) >= FIELD_THRESHOLD;
}

vec field_gradient(const scree_terrain *terrain, vec point) {
    support near;
    gather(terrain, terrain->density, point, &near);
    double rows[4];
    double slopes[4];
    for (int j = 0; j < 4; j++) {
        rows[j] = field_spline(near.texels[j], near.at.x);
        slopes[j] = field_spline_slope(near.texels[j], near.at.x);
    }
    const vec per_texel = {field_spline(slopes, near.at.y), field_spline_slope(rows, near.at.y)};
    return vec_scale(per_texel, 1 / (36 * 255 * terrain->texel_size));
}

vec field_normal(const scree_terrain *terrain, vec point, vec fallback) {
    return vec_unit(vec_scale(field_gradient(terrain, point), -1), fallback);
}

/* Whether the table of chunks alone shows that there is no surface within LEAP_TEXELS of
 * `point`. */
static bool can_leap(const scree_terrain *terrain, vec point) {
    const rect around = box_cells(box_around(point, point, 0), terrain->texel_size);
    const int value =
        grid_uniform_value(terrain->density, rect_grow(around, LEAP_TEXELS + FIELD_REACH));
    return value >= 0;
}

/* Bisects between two points on either side of the surface, and returns a point just past it. */
static vec bisect(const scree_terrain *terrain, vec before, vec past, bool to_ground) {
    for (int i = 0; i < BISECTIONS; i++) {
        const vec middle = vec_lerp(before, past, 0.5);
        *(field_is_ground(terrain, middle) == to_ground ? &past : &before) = middle;
    }
    return past;
}

static field_hit cast(const scree_terrain *terrain, vec from, vec to, bool to_ground) {
    const double length = vec_distance(from, to);
    const vec direction = vec_unit(vec_sub(to, from), (vec){0, -1});
    vec before = from;
    for (double travelled = 0;;) {
        const vec point = vec_along(from, direction, travelled);
        const double excess = field_sample(terrain, point) - FIELD_THRESHOLD;
        if ((excess >= 0) == to_ground) {
            const vec crossing = bisect(terrain, before, point, to_ground);
            return (field_hit){
                true, crossing,
                field_normal(terrain, crossing, vec_scale(direction, to_ground ? -1 : 1))};
        }
        if (!(travelled < length)) {
            return (field_hit){.point = to};
        }
        const double step_texels =
            can_leap(terrain, point)
                ? LEAP_TEXELS
                : fmax(fabs(excess) / STEEPEST_PER_TEXEL, SHORTEST_STEP_TEXELS);
        before = point;
        travelled = fmin(length, travelled + step_texels * terrain->texel_size);
    }
}

field_hit field_raycast(const scree_terrain *terrain, vec from, vec to) {
    return cast(terrain, from, to, true);
}

field_hit field_raycast_out(const scree_terrain *terrain, vec from, vec to) {
    return cast(terrain, from, to, false);
}
