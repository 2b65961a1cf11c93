#include "terrain/dab.h"

#include "terrain/field.h"

#include <stdlib.h>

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
    const rect part = rect_intersect(box_cells(area, size), grid_bounds(target));
    if (rect_empty(part)) {
        return status_ok();
    }
    uint8_t *texels = malloc((size_t)rect_width(part) * (size_t)rect_height(part));
    if (!texels) {
        return status_no_memory();
    }
    uint8_t *texel = texels;
    for (int y = part.y0; y < part.y1; y++) {
        for (int x = part.x0; x < part.x1; x++) {
            const vec point = {(x + 0.5) * size, (y + 0.5) * size};
            *texel++ =
                (uint8_t)clamp(rule(context, x, y, point, grid_get(target, x, y)) + 0.5, 0, 255);
        }
    }
    const scree_status status = terrain_write(terrain, target, part, texels, rect_width(part));
    free(texels);
    return status;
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
