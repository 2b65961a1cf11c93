#include "terrain/edit/new_ground.h"

/* A texel that an edit leaves with less density than this is too far out to show as new ground. */
enum { LEAST_NEW_DENSITY = 32 };

static scree_status clear_scorch(scree_terrain *terrain, const patch *before) {
    if (rect_empty(before->area) || grid_uniform_value(terrain->scorch, before->area) == 0) {
        return status_ok();
    }
    patch scorch;
    TRY(patch_read(terrain->scorch, before->area, &scorch));
    for (int y = scorch.area.y0; y < scorch.area.y1; y++) {
        for (int x = scorch.area.x0; x < scorch.area.x1; x++) {
            if (grid_get(terrain->density, x, y) > *patch_at(before, x, y)) {
                *patch_at(&scorch, x, y) = 0;
            }
        }
    }
    return patch_commit(&scorch, terrain, terrain->scorch);
}

typedef struct growth {
    const grid *raised;
    const patch *before;
    double texel_size;
} growth;

static bool is_new(const growth *grown, int x, int y) {
    if (!rect_contains(grown->before->area, x, y)) {
        return false;
    }
    const int was = *patch_at(grown->before, x, y), now = grid_get(grown->raised, x, y);
    return now > was && now >= LEAST_NEW_DENSITY;
}

/* The artwork is left where the old ground was, so it ends along that ground's smooth outline. */
static double share_left(const growth *grown, int x, int y) {
    return is_new(grown, x, y) ? clamp(2.0 * *patch_at(grown->before, x, y) - TERRAIN_SOLID, 0, 255)
                               : 255;
}

/* The four texels round a pixel are blended, so that fine artwork does not end in their steps. */
static double hide_rule(void *context, int x, int y, vec point, double value) {
    const growth *grown = context;
    const vec at = {point.x / grown->texel_size - 0.5, point.y / grown->texel_size - 0.5};
    x = floor_int(at.x), y = floor_int(at.y);
    const double below = lerp(share_left(grown, x, y), share_left(grown, x + 1, y), fraction(at.x));
    const double above =
        lerp(share_left(grown, x, y + 1), share_left(grown, x + 1, y + 1), fraction(at.x));
    return fmin(value, lerp(below, above, fraction(at.y)));
}

scree_status new_ground_hide_artwork(scree_terrain *terrain, const grid *raised,
                                     const patch *before) {
    if (!artwork_is_present(&terrain->artwork)) {
        return status_ok();
    }
    growth grown = {raised, before, terrain->texel_size};
    rect all = {0};
    for (int y = before->area.y0; y < before->area.y1; y++) {
        for (int x = before->area.x0; x < before->area.x1; x++) {
            all = is_new(&grown, x, y) ? rect_union(all, rect_of_block(x, y, 1)) : all;
        }
    }
    if (rect_empty(all)) {
        return status_ok();
    }
    const box area = box_around(terrain_texel_centre(terrain, all.x0 - 1, all.y0 - 1),
                                terrain_texel_centre(terrain, all.x1, all.y1), 0);
    return dab_apply(terrain, terrain->artwork.planes[ARTWORK_SHOWS], area, hide_rule, &grown);
}

scree_status new_ground_clear_marks(scree_terrain *terrain, const patch *before) {
    TRY(clear_scorch(terrain, before));
    return new_ground_hide_artwork(terrain, terrain->density, before);
}
