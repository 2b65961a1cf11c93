/* world_file.h: the .scree format, which docs/worlds.md describes. */
#ifndef SCREE_WORLD_FILE_H
#define SCREE_WORLD_FILE_H

#include "terrain/io/world_data.h"

/* This is the newest version. A world that needs nothing from it is written as version 1. */
enum { WORLD_FILE_VERSION = 2 };

/* This is more than the largest world can fill, with every layer's art at its limit. */
#define WORLD_FILE_LIMIT ((size_t)3 << 30)

/* The caller releases `out`, even on failure. */
scree_status world_file_decode(const uint8_t *data, size_t size, world *out);

/* Refuses a world that could not be read back. */
scree_status world_file_encode(const world *source, blob *out);

#endif
