#include "terrain/edit/ground_change.h"

#include "terrain/edit/crater.h"

#include <stdlib.h>

static scree_status follow_brush(scree_terrain *terrain, const patch *before,
                                 ground_aftermath *aftermath, void *context) {
    TRY(wall_follow_edit(terrain, before));
    rect lifted = {0};
    if (aftermath) {
        TRY(aftermath(context, before, &lifted));
    }
    return wall_remove_unroofed(terrain, lifted);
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
        status = aftermath(context, &before, &(rect){0});
    }
    free(before.texels);
    return status;
}

scree_status ground_change_sculpt(scree_terrain *terrain, box reach, ground_sculptor *sculpt,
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
