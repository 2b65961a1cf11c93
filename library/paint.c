/* paint.c: implements scree/paint.h. */
#include "library/arguments.h"
#include "render/resize.h"
#include "terrain/artwork_pin.h"

#include <assert.h>
#include <scree/paint.h>
#include <stdlib.h>

#define FIRST_MATERIAL_DEF SIZE_THROUGH(scree_material_def, detail)
enum { PICTURE_MOST_SIDE = 4096 };
static_assert((int)SCREE_MOST_MATERIALS == (int)LAYERS_MAX, "the header must state the limit");

scree_status scree_terrain_set_artwork(scree_terrain *terrain, scree_image image) {
    NEED(terrain);
    if (!image.rgba) {
        if (artwork_is_present(&terrain->artwork)) {
            terrain_set_artwork(terrain, &(artwork){0});
        }
        return status_ok();
    }
    TRY(argument_check_image("the picture", image, TERRAIN_MAX_SIDE));
    TRY(status_about("the picture", terrain_check_size(image.width, image.height)));
    const picture source = argument_picture(image);
    return artwork_pin(terrain, &source);
}

static scree_status take_picture(scree_image image, art_file **pixels) {
    TRY(argument_check_image("the picture", image, PICTURE_MOST_SIDE));
    const picture source = argument_picture(image);
    picture square;
    TRY(resize_picture(&source, MATERIAL_SIDE, MATERIAL_SIDE, true, &square));
    *pixels = art_file_create(square.rgba, (size_t)MATERIAL_SIDE * MATERIAL_SIDE * 4);
    free(square.rgba);
    return *pixels ? status_ok() : status_no_memory();
}

scree_status scree_terrain_add_material(scree_terrain *terrain, const scree_material_def *def,
                                        int *material) {
    NEED(terrain);
    NEED(def);
    NEED(material);
    scree_material_def whole = scree_material_def_default();
    TRY(argument_adopt("scree_material_def", def, FIRST_MATERIAL_DEF, &whole, sizeof whole));
    TRY(argument_check_number("friction", whole.friction, 0, LAYER_MOST_FRICTION));
    if (whole.repose != 0) {
        TRY(argument_check_number("repose", whole.repose, LAYER_LEAST_REPOSE, LAYER_MOST_REPOSE));
    }
    const int index = terrain->layout.stacks[LAYER_MATERIAL].count;
    if (index == LAYERS_MAX) {
        return status_fail(SCREE_TOO_LARGE, "a terrain can have only %d materials", LAYERS_MAX);
    }
    layer added = layer_plain_material(index);
    added.detail = whole.detail;
    added.friction = whole.friction;
    added.bedrock = whole.bedrock;
    added.repose = whole.repose;
    scree_status status = terrain_create_mask(terrain, added.detail, &added.mask);
    if (!status.code && whole.picture.rgba) {
        status = take_picture(whole.picture, &added.pixels);
    }
    if (status.code) {
        layer_release(&added);
        return status;
    }
    layout changed = layout_retain(&terrain->layout);
    changed.stacks[LAYER_MATERIAL].items[changed.stacks[LAYER_MATERIAL].count++] = added;
    *material = index;
    return terrain_set_layout(terrain, &changed);
}

scree_status scree_terrain_material_at(const scree_terrain *terrain, scree_vec point,
                                       scree_surface *result) {
    NEED(terrain);
    NEED(result);
    vec at;
    TRY(argument_point(&terrain->units, "the point", point, &at));
    const surface found = terrain_surface_at(terrain, at);
    *result = (scree_surface){found.top, found.bedrock, found.friction};
    return status_ok();
}
