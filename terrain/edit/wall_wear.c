#include "terrain/edit/wall_wear.h"

#include "base/array.h"
#include "base/noise.h"
#include "base/random.h"

#include <stdlib.h>

/* These three are in degrees of openness. The wall stands up to the first, give or take its bays,
 * which is well short of the 180 of level ground. */
#define MOST_OPENNESS 134.0
#define BAY_DEGREES 14.0
/* Wall that was this much too open even before the edit was put there on purpose. */
#define PAINTED_MARGIN 15.0
/* The sizes of the notches and of the bays in the free edge, in cells of the openness lattice. */
#define NOTCH_CELLS 1.6
#define BAY_CELLS 4.3
#define CHIP_DEPTH 0.4 /* How much single texels of the edge vary, as a share of full wall. */
enum { NOTCH_X_SEED = 1, NOTCH_Y_SEED, BAY_SEED, CHIP_SEED };
enum { SCRAP_CELLS = 64, ROUNDING_TEXELS = 2 };

enum { TRIED = 1, WORN = 2, ANCHORED = 4, NEAR_WEAR = 8 };

typedef struct texel {
    int x, y;
} texel;

static const texel sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

typedef struct wear {
    const scree_terrain *terrain;
    earlier_state before;
    bool has_buildings;
    patch density, wall, marks;
    rect inside; /* The texels that may be worn. The patches have a margin round it. */
    openness now, earlier;
    ARRAY(texel) worn;
} wear;

static bool is_air(const wear *job, texel at) {
    return *patch_at(&job->density, at.x, at.y) < TERRAIN_SOLID;
}

static bool is_sky(const wear *job, texel at) {
    return is_air(job, at) && (*patch_at(&job->wall, at.x, at.y) < TERRAIN_SOLID ||
                               *patch_at(&job->marks, at.x, at.y) & WORN);
}

static bool is_building(const wear *job, texel at) {
    if (!job->has_buildings) {
        return false;
    }
    const scree_terrain *terrain = job->terrain;
    const int top = terrain_surface_at(terrain, terrain_texel_centre(terrain, at.x, at.y)).top;
    return top >= 0 && layer_is_building(&terrain->layout.stacks[LAYER_MATERIAL].items[top]);
}

/* How many degrees too open a texel is. Measuring a little to one side, by noise that is fixed to
 * the world, notches the edge. */
static double excess(const wear *job, openness *map, texel at) {
    const vec cell = vec_scale((vec){at.x, at.y}, 1.0 / job->now.spacing);
    const vec notch = vec_scale(cell, 1 / NOTCH_CELLS);
    const vec aside = {noise_at(NOTCH_X_SEED, notch), noise_at(NOTCH_Y_SEED, notch)};
    return openness_at(map, vec_add(cell, aside)) - MOST_OPENNESS -
           BAY_DEGREES * noise_at(BAY_SEED, vec_scale(cell, 1 / BAY_CELLS));
}

static bool was_hidden(const wear *job, texel at) {
    return rect_contains(job->before.density.area, at.x, at.y) &&
           *patch_at(&job->before.density, at.x, at.y) >=
               min_int(*patch_at(&job->wall, at.x, at.y), TERRAIN_SOLID);
}

static bool must_stay(wear *job, texel at) {
    return is_building(job, at) || (is_air(job, at) && !is_sky(job, at) && !was_hidden(job, at) &&
                                    excess(job, &job->earlier, at) > PAINTED_MARGIN);
}

static bool is_exposed(wear *job, texel at) {
    if (is_sky(job, at) && !was_hidden(job, at)) {
        return false; /* This is only the faint fringe of an older edge. */
    }
    const double now = excess(job, &job->now, at);
    return now > 0 && !must_stay(job, at) &&
           (was_hidden(job, at) || now > excess(job, &job->earlier, at));
}

/* This and the other functions that list worn texels return false when out of memory. */
static bool try_texel(wear *job, texel at) {
    uint8_t *marks = patch_at(&job->marks, at.x, at.y);
    if (*marks || !rect_contains(job->inside, at.x, at.y) || !is_air(job, at) ||
        !*patch_at(&job->wall, at.x, at.y)) {
        return true;
    }
    *marks = is_exposed(job, at) ? WORN : TRIED;
    return *marks != WORN || ARRAY_PUSH(job->worn, at);
}

static texel beside(texel at, int side) {
    return (texel){at.x + sides[side].x, at.y + sides[side].y};
}

static bool spread_from_sky(wear *job) {
    bool ok = true;
    for (int y = job->inside.y0; y < job->inside.y1; y++) {
        const uint8_t *wall = patch_at(&job->wall, job->inside.x0, y);
        for (int x = job->inside.x0; x < job->inside.x1; x++) {
            const texel at = {x, y};
            if (*wall++ && is_air(job, at) &&
                (is_sky(job, at) || is_sky(job, beside(at, 0)) || is_sky(job, beside(at, 1)) ||
                 is_sky(job, beside(at, 2)) || is_sky(job, beside(at, 3)))) {
                ok &= try_texel(job, at);
            }
        }
    }
    for (int i = 0; i < 4 * job->worn.count; i++) {
        ok &= try_texel(job, beside(job->worn.items[i / 4], i % 4));
    }
    return ok;
}

/* Wears away the piece of wall at `start` if it is small, and nothing holds it up. */
static bool drop_scrap(wear *job, texel start) {
    const int first = job->worn.count, most = SCRAP_CELLS * job->now.spacing * job->now.spacing;
    bool anchored = false;
    /* The first turn takes `start`, and the rest take the four sides of each texel listed. */
    for (int i = 4 * first - 1; !anchored && i < 4 * job->worn.count; i++) {
        const texel at = i < 4 * first ? start : beside(job->worn.items[i / 4], i % 4);
        uint8_t *marks = patch_at(&job->marks, at.x, at.y);
        if (is_sky(job, at)) {
            continue;
        }
        anchored = *marks & ANCHORED || !is_air(job, at) || job->worn.count - first > most ||
                   !rect_contains(job->inside, at.x, at.y) || must_stay(job, at);
        if (!anchored) {
            *marks = WORN;
            if (!ARRAY_PUSH(job->worn, at)) {
                return false;
            }
        }
    }
    while (anchored && job->worn.count > first) {
        const texel kept = job->worn.items[--job->worn.count];
        *patch_at(&job->marks, kept.x, kept.y) = ANCHORED;
    }
    for (int i = first; i < job->worn.count; i++) {
        *patch_at(&job->wall, job->worn.items[i].x, job->worn.items[i].y) = 0;
    }
    return true;
}

/* Blurs what is left of the wall, which rounds its edge. Ground does not count either way, so the
 * edge runs straight on behind it. */
static double share_left(const wear *job, texel at) {
    static const int weights[2 * ROUNDING_TEXELS + 1] = {1, 6, 10, 6, 1};
    int left = 0, air = 0;
    for (int j = 0; j < COUNT_OF(weights); j++) {
        for (int i = 0; i < COUNT_OF(weights); i++) {
            const texel near = {at.x + i - ROUNDING_TEXELS, at.y + j - ROUNDING_TEXELS};
            const int weight = is_air(job, near) ? weights[i] * weights[j] : 0;
            air += weight;
            left += is_sky(job, near) ? 0 : weight;
        }
    }
    return (double)left / air;
}

static uint8_t rounded_wall(const wear *job, texel at) {
    const double share = share_left(job, at);
    const double chip = CHIP_DEPTH * (2 * hash_to_unit(hash_point(CHIP_SEED, at.x, at.y)) - 1);
    /* A trace that is too faint to show stays behind the ground, and marks its face as dug. */
    const int trace = is_air(job, at) ? 0 : *patch_at(&job->density, at.x, at.y) / 4;
    const int most = *patch_at(&job->marks, at.x, at.y) & WORN ? TERRAIN_SOLID - 1 : 255;
    const double left = clamp(255 * (share + chip * 4 * share * (1 - share)), trace, most);
    return (uint8_t)fmin(*patch_at(&job->wall, at.x, at.y), left);
}

/* Marks the texels that rounding may change, and returns a rectangle that holds them. */
static rect mark_near_wear(const wear *job) {
    rect all = {0};
    for (int i = 0; i < job->worn.count; i++) {
        const texel at = job->worn.items[i];
        const rect near = rect_grow(rect_of_block(at.x, at.y, 1), ROUNDING_TEXELS);
        all = rect_union(all, near);
        for (int y = near.y0; y < near.y1; y++) {
            for (int x = near.x0; x < near.x1; x++) {
                *patch_at(&job->marks, x, y) |= NEAR_WEAR;
            }
        }
    }
    return all;
}

/* Scraps are dropped last, because rounding may cut the neck that held one. */
static scree_status finish_edge(wear *job) {
    const rect area = mark_near_wear(job);
    patch rounded;
    TRY(patch_read(job->terrain->wall, job->wall.area, &rounded));
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            if (*patch_at(&job->marks, x, y) & NEAR_WEAR && *patch_at(&rounded, x, y) &&
                !must_stay(job, (texel){x, y})) {
                *patch_at(&rounded, x, y) = rounded_wall(job, (texel){x, y});
            }
        }
    }
    free(job->wall.texels);
    job->wall = rounded;
    bool ok = true;
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            ok &= !(*patch_at(&job->marks, x, y) & NEAR_WEAR) || drop_scrap(job, (texel){x, y});
        }
    }
    return ok ? status_ok() : status_no_memory();
}

static scree_status run_wear(wear *job, scree_terrain *terrain) {
    const rect area = rect_grow(job->inside, 2 * ROUNDING_TEXELS);
    TRY(patch_read(terrain->density, area, &job->density));
    TRY(patch_read(terrain->wall, area, &job->wall));
    TRY(patch_create(area, &job->marks));
    TRY(openness_create(terrain, (earlier_state){0}, area, &job->now));
    TRY(openness_create(terrain, job->before, area, &job->earlier));
    if (!spread_from_sky(job)) {
        return status_no_memory();
    }
    if (job->worn.count == 0) {
        return status_ok();
    }
    TRY(finish_edge(job));
    return patch_commit(&job->wall, terrain, terrain->wall);
}

scree_status wall_wear(scree_terrain *terrain, earlier_state before, rect dug) {
    wear job = {terrain, before,
                .inside = rect_intersect(rect_grow(dug, openness_reach(terrain)),
                                         grid_bounds(terrain->wall))};
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    for (int i = 0; i < materials->count; i++) {
        job.has_buildings |= layer_is_building(&materials->items[i]);
    }
    const scree_status status = run_wear(&job, terrain);
    free(job.density.texels);
    free(job.wall.texels);
    free(job.marks.texels);
    free(job.worn.items);
    openness_release(&job.now);
    openness_release(&job.earlier);
    return status;
}
