/* world.h: opens and saves a level, as an image or as a world file. */
#ifndef SCREE_WORLD_H
#define SCREE_WORLD_H

#include "terrain/io/import.h"
#include "terrain/io/world_data.h"

#define WORLD_EXTENSION ".scree"

/* Reads an image or a world file, telling them apart by their bytes. The options apply only to an
 * image. */
scree_status world_decode(const uint8_t *data, size_t size, const import_options *options,
                          world *out);

/* Reads a file as `world_decode` does. A failure's message starts with the path. */
scree_status world_open(const char *path, const import_options *options, world *out);

/* Refuses a name that ends in neither .scree nor .png. */
scree_status world_check_name(const char *path);

/* Saves a world file, or only the density if the name ends in .png. The file is replaced
 * atomically, and never with one that `world_open` would refuse. */
scree_status world_save(const world *source, const char *path);

#endif
