#include "terrain/edit/patch.h"

#include <stdlib.h>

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
