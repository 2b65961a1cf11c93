#include "terrain/edit/ground_change.h"

#include "terrain/edit/crater.h"

#include <stdlib.h>

static scree_status follow_brush(scree_terrain *terrain, const patch *before,
                                 ground_aftermath *aftermath, void *context) {
    TRY(wall_follow_edit(terrain, before));
    return aftermath ? aftermath(context, before) : status_ok();
}

scree_status ground_change_brush(scree_terrain *terrain, brush_mode mode, capsule shape,
                                 ground_aftermath *aftermath, void *context) {
    const uint64_t clock = terrain->clock;
    patch before;
    TRY(wall_remember(terrain, box_around(shape.from, shape.to, shape.radius), &before));
    scree_status status = brush_capsule(terrain, mode, shape);
    if (!status.code && terrain->clock != clock) {
        status = follow_brush(terrain, &before, aftermath, context);
    }
    free(before.texels);
    return status;
}

scree_status ground_change_crater(scree_terrain *terrain, brush_mode mode, vec centre,
                                  double radius, ground_aftermath *aftermath, void *context) {
    const uint64_t clock = terrain->clock;
    patch before;
    TRY(wall_remember(terrain, box_around(centre, centre, radius), &before));
    scree_status status = crater_make(terrain, mode, centre, radius);
    if (!status.code && aftermath && terrain->clock != clock) {
        status = aftermath(context, &before);
    }
    free(before.texels);
    return status;
}
