#include "terrain/edit/wall.h"

#include "terrain/edit/brush.h"
#include "terrain/edit/new_ground.h"
#include "terrain/edit/paint.h"
#include "terrain/edit/wall_wear.h"
#include "terrain/field.h"

#include <stdlib.h>
#include <string.h>

enum { TALLEST_MAST = 24 }; /* In texels. */

scree_status wall_remember(const scree_terrain *terrain, box reach, patch *before) {
    const rect area = rect_grow(box_cells(reach, terrain->texel_size), 2 + FIELD_REACH);
    return patch_read(terrain->density, rect_intersect(area, grid_bounds(terrain->density)),
                      before);
}

static void raise_wall(const patch *wall, const patch *before, rect area) {
    area = rect_intersect(area, before->area);
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            uint8_t *texel = patch_at(wall, x, y);
            *texel = (uint8_t)max_int(*texel, *patch_at(before, x, y));
        }
    }
}

/* Makes a copy of a patch of density, without its loose ground. */
static scree_status copy_firm_ground(const scree_terrain *terrain, const patch *source,
                                     patch *firm) {
    TRY(patch_create(source->area, firm));
    const bool any_loose = layout_has_loose_material(&terrain->layout);
    for (int y = source->area.y0; y < source->area.y1; y++) {
        for (int x = source->area.x0; x < source->area.x1; x++) {
            uint8_t cover = 0, material;
            if (any_loose) {
                layout_read_looseness(&terrain->layout, rect_of_block(x, y, 1), &cover, &material);
            }
            *patch_at(firm, x, y) = (uint8_t)min_int(*patch_at(source, x, y), 255 - cover);
        }
    }
    return status_ok();
}

/* Copies the ground that was removed into the wall, and adds its texels to `dug`. */
static scree_status leave_wall(scree_terrain *terrain, const patch *before, rect *dug) {
    patch wall;
    TRY(patch_read(terrain->wall, before->area, &wall));
    for (int y = before->area.y0; y < before->area.y1; y++) {
        for (int x = before->area.x0; x < before->area.x1; x++) {
            if (*patch_at(before, x, y) > grid_get(terrain->density, x, y)) {
                *dug = rect_union(*dug, rect_of_block(x, y, 1));
                raise_wall(&wall, before, rect_grow(rect_of_block(x, y, 1), FIELD_REACH));
            }
        }
    }
    return patch_commit(&wall, terrain, terrain->wall);
}

scree_status wall_follow_edit(scree_terrain *terrain, const patch *before) {
    earlier_state earlier = {.density = *before};
    rect dug = {0};
    TRY(patch_read(terrain->wall, before->area, &earlier.wall));
    patch firm;
    scree_status status = copy_firm_ground(terrain, before, &firm);
    status = status.code ? status : leave_wall(terrain, &firm, &dug);
    free(firm.texels);
    if (!status.code && !rect_empty(dug)) {
        status = wall_wear(terrain, earlier, dug);
    }
    free(earlier.wall.texels);
    return status.code ? status : new_ground_clear_marks(terrain, before);
}

static bool is_ground(const scree_terrain *terrain, int x, int y) {
    return grid_get(terrain->density, x, y) >= TERRAIN_SOLID;
}

/* Clears the wall in one column from the sky down to the lowest of the piece's texels that no
 * ground hides from it. Wall that rises out of the patch is something else's, and stays. */
static void fell_column(const scree_terrain *terrain, const patch *piece, const patch *before,
                        const patch *wall, int x) {
    int sky = -1, top = -1, bottom = -1;
    for (int y = wall->area.y1 - 1; y >= wall->area.y0; y--) {
        const bool own = rect_contains(piece->area, x, y) && *patch_at(piece, x, y);
        if (is_ground(terrain, x, y)) {
            sky = -1;
        } else if (own && sky >= 0 && (top < 0 || top == sky)) {
            top = sky;
            bottom = y;
        } else if (sky < 0 && *patch_at(wall, x, y) < TERRAIN_SOLID) {
            sky = y;
        }
    }
    for (int y = top; top >= 0 && y >= max_int(bottom - FIELD_REACH, wall->area.y0); y--) {
        /* The edge that is left follows the piece's underside smoothly. */
        const int most = y > bottom + FIELD_REACH ? 0 : 255 - *patch_at(before, x, y);
        if (!is_ground(terrain, x, y)) {
            *patch_at(wall, x, y) = (uint8_t)min_int(*patch_at(wall, x, y), most);
        }
    }
}

static scree_status fell_building(scree_terrain *terrain, const patch *piece, const patch *before) {
    rect area = piece->area;
    area.y1 += min_int(TALLEST_MAST, rect_height(area));
    patch wall;
    TRY(patch_read(terrain->wall, rect_intersect(area, grid_bounds(terrain->wall)), &wall));
    for (int x = wall.area.x0; x < wall.area.x1; x++) {
        fell_column(terrain, piece, before, &wall, x);
    }
    return patch_commit(&wall, terrain, terrain->wall);
}

/* Clears the wall from one row of a piece, if there was sky on both sides of that row and no other
 * ground in it. Returns whether there was. */
static bool clear_open_row(const scree_terrain *terrain, const patch *piece, const patch *wall,
                           int y) {
    rect span = {0};
    for (int x = piece->area.x0; x < piece->area.x1; x++) {
        span = *patch_at(piece, x, y) ? rect_union(span, rect_of_block(x, y, 1)) : span;
    }
    if (rect_empty(span)) {
        return true;
    }
    const int left = span.x0 - FIELD_REACH, right = span.x1 - 1 + FIELD_REACH;
    bool is_open = max_int(*patch_at(wall, left, y), *patch_at(wall, right, y)) < TERRAIN_SOLID;
    for (int x = left; x <= right && is_open; x++) {
        is_open = !is_ground(terrain, x, y);
    }
    if (is_open) {
        memset(patch_at(wall, left, y), 0, (size_t)(right - left) + 1);
    }
    return is_open;
}

scree_status wall_follow_lift(scree_terrain *terrain, const patch *piece, const patch *before,
                              bool is_building) {
    /* What stood clear against the sky would all be worn away, but for a tower that is slow. */
    patch wall, enclosed = *before;
    TRY(patch_read(terrain->wall, piece->area, &wall));
    int y = piece->area.y1 - 1;
    while (y >= piece->area.y0 && clear_open_row(terrain, piece, &wall, y)) {
        y--;
    }
    TRY(patch_commit(&wall, terrain, terrain->wall));
    enclosed.area.y1 = clamp_int(y + 1 + 2 * FIELD_REACH, before->area.y0, before->area.y1);
    TRY(wall_follow_edit(terrain, &enclosed));
    return is_building ? fell_building(terrain, piece, before) : status_ok();
}

scree_status wall_edit_ground(scree_terrain *terrain, box reach, ground_sculptor *sculpt,
                              void *context) {
    patch before;
    TRY(wall_remember(terrain, reach, &before));
    scree_status status = sculpt(context, terrain);
    if (!status.code) {
        status = wall_follow_edit(terrain, &before);
    }
    free(before.texels);
    return status;
}

scree_status wall_paint_figure(scree_terrain *terrain, const figure *shape, bool erase) {
    const box reach = box_grow(shape->bounds, BRUSH_RAMP_TEXELS * terrain->texel_size);
    patch filled; /* Whatever was ground or wall keeps its artwork. */
    TRY(wall_remember(terrain, reach, &filled));
    for (int y = filled.area.y0; y < filled.area.y1; y++) {
        for (int x = filled.area.x0; x < filled.area.x1; x++) {
            uint8_t *texel = patch_at(&filled, x, y);
            *texel = (uint8_t)max_int(*texel, grid_get(terrain->wall, x, y));
        }
    }
    scree_status status = paint_figure(terrain, terrain->wall, shape, erase);
    status = status.code ? status : new_ground_hide_artwork(terrain, terrain->wall, &filled);
    free(filled.texels);
    return status;
}

static double disc_depth(const void *context, vec point) {
    const capsule *disc = context;
    return disc->radius - vec_distance(point, disc->from);
}

scree_status wall_paint(scree_terrain *terrain, vec centre, double radius, bool erase) {
    const figure disc = {box_around(centre, centre, radius), radius, disc_depth,
                         .context = &(capsule){centre, centre, radius}};
    return wall_paint_figure(terrain, &disc, erase);
}
