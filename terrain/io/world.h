/* world.h: opens and saves a level, as an image or as a world file. */
#ifndef SCREE_WORLD_H
#define SCREE_WORLD_H

#include "terrain/io/import.h"
#include "terrain/io/world_data.h"

#define WORLD_EXTENSION ".scree"

/* An image or a world file, told apart by content. The options apply to an image. */
scree_status world_decode(const uint8_t *data, size_t size, const import_options *options,
                          world *out);

/* Messages name the file. */
scree_status world_open(const char *path, const import_options *options, world *out);

/* Refuses a name that ends in neither .scree nor .png. */
scree_status world_check_name(const char *path);

/* Atomically: just the density if the name ends in .png, and otherwise a world file. */
scree_status world_save(const world *source, const char *path);

#endif
