/* baked_layers.h: keeps the baked pictures of the layers that were shown most recently.
 *
 * A picture is found by its files and its tint, so a layer that is moved, brought back or met in
 * another world is not decoded again. */
#ifndef SCREE_BAKED_LAYERS_H
#define SCREE_BAKED_LAYERS_H

#include "base/os/worker.h"
#include "base/picture.h"
#include "terrain/layers.h"

/* There is room for all the layers of one world, and as many again. */
enum { BAKED_LAYERS_KEPT = 2 * LAYER_KINDS * LAYERS_MAX };

typedef struct baked_layer {
    uint64_t key;
    uint64_t last_used; /* It is 0 for an empty place. */
    picture image;
    colour mean;
} baked_layer;

/* Zero-initialise. It must not move. */
typedef struct baked_layers {
    baked_layer kept[BAKED_LAYERS_KEPT];
    uint64_t uses;

    /* The picture that is being baked on another thread. */
    worker worker;
    layer source;
    layer_kind kind;
    baked_layer baking;
} baked_layers;

/* Finds a layer's picture, or sets about baking it. Without `wait`, `*found` is NULL until that is
 * done. A picture lasts until BAKED_LAYERS_KEPT others have been asked for. */
scree_status baked_layers_find(baked_layers *baked, const layer *source, layer_kind kind, bool wait,
                               const baked_layer **found);

void baked_layers_release(baked_layers *baked);

#endif
