/* world.h: everything that is kept about a level, and the files that it is kept in. */
#ifndef SCREE_WORLD_H
#define SCREE_WORLD_H

#include "terrain/io/file.h"
#include "terrain/terrain.h"

typedef struct world {
    scree_terrain *terrain; /* Owned. */
} world;

/* Reads a grey density image. */
scree_status world_decode(const uint8_t *data, size_t size, world *out);

/* Messages name the file. */
scree_status world_open(const char *path, world *out);

/* Writes the density as a PNG, atomically. Messages name the file. */
scree_status world_save(const world *source, const char *path);

/* A copy on the terms of `grid_snapshot`. */
scree_status world_snapshot(const world *source, world *out);

void world_release(world *world);

#endif
