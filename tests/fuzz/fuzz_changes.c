/* Feeds bytes to the reader of a terrain's changes. Each input is given its true checksum, which
 * would otherwise turn nearly every mutation away. The seeds are for a map of 70 by 40 texels. */
#include "terrain/changes.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 70, HEIGHT = 40 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void insist(bool condition) {
    if (!condition) {
        abort();
    }
}

/* Makes a terrain with something in every kind of grid, for the changes to replace. */
static scree_terrain *make_terrain(void) {
    scree_terrain *terrain;
    artwork art;
    layout laid = {.stacks[LAYER_MATERIAL] = {{layer_plain_material(0)}, 1}};
    insist(!terrain_create(WIDTH, HEIGHT, 4, &terrain).code);
    insist(!terrain_create_mask(terrain, 1, &laid.stacks[LAYER_MATERIAL].items[0].mask).code);
    insist(!terrain_set_layout(terrain, &laid).code);
    insist(!artwork_create(WIDTH, HEIGHT, 2, &art).code);
    terrain_set_artwork(terrain, &art);
    for (int number = 0; number < STATE_GRIDS; number++) {
        grid *each = state_grid(terrain, number);
        insist(!each ||
               !terrain_write(terrain, each, (rect){31, 3, 33, 4}, (uint8_t[]){9, 200}, 2).code);
    }
    return terrain;
}

/* Whatever was applied must reach a terrain that was equal before. */
static void pass_on(const scree_terrain *terrain, uint64_t since) {
    scree_terrain *follower = make_terrain();
    byte_list packed;
    insist(!changes_pack(terrain, since, &packed).code);
    insist(!changes_apply(follower, packed.items, (size_t)packed.count).code);
    insist(state_hash(follower) == state_hash(terrain));
    free(packed.items);
    terrain_destroy(follower);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *copy = size ? malloc(size) : NULL;
    if (!copy) {
        return 0;
    }
    memcpy(copy, data, size);
    if (size >= CHANGES_CHECKSUM_SIZE) {
        const size_t body = size - CHANGES_CHECKSUM_SIZE;
        const uint64_t checksum = changes_checksum(copy, body);
        for (size_t i = 0; i < CHANGES_CHECKSUM_SIZE; i++) {
            copy[body + i] = (uint8_t)(checksum >> 8 * i);
        }
    }
    scree_terrain *terrain = make_terrain();
    const uint64_t clock = terrain->clock, hash = state_hash(terrain);
    const scree_status status = changes_apply(terrain, copy, size);
    if (status.code) {
        insist(status.code == SCREE_BAD_DATA && *status.message);
        insist(terrain->clock == clock && state_hash(terrain) == hash);
    } else {
        pass_on(terrain, size % 2 ? clock : 0);
    }
    terrain_destroy(terrain);
    free(copy);
    return 0;
}
