#include "app/view/baked_layers.h"

#include "base/random.h"
#include "render/io/layer_picture.h"

#include <stdlib.h>
#include <string.h>

enum { SPRITE_SIDE = 256 };

static colour mean_of(const picture *image) {
    double sums[3] = {0};
    const int count = image->width * image->height;
    for (int i = 0; i < count; i++) {
        for (int c = 0; c < 3; c++) {
            sums[c] += image->rgba[i * 4 + c] / (255.0 * count);
        }
    }
    return (colour){(float)sums[0], (float)sums[1], (float)sums[2], 1};
}

static scree_status bake(void *context) {
    baked_layers *baked = context;
    const int side = baked->kind == LAYER_MATERIAL ? MATERIAL_SIDE : SPRITE_SIDE;
    TRY(layer_picture_load(&baked->source, baked->kind, side, &baked->baking.image));
    baked->baking.mean = mean_of(&baked->baking.image);
    return status_ok();
}

static scree_status start(baked_layers *baked, const layer *source, layer_kind kind, uint64_t key) {
    /* The layer may be removed meanwhile, so the job has its own hold on the files. */
    layer_release(&baked->source);
    baked->source = *source;
    baked->source.mask = NULL;
    for (int map = 0; map < ART_MAPS; map++) {
        if (source->art[map]) {
            source->art[map]->references++;
        }
    }
    baked->kind = kind;
    baked->baking = (baked_layer){.key = key};
    return worker_start(&baked->worker, bake, baked);
}

static scree_status collect(baked_layers *baked, bool wait) {
    if (!worker_finish(&baked->worker, wait)) {
        return status_ok();
    }
    layer_release(&baked->source);
    TRY(baked->worker.status);
    baked_layer *oldest = baked->kept;
    for (int i = 1; i < BAKED_LAYERS_KEPT; i++) {
        oldest = baked->kept[i].last_used < oldest->last_used ? &baked->kept[i] : oldest;
    }
    free(oldest->image.rgba);
    *oldest = baked->baking;
    oldest->last_used = ++baked->uses;
    baked->baking = (baked_layer){0};
    return status_ok();
}

static const baked_layer *look_up(baked_layers *baked, uint64_t key) {
    for (int i = 0; i < BAKED_LAYERS_KEPT; i++) {
        if (baked->kept[i].last_used && baked->kept[i].key == key) {
            baked->kept[i].last_used = ++baked->uses;
            return &baked->kept[i];
        }
    }
    return NULL;
}

scree_status baked_layers_find(baked_layers *baked, const layer *source, layer_kind kind, bool wait,
                               const baked_layer **found) {
    const uint64_t key = hash_mix(layer_picture_hash(source), kind);
    TRY(collect(baked, wait));
    *found = look_up(baked, key);
    if (!*found && !baked->worker.busy) {
        TRY(start(baked, source, kind, key));
        if (wait) {
            TRY(collect(baked, true));
            *found = look_up(baked, key);
        }
    }
    return status_ok();
}

void baked_layers_release(baked_layers *baked) {
    worker_finish(&baked->worker, true);
    layer_release(&baked->source);
    free(baked->baking.image.rgba);
    for (int i = 0; i < BAKED_LAYERS_KEPT; i++) {
        free(baked->kept[i].image.rgba);
    }
    memset(baked, 0, sizeof *baked);
}
