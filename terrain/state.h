/* state.h: the part of a terrain that a host can see and send, with a number for each of its grids.
 *
 * That is the channels, the water, the artwork and the materials. The decorations and the course
 * are left out. */
#ifndef SCREE_STATE_H
#define SCREE_STATE_H

#include "terrain/terrain.h"

/* A channel's number is its id. Hosts and their saved bytes use these numbers, so none changes. */
enum {
    STATE_WATER = 63, /* This is no channel, and its texels are not places on the map. */
    STATE_FIRST_PLANE = 64,
    STATE_FIRST_MASK = 128,
    STATE_GRIDS = STATE_FIRST_MASK + LAYERS_MAX
};

/* Returns NULL for any number that the terrain has no grid for. */
grid *state_grid(const scree_terrain *terrain, int number);

/* A channel that is all zeros does not count, so that adding one leaves hashes as they were. */
uint64_t state_hash(const scree_terrain *terrain);

/* As `terrain_restore`, but masks are edited in place if nothing else in the layout differs, so
 * that only the chunks that differ are stamped. */
scree_status state_restore(scree_terrain *terrain, const scree_terrain *snapshot);

#endif
