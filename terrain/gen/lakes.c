#include "terrain/gen/lakes.h"

#include "base/array.h"
#include "base/os/worker.h"
#include "terrain/field.h"
#include "terrain/flow/water.h"
#include "terrain/flow/water_view.h"

/* All lengths are in texels. A basin is given the first of these depths that it can hold. The last
 * is the only one that is allowed on the road. */
static const double depths[] = {7, 5, 3.5, 2.2, 0.9};
#define HEADROOM 3.0
#define ROAD_MARGIN 1.5
/* A floor further down than this many depths is the real bottom. */
#define LEAST_FLOOR_SHARE 1.25
enum { STRIDE = 4, NARROWEST = 6, WIDEST = 120, DRY_ENDS = 60 };
/* Whether there are lakes is decided for squares of this side, and only so many lie over each
 * other. */
enum { DISTRICT = 48, MOST_IN_A_STRIP = 8 };

typedef struct search {
    const sdf_canvas *canvas;
    scree_terrain *terrain;
    bool has_fords;
} search;

static bool is_ground(const search *job, int x, double y) {
    const int row = floor_int(y - 0.5);
    return lerp(sdf_depth(job->canvas, PLANE_GROUND, x, row),
                sdf_depth(job->canvas, PLANE_GROUND, x, row + 1), y - 0.5 - row) >= 0;
}

/* Returns how many columns a lake would cover on one side of `x`, or -1 if it cannot be there. */
static int reach_of(const search *job, int x, int way, double level, double depth) {
    const bool is_ford = depth == depths[COUNT_OF(depths) - 1];
    const double deepest = LEAST_FLOOR_SHARE * depth;
    for (int count = 0; count < WIDEST; count++, x += way) {
        if (x < 0 || x >= job->canvas->width) {
            return -1;
        }
        if (is_ground(job, x, level)) {
            return count;
        }
        const double over_road = level - job->canvas->road[x];
        const bool on_road = over_road > -ROAD_MARGIN && over_road < deepest + ROAD_MARGIN;
        const bool at_end = min_int(x, job->canvas->width - x) < DRY_ENDS;
        /* The roof may come down to a shore that is under an overhang. */
        const bool is_closed =
            is_ground(job, x, level + HEADROOM) && !is_ground(job, x, level - depth / 2);
        if (!is_ground(job, x, level - deepest) || is_closed ||
            (on_road ? !is_ford || !job->has_fords || at_end : is_ford)) {
            return -1;
        }
    }
    return -1;
}

/* Tries to make a lake whose bottom is the floor under the texel of air at (x, y). */
static scree_status try_lake(const search *job, int x, int y, int *count) {
    const double size = job->terrain->texel_size;
    const vec air = terrain_texel_centre(job->terrain, x, y + 1);
    const vec bottom = field_raycast(job->terrain, air, (vec){air.x, air.y - 3 * size}).point;
    const vec inside = {bottom.x, bottom.y + size / 4};
    for (int i = 0; i < COUNT_OF(depths) && !water_is_at(job->terrain, inside); i++) {
        const double level = bottom.y / size + depths[i];
        const int left = reach_of(job, x, -1, level, depths[i]);
        const int right = left > 0 ? reach_of(job, x, 1, level, depths[i]) : -1;
        if (right > 0 && left + right > NARROWEST) {
            double added = 0;
            TRY(water_fill_basin(job->terrain, inside, level * size,
                                 LEAST_FLOOR_SHARE * depths[i] * (left + right) * size * size,
                                 &added));
            *count += added > 0;
        }
    }
    return status_ok();
}

scree_status lakes_fill(const sdf_canvas *canvas, bool has_fords, scree_terrain *terrain) {
    const search job = {canvas, terrain, has_fords};
    const double share = pow(canvas->recipe->values[GEN_FLOW], 0.4); /* Of the districts. */
    int count = 0;
    for (int x = 0; x < canvas->width; x += STRIDE) {
        worker_give_way();
        count = x % WIDEST < STRIDE ? 0 : count;
        for (int y = 1; y < canvas->height && count < MOST_IN_A_STRIP; y++) {
            /* The depth says how far it is at least to the next surface. */
            y += (int)fabs(sdf_depth(canvas, PLANE_GROUND, x, y)) / 2;
            if (is_ground(&job, x, y - 0.5) && !is_ground(&job, x, y + 0.5) &&
                hash_to_unit(hash_point(canvas->seed, x / DISTRICT, y / DISTRICT)) < share) {
                TRY(try_lake(&job, x, y, &count));
            }
        }
    }
    return status_ok();
}
