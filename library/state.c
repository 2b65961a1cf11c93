/* state.c: implements scree/state.h, but for the channels, which terrain.c reads and writes. */
#include "library/arguments.h"
#include "terrain/changes.h"

#include <inttypes.h>
#include <scree/state.h>
#include <stdlib.h>

scree_status scree_terrain_snapshot(const scree_terrain *terrain, scree_terrain **made) {
    NEED(made);
    *made = NULL;
    NEED(terrain);
    return terrain_snapshot(terrain, made);
}

scree_status scree_terrain_restore(scree_terrain *terrain, const scree_terrain *snapshot) {
    NEED(terrain);
    NEED(snapshot);
    const grid *ours = terrain->density, *theirs = snapshot->density;
    if (ours->width != theirs->width || ours->height != theirs->height) {
        return status_fail(SCREE_BAD_ARGUMENT, "the snapshot is %dx%d texels, but the map is %dx%d",
                           theirs->width, theirs->height, ours->width, ours->height);
    }
    /* The lamps and the course are held in world units, so they would land in the wrong places. */
    if (terrain->texel_size != snapshot->texel_size) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "the snapshot's world_texel_size is %g, but the terrain's is %g",
                           snapshot->texel_size, terrain->texel_size);
    }
    return state_restore(terrain, snapshot);
}

scree_status scree_terrain_hash(const scree_terrain *terrain, uint64_t *hash) {
    NEED(terrain);
    NEED(hash);
    *hash = state_hash(terrain);
    return status_ok();
}

void scree_bytes_free(scree_bytes *bytes) {
    if (bytes) {
        free(bytes->data);
        *bytes = (scree_bytes){0};
    }
}

scree_status scree_terrain_changes(const scree_terrain *terrain, uint64_t since,
                                   scree_bytes *changes) {
    NEED(changes);
    *changes = (scree_bytes){0};
    NEED(terrain);
    if (since > terrain->clock) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "since is %" PRIu64 ", but this terrain's revision is only %" PRIu64,
                           since, terrain->clock);
    }
    byte_list packed;
    const scree_status status = changes_pack(terrain, since, &packed);
    *changes = (scree_bytes){packed.items, (size_t)packed.count};
    if (status.code) {
        scree_bytes_free(changes);
    }
    return status;
}

scree_status scree_terrain_apply(scree_terrain *terrain, const uint8_t *changes, size_t size) {
    NEED(terrain);
    if (size > 0) {
        NEED(changes);
    }
    return changes_apply(terrain, changes, size);
}
