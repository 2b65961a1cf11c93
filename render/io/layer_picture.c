#include "render/io/layer_picture.h"

#include "render/material_baking.h"
#include "render/resize.h"
#include "terrain/io/image.h"
#include "terrain/io/layer_file.h"

#include <stdlib.h>

static scree_status resize(picture *image, int width, int height, layer_kind kind) {
    if (image->width == width && image->height == height) {
        return status_ok();
    }
    picture sized;
    const scree_status status =
        resize_picture(image, width, height, kind == LAYER_MATERIAL, &sized);
    free(image->rgba);
    *image = sized;
    return status;
}

static scree_status decode_maps(const layer *source, layer_kind kind, int side,
                                picture maps[ART_MAPS]) {
    int width = side;
    int height = side;
    for (int map = 0; map < ART_MAPS; map++) {
        const art_file *file = source->art[map];
        if (!file) {
            continue;
        }
        TRY(image_decode_unturned(file->bytes, file->size, LAYER_ART_MAX_SIDE, &maps[map]));
        if (map == ART_DIFFUSE && kind == LAYER_DECORATION) {
            const int longest = max_int(side, max_int(maps[map].width, maps[map].height));
            width = max_int(1, maps[map].width * side / longest);
            height = max_int(1, maps[map].height * side / longest);
        }
        TRY(resize(&maps[map], width, height, kind));
    }
    return status_ok();
}

scree_status layer_picture_load(const layer *source, layer_kind kind, int side, picture *out) {
    picture maps[ART_MAPS] = {{0}};
    const scree_status status = decode_maps(source, kind, side, maps);
    *out = (picture){0};
    if (!status.code) {
        material_bake(&maps[ART_DIFFUSE], &maps[ART_NORMAL], &maps[ART_SPECULAR],
                      colour_hex(source->tint, 1));
        *out = maps[ART_DIFFUSE];
        maps[ART_DIFFUSE].rgba = NULL;
    }
    for (int map = 0; map < ART_MAPS; map++) {
        free(maps[map].rgba);
    }
    return status_about(source->name, status);
}
