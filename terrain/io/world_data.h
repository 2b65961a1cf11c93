/* world_data.h: everything that is kept about a level, as it is held in memory. */
#ifndef SCREE_WORLD_DATA_H
#define SCREE_WORLD_DATA_H

#include "base/os/file.h"
#include "terrain/io/ghost.h"
#include "terrain/io/ground_rule.h"
#include "terrain/terrain.h"

typedef struct world {
    scree_terrain *terrain; /* Owned. */

    char rule[RULE_NAME_SIZE]; /* That read its image; empty if it came from a world file. */
    struct json_t *manifest;   /* As it was read, so that keys added by other tools are kept. */
    ghost *best;               /* Its best run, or NULL. */
} world;

/* A PNG with the mark that makes it reopen as it is. */
scree_status world_encode_density(const world *source, blob *out);

/* A copy on the terms of `grid_snapshot`. */
scree_status world_snapshot(const world *source, world *out);

void world_release(world *world);

static inline bool world_is_from_image(const world *world) {
    return world->rule[0] != '\0';
}

#endif
