#include "terrain/edit/openness.h"

#include <stdlib.h>

#define SPACING 32.0 /* The lattice's spacing in world units, unless a texel is larger. */
/* A ray is sampled once per spacing. One from inside the ground starts a little way out, so that a
 * point of the lattice that is just under the surface stands for the air beside it. */
enum { RAYS = 36, BURIED_STEPS = 2, LAST_STEP = 24 };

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
    return patch_create(rect_grow(rect_blocks(area, out->spacing), 2), &out->counts);
}

void openness_release(openness *map) {
    free(map->counts.texels);
}

static int texel_at(const patch *earlier, const grid *now, vec at) {
    const int x = floor_int(at.x), y = floor_int(at.y);
    return rect_contains(earlier->area, x, y) ? *patch_at(earlier, x, y) : grid_get(now, x, y);
}

static bool is_ground(const openness *map, vec at) {
    return texel_at(&map->state.density, map->terrain->density, at) >= TERRAIN_SOLID;
}

static int wall_at(const openness *map, vec at) {
    return texel_at(&map->state.wall, map->terrain->wall, at);
}

/* Whether a ray that is about to meet the ground meets a face that was never dug, with the sky in
 * front of it. Such a face, like the far side of a valley, is no part of the hole. A face that was
 * dug always has a trace of wall hidden behind it. */
static bool meets_landscape(const openness *map, vec air, vec direction) {
    vec face = air;
    for (int i = 0; i < map->spacing && !is_ground(map, face); i++) {
        face = vec_add(face, direction);
    }
    return wall_at(map, air) < TERRAIN_SOLID && wall_at(map, face) == 0;
}

static bool escapes(const openness *map, vec from, vec direction) {
    const int first = is_ground(map, from) ? BURIED_STEPS : 0;
    vec at = vec_along(from, direction, first * map->spacing);
    if (is_ground(map, at)) {
        return false;
    }
    for (int step = first; step < LAST_STEP; step++) {
        const vec next = vec_along(at, direction, map->spacing);
        if (is_ground(map, next)) {
            return meets_landscape(map, at, direction);
        }
        at = next;
    }
    /* A ray that is lost in the depths of a huge cavern has not found the sky. */
    return direction.y > 0 || wall_at(map, at) < TERRAIN_SOLID;
}

static int escaping_rays(openness *map, int column, int row) {
    uint8_t *count = patch_at(&map->counts, column, row);
    if (!*count) {
        const vec from = {column * map->spacing + 0.5, row * map->spacing + 0.5};
        vec ray = first_ray;
        *count = 1;
        for (int i = 0; i < RAYS; i++) {
            *count = (uint8_t)(*count + escapes(map, from, ray));
            ray = (vec){ray.x * turn.x - ray.y * turn.y, ray.x * turn.y + ray.y * turn.x};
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
