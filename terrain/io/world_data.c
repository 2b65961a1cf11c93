#include "terrain/io/world_data.h"

#include "terrain/io/png_encode.h"

#include <jansson.h>
#include <stdio.h>

scree_status world_encode_density(const world *source, blob *out) {
    char mark[32];
    snprintf(mark, sizeof mark, "%.17g", source->terrain->texel_size);
    return png_encode_grid(source->terrain->density, mark, out);
}

scree_status world_snapshot(const world *source, world *out) {
    world copy = *source;
    TRY(terrain_snapshot(source->terrain, &copy.terrain));
    json_incref(copy.custom_keys);
    ghost_retain(copy.best);
    *out = copy;
    return status_ok();
}

void world_release(world *released) {
    terrain_destroy(released->terrain);
    json_decref(released->custom_keys);
    ghost_release(released->best);
    *released = (world){0};
}
