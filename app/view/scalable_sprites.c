#include "app/view/scalable_sprites.h"

#include "base/array.h"
#include "data/built_in.h"
#include "render/resize.h"
#include "render/sprites/atlas.h"

#include <stdlib.h>

static const char *const files[SCALABLE_COUNT] = {
    [SCALABLE_BURST] = "scalable/burst.webp",   [SCALABLE_FIREBALL] = "scalable/fireball.webp",
    [SCALABLE_SMOKE] = "scalable/smoke.webp",   [SCALABLE_BEAM] = "scalable/beam.webp",
    [SCALABLE_MARKER] = "scalable/marker.webp",
};

static scree_status decode(picture *pictures) {
    for (int i = 0; i < SCALABLE_COUNT; i++) {
        TRY(built_in_load_picture(files[i], &pictures[i]));
    }
    for (int i = SCALABLE_COUNT; i < SCALABLE_SIZES * SCALABLE_COUNT; i++) {
        const picture *larger = &pictures[i - SCALABLE_COUNT];
        TRY(resize_picture(larger, larger->width / 2, larger->height / 2, false, &pictures[i]));
    }
    return status_ok();
}

scree_status scalable_sprites_pack(scalable_sprites *out, picture *sheet) {
    picture pictures[COUNT_OF(out->of)] = {{0}};
    scree_status status = decode(pictures);
    status = status.code ? status : atlas_pack(pictures, COUNT_OF(pictures), out->of, sheet);
    for (int i = 0; i < SCALABLE_COUNT; i++) {
        out->widths[i] = pictures[i].width;
    }
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        free(pictures[i].rgba);
    }
    return status;
}

region scalable_sprites_pick(const scalable_sprites *sprites, scalable_sprite which,
                             double pixels) {
    int size = 0;
    while (size + 1 < SCALABLE_SIZES && sprites->widths[which] >> (size + 1) >= pixels) {
        size++;
    }
    return sprites->of[size * SCALABLE_COUNT + which];
}
