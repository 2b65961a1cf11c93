#include "terrain/state.h"

#include "base/random.h"

grid *state_grid(const scree_terrain *terrain, int number) {
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    if (number >= STATE_FIRST_MASK) {
        const int index = number - STATE_FIRST_MASK;
        return index < materials->count ? materials->items[index].mask : NULL;
    }
    if (number >= STATE_FIRST_PLANE) {
        const int plane = number - STATE_FIRST_PLANE;
        return plane < ARTWORK_PLANES ? terrain->artwork.planes[plane] : NULL;
    }
    if (number == STATE_WATER) {
        return terrain->water;
    }
    return number >= 0 && number < CHANNEL_COUNT ? terrain->grids[number] : NULL;
}

uint64_t state_hash(const scree_terrain *terrain) {
    uint64_t hash = hash_point(0, terrain->density->width, terrain->density->height);
    for (int number = 0; number < STATE_GRIDS; number++) {
        const grid *each = state_grid(terrain, number);
        if (each && (number >= STATE_FIRST_PLANE || !grid_is_blank(each))) {
            hash = hash_mix(hash_mix(hash, (uint64_t)number), grid_hash(each));
        }
    }
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    for (int i = 0; i < materials->count; i++) {
        const layer *each = &materials->items[i];
        hash = hash_mix(hash_double(hash, each->friction), each->bedrock);
        hash = layer_is_loose(each) ? hash_double(hash, each->repose) : hash;
        hash = hash_mix(hash, each->pixels ? each->pixels->hash : 0);
    }
    return hash;
}

scree_status state_restore(scree_terrain *terrain, const scree_terrain *snapshot) {
    if (layout_hash(&terrain->layout) == layout_hash(&snapshot->layout)) {
        for (int number = STATE_FIRST_MASK; state_grid(terrain, number); number++) {
            TRY(terrain_restore_grid(terrain, state_grid(terrain, number),
                                     state_grid(snapshot, number)));
        }
    }
    return terrain_restore(terrain, snapshot);
}
