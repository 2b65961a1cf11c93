#include "terrain/edit/openness.h"

#include <stdlib.h>
#include <string.h>

#define SPACING 32.0 /* The lattice's spacing in world units, unless a texel is larger. */
/* A ray is sampled once per spacing. One from inside the ground starts a little way out, so that a
 * point of the lattice that is just under the surface stands for the air beside it. */
enum { RAYS = OPENNESS_RAYS, BURIED_STEPS = 2, LAST_STEP = OPENNESS_STEPS };

/* The first ray, at 5 degrees, and the turn of 10 to the next. They are written out because the
 * sine of a host's C library may round differently. */
static const vec first_ray = {0.9961946981, 0.0871557427}, turn = {0.9848077530, 0.1736481777};

static int spacing_of(const scree_terrain *terrain) {
    return max_int(1, floor_int(SPACING / terrain->texel_size + 0.5));
}

int openness_reach(const scree_terrain *terrain) {
    return (LAST_STEP + 2) * spacing_of(terrain);
}

scree_status openness_create(const scree_terrain *terrain, earlier_state state, rect area,
                             openness *out) {
    *out = (openness){terrain, state, .spacing = spacing_of(terrain)};
    TRY(patch_create(rect_grow(rect_blocks(area, out->spacing), 2), &out->counts));
    out->ground.area =
        rect_grow(rect_scale(out->counts.area, out->spacing), openness_reach(terrain));
    out->ground.texels = malloc(rect_area(out->ground.area));
    return out->ground.texels ? status_ok() : status_no_memory();
}

void openness_release(openness *map) {
    free(map->counts.texels);
    free(map->ground.texels);
}

static vec next_ray(vec ray) {
    return vec_rotate(ray, turn);
}

static void get_ready(openness *map) {
    const patch *earlier = &map->state.density;
    const int width = rect_width(map->ground.area);
    grid_read(map->terrain->density, map->ground.area, map->ground.texels, width);
    const rect both = rect_intersect(earlier->area, map->ground.area);
    for (int y = both.y0; !rect_empty(both) && y < both.y1; y++) {
        memcpy(patch_at(&map->ground, both.x0, y), patch_at(earlier, both.x0, y),
               (size_t)rect_width(both));
    }
    vec ray = first_ray;
    for (int i = 0; i < RAYS; i++, ray = next_ray(ray)) {
        for (int step = 0; step <= LAST_STEP; step++) {
            const vec at = vec_along((vec){0.5, 0.5}, ray, step * map->spacing);
            map->offsets[i][step] = floor_int(at.y) * width + floor_int(at.x);
        }
    }
    map->is_ready = true;
}

static bool is_ground(const openness *map, vec at) {
    return *patch_at(&map->ground, floor_int(at.x), floor_int(at.y)) >= TERRAIN_SOLID;
}

static int wall_at(const openness *map, vec at) {
    const int x = floor_int(at.x), y = floor_int(at.y);
    const patch *earlier = &map->state.wall;
    return rect_contains(earlier->area, x, y) ? *patch_at(earlier, x, y)
                                              : grid_get(map->terrain->wall, x, y);
}

/* Whether a ray that is about to meet the ground meets a face that was never dug, with the sky in
 * front of it. Such a face, like the far side of a valley, is no part of the hole. A face that was
 * dug always has a trace of wall hidden behind it. */
static bool meets_landscape(const openness *map, vec air, vec direction) {
    if (wall_at(map, air) >= TERRAIN_SOLID) {
        return false;
    }
    vec face = air;
    for (int i = 0; i < map->spacing && !is_ground(map, face); i++) {
        face = vec_add(face, direction);
    }
    return wall_at(map, face) == 0;
}

/* `start` is the texel of the copy that `from` lies in, and `offsets` are those of the ray. */
static bool escapes(const openness *map, vec from, const uint8_t *start, vec direction,
                    const int *offsets) {
    const int first = *start >= TERRAIN_SOLID ? BURIED_STEPS : 0;
    int step = first;
    while (step <= LAST_STEP && start[offsets[step]] < TERRAIN_SOLID) {
        step++;
    }
    if (step == first) {
        return false;
    }
    const vec last_air = vec_along(from, direction, (step - 1) * map->spacing);
    if (step <= LAST_STEP) {
        return meets_landscape(map, last_air, direction);
    }
    /* A ray that is lost in the depths of a huge cavern has not found the sky. */
    return direction.y > 0 || wall_at(map, last_air) < TERRAIN_SOLID;
}

static int escaping_rays(openness *map, int column, int row) {
    uint8_t *count = patch_at(&map->counts, column, row);
    if (!*count) {
        if (!map->is_ready) {
            get_ready(map);
        }
        const int x = column * map->spacing, y = row * map->spacing;
        const uint8_t *start = patch_at(&map->ground, x, y);
        vec ray = first_ray;
        *count = 1;
        for (int i = 0; i < RAYS; i++, ray = next_ray(ray)) {
            *count = (uint8_t)(*count +
                               escapes(map, (vec){x + 0.5, y + 0.5}, start, ray, map->offsets[i]));
        }
    }
    return *count - 1;
}

double openness_at(openness *map, vec at) {
    double rays = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int column = floor_int(at.x) + corner % 2, row = floor_int(at.y) + corner / 2;
        const double weight = (1 - fabs(at.x - column)) * (1 - fabs(at.y - row));
        rays += weight > 0 ? weight * escaping_rays(map, column, row) : 0;
    }
    return rays * 360 / RAYS;
}
