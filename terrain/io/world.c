#include "terrain/io/world.h"

#include "terrain/io/image.h"
#include "terrain/io/png_encode.h"

#include <stdlib.h>

scree_status world_decode(const uint8_t *data, size_t size, world *out) {
    *out = (world){0};
    image source;
    TRY(image_decode(data, size, false, &source));
    uint8_t *texels = source.samples;
    const size_t count = (size_t)source.width * (size_t)source.height;
    for (size_t i = 0; source.channels > 1 && i < count; i++) {
        texels[i] = texels[i * (size_t)source.channels];
    }
    scree_status status =
        terrain_create(source.width, source.height, TERRAIN_DEFAULT_TEXEL_SIZE, &out->terrain);
    if (!status.code) {
        grid *density = out->terrain->density;
        status = terrain_write(out->terrain, density, grid_bounds(density),
                               texels + count - source.width, -source.width);
    }
    free(texels);
    if (status.code) {
        world_release(out);
    }
    return status;
}

scree_status world_open(const char *path, world *out) {
    blob file;
    TRY(file_read(path, IMAGE_FILE_LIMIT, &file));
    const scree_status status = world_decode(file.data, file.size, out);
    free(file.data);
    return status_about(path, status);
}

scree_status world_save(const world *source, const char *path) {
    blob encoded;
    TRY(status_about(path, png_encode_grid(source->terrain->density, NULL, &encoded)));
    const scree_status status = file_replace(path, encoded.data, encoded.size);
    free(encoded.data);
    return status;
}

scree_status world_snapshot(const world *source, world *out) {
    *out = *source;
    out->terrain = NULL;
    return terrain_snapshot(source->terrain, &out->terrain);
}

void world_release(world *released) {
    terrain_destroy(released->terrain);
    *released = (world){0};
}
