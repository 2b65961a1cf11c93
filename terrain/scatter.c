#include "terrain/scatter.h"

#include "base/random.h"
#include "terrain/field.h"

#include <assert.h>

#define SPACING_SHARE 0.55 /* The gap between lines, as a share of a sprite's height. */
#define LEAST_UPRIGHT 0.55 /* The least y of a floor's normal. Nothing grows on a cliff. */

/* Nothing grows on ground that is this burnt. */
enum { MOST_SCORCH = 100 };

double scatter_spacing(const layer *decoration) {
    return decoration->size * SPACING_SHARE;
}

/* Looks for a floor between a texel of ground and the air above it. The ray depends only on the row
 * and not on the view, so a sprite is in exactly the same place from wherever it is seen. */
static bool sprout_at(const scree_terrain *terrain, const layer *decoration, double x, int row,
                      sprout *found) {
    const double size = terrain->texel_size;
    const vec top = {x, (row + 1.5) * size};
    const vec bottom = {x, (row + 0.5) * size};
    const double chance = hash_to_unit(hash_mix(found->hash, 1));
    /* A mask of detail 1 is linear between the two points, so its values there rule out most places
     * before any ray is cast. */
    const bool unpainted = decoration->detail == 1 &&
                           chance >= layer_mask_at(decoration, size, top) &&
                           chance >= layer_mask_at(decoration, size, bottom);
    if (unpainted || field_is_ground(terrain, top) || !field_is_ground(terrain, bottom)) {
        return false;
    }
    const field_hit floor = field_raycast(terrain, top, bottom);
    found->foot = floor.point;
    found->normal = floor.normal;
    return floor.normal.y >= LEAST_UPRIGHT &&
           grid_get(terrain->scorch, floor_int(x / size), row) < MOST_SCORCH &&
           chance < layer_mask_at(decoration, size, floor.point);
}

/* A quick test on the texels alone. There is no floor where all those nearby are ground, or all are
 * air. */
static bool may_hold_floor(const grid *density, int column, int row) {
    static const int rows[] = {-1, 0, 2};
    int solid = 0;
    for (int i = 0; i < 9; i++) {
        solid += grid_get(density, column + i % 3 - 1, row + rows[i / 3]) >= TERRAIN_SOLID;
    }
    return solid > 0 && solid < 9;
}

void scatter_visit(const scree_terrain *terrain, const layer *decoration, box area, int thinning,
                   sprout_visitor *visit, void *context) {
    assert(thinning > 0);
    const rect texels = rect_intersect(rect_grow(box_cells(area, terrain->texel_size), 1),
                                       grid_bounds(terrain->density));
    const double spacing = scatter_spacing(decoration);
    const double right = fmin(area.x1, terrain_bounds(terrain).x1);
    for (int line = floor_int(fmax(area.x0, 0) / spacing) / thinning * thinning;
         line * spacing < right; line += thinning) {
        sprout found = {.hash = hash_point((uint64_t)decoration->seed, line, 0)};
        const double x = (line + hash_to_unit(found.hash)) * spacing;
        const int column = floor_int(x / terrain->texel_size);
        for (int row = texels.y0; x < right && row < texels.y1; row++) {
            /* Skip several rows at once where nothing is painted or there is no surface. */
            const rect stretch =
                rect_grow((rect){column, row, column + 1, row + GRID_CHUNK / 4}, 2);
            if ((row - texels.y0) % (GRID_CHUNK / 4) == 0 &&
                (grid_uniform_value(decoration->mask, rect_scale(stretch, decoration->detail)) ==
                     0 ||
                 grid_uniform_value(terrain->density, stretch) >= 0)) {
                row += GRID_CHUNK / 4 - 1;
            } else if (may_hold_floor(terrain->density, column, row) &&
                       sprout_at(terrain, decoration, x, row, &found) &&
                       box_contains(area, found.foot)) {
                visit(context, &found);
            }
        }
    }
}
