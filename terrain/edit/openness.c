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
    const rect seen =
        rect_grow(rect_scale(out->counts.area, out->spacing), openness_reach(terrain));
    TRY(patch_create(seen, &out->ground));
    return patch_create(seen, &out->wall);
}

void openness_release(openness *map) {
    free(map->counts.texels);
    free(map->ground.texels);
    free(map->wall.texels);
}

static void copy_grid(const grid *now, const patch *earlier, const patch *copy) {
    grid_read(now, copy->area, copy->texels, rect_width(copy->area));
    const rect both = rect_intersect(earlier->area, copy->area);
    for (int y = both.y0; !rect_empty(both) && y < both.y1; y++) {
        memcpy(patch_at(copy, both.x0, y), patch_at(earlier, both.x0, y), (size_t)rect_width(both));
    }
}

static int offset_along(const openness *map, vec ray, int texels) {
    const vec at = vec_along((vec){0.5, 0.5}, ray, texels);
    return floor_int(at.y) * rect_width(map->ground.area) + floor_int(at.x);
}

static void get_ready(openness *map) {
    copy_grid(map->terrain->density, &map->state.density, &map->ground);
    copy_grid(map->terrain->wall, &map->state.wall, &map->wall);
    for (int i = 0; i < RAYS; i++) {
        map->rays[i] = i == 0 ? first_ray : vec_rotate(map->rays[i - 1], turn);
        for (int step = 0; step <= LAST_STEP; step++) {
            map->offsets[i][step] = offset_along(map, map->rays[i], step * map->spacing);
        }
    }
    map->is_ready = true;
}

/* `ground` and `wall` point at the texel that the ray starts from, in the two copies. */
static bool escapes(const openness *map, const uint8_t *ground, const uint8_t *wall, int ray) {
    const int *offsets = map->offsets[ray];
    const int first = *ground >= TERRAIN_SOLID ? BURIED_STEPS : 0;
    int step = first;
    while (step <= LAST_STEP && ground[offsets[step]] < TERRAIN_SOLID) {
        step++;
    }
    if (step == first) {
        return false;
    }
    const bool ends_in_sky = wall[offsets[step - 1]] < TERRAIN_SOLID;
    if (step > LAST_STEP) {
        /* A ray that is lost in the depths of a huge cavern has not found the sky. */
        return ends_in_sky || map->rays[ray].y > 0;
    }
    /* A face that was never dug, with the sky in front of it, is no part of the hole. It is like
     * the far side of a valley. A face that was dug always has a trace of wall hidden behind it. */
    int face = offsets[step];
    for (int back = map->spacing - 1; ends_in_sky && back > 0; back--) {
        const int nearer = offset_along(map, map->rays[ray], step * map->spacing - back);
        if (ground[nearer] >= TERRAIN_SOLID) {
            face = nearer;
            break;
        }
    }
    return ends_in_sky && wall[face] == 0;
}

static int escaping_rays(openness *map, int column, int row) {
    uint8_t *count = patch_at(&map->counts, column, row);
    if (!*count) {
        if (!map->is_ready) {
            get_ready(map);
        }
        const uint8_t *ground = patch_at(&map->ground, column * map->spacing, row * map->spacing);
        const uint8_t *wall = map->wall.texels + (ground - map->ground.texels);
        int escaping = 0;
        for (int i = 0; i < RAYS; i++) {
            escaping += escapes(map, ground, wall, i);
        }
        *count = (uint8_t)(escaping + 1);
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
