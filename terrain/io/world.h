/* world.h: everything that is kept about a level, and the files that it is kept in. */
#ifndef SCREE_WORLD_H
#define SCREE_WORLD_H

#include "base/os/file.h"
#include "terrain/io/ghost.h"
#include "terrain/io/import.h"

#define WORLD_EXTENSION ".scree"

typedef struct world {
    scree_terrain *terrain; /* Owned. */

    char rule[RULE_NAME_SIZE]; /* That read its image; empty if it came from a world file. */
    struct json_t *manifest;   /* As it was read, so that keys added by other tools are kept. */
    ghost *best;               /* Its best run, or NULL. */
} world;

/* An image or a world file, told apart by content. The options apply to an image. */
scree_status world_decode(const uint8_t *data, size_t size, const import_options *options,
                          world *out);

/* Messages name the file. */
scree_status world_open(const char *path, const import_options *options, world *out);

/* Refuses a name that ends in neither .scree nor .png. */
scree_status world_check_name(const char *path);

/* Atomically: just the density if the name ends in .png, and otherwise a world file. */
scree_status world_save(const world *source, const char *path);

/* A PNG with the mark that makes it reopen as it is. */
scree_status world_encode_density(const world *source, blob *out);

/* A copy on the terms of `grid_snapshot`. */
scree_status world_snapshot(const world *source, world *out);

void world_release(world *world);

static inline bool world_is_from_image(const world *world) {
    return world->rule[0] != '\0';
}

#endif
