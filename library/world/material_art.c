#include "library/world/material_art.h"

#include "render/io/layer_picture.h"
#include "terrain/io/png_encode.h"

#include <stdlib.h>

enum { FINISHED_BYTES = MATERIAL_SIDE * MATERIAL_SIDE * 4, NO_TINT = 0xFFFFFF };

static bool is_blank(const uint8_t *rgba) {
    uint8_t any = 0;
    for (int i = 0; i < FINISHED_BYTES; i++) {
        any |= rgba[i];
    }
    return !any;
}

scree_status material_art_decode(layer_stack *materials) {
    for (layer *each = materials->items; each < materials->items + materials->count; each++) {
        picture finished;
        TRY(layer_picture_load(each, LAYER_MATERIAL, MATERIAL_SIDE, &finished));
        const bool shows = !is_blank(finished.rgba);
        each->pixels = shows ? art_file_create(finished.rgba, FINISHED_BYTES) : NULL;
        free(finished.rgba);
        if (shows && !each->pixels) {
            return status_no_memory();
        }
    }
    return status_ok();
}

scree_status material_art_encode(layer_stack *materials) {
    for (layer *each = materials->items; each < materials->items + materials->count; each++) {
        if (each->art[ART_DIFFUSE]) {
            continue;
        }
        /* A world file must have a picture for every material, so one that is not drawn gets a
         * clear pixel. */
        uint8_t clear[4] = {0};
        const picture finished = each->pixels
                                     ? (picture){MATERIAL_SIDE, MATERIAL_SIDE, each->pixels->bytes}
                                     : (picture){1, 1, clear};
        blob png;
        TRY(png_encode_picture(&finished, true, &png));
        each->art[ART_DIFFUSE] = art_file_create(png.data, png.size);
        each->tint = NO_TINT;
        free(png.data);
        if (!each->art[ART_DIFFUSE]) {
            return status_no_memory();
        }
    }
    return status_ok();
}
