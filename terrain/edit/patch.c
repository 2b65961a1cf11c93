#include "terrain/edit/patch.h"

#include <stdlib.h>

#include "terrain/field.h"

scree_status patch_create(rect area, patch *out) {
    *out = (patch){rect_empty(area) ? (rect){0} : area, calloc(rect_area(area) + 1, 1)};
    return out->texels ? status_ok() : status_no_memory();
}

scree_status patch_read(const grid *source, rect area, patch *out) {
    TRY(patch_create(area, out));
    grid_read(source, out->area, out->texels, rect_width(out->area));
    return status_ok();
}

scree_status patch_commit(patch *finished, scree_terrain *terrain, grid *target) {
    const scree_status status = terrain_write(terrain, target, finished->area, finished->texels,
                                              rect_width(finished->area));
    free(finished->texels);
    *finished = (patch){0};
    return status;
}

double dab_weight(const dab *touch, double distance) {
    const double core = touch->radius * (1 - touch->falloff);
    return distance <= core ? touch->strength
           : distance >= touch->radius
               ? 0
               : touch->strength * smoothstep(touch->radius, core, distance);
}

scree_status dab_apply(scree_terrain *terrain, grid *target, box area, dab_rule *rule,
                       void *context) {
    const double size = terrain->texel_size * terrain->density->width / target->width;
    patch part;
    TRY(patch_read(target, rect_intersect(box_cells(area, size), grid_bounds(target)), &part));
    for (int y = part.area.y0; y < part.area.y1; y++) {
        for (int x = part.area.x0; x < part.area.x1; x++) {
            const vec point = {(x + 0.5) * size, (y + 0.5) * size};
            uint8_t *texel = patch_at(&part, x, y);
            *texel = (uint8_t)clamp(rule(context, x, y, point, *texel) + 0.5, 0, 255);
        }
    }
    return patch_commit(&part, terrain, target);
}

bool dab_pick_floor(const scree_terrain *terrain, vec point, double range, vec *floor) {
    if (field_is_ground(terrain, point)) {
        const field_hit out = field_raycast_out(terrain, point, (vec){point.x, point.y + range});
        *floor = out.point;
        return out.hit;
    }
    const field_hit down = field_raycast(terrain, point, (vec){point.x, point.y - range});
    *floor = down.point;
    return down.hit;
}
