/* world_files.h: opening and writing worlds on the user's behalf: the `info` and `convert`
 * subcommands, and what the game shares with them. */
#ifndef SCREE_WORLD_FILES_H
#define SCREE_WORLD_FILES_H

#include "app/cli/options.h"
#include "terrain/io/world.h"

/* Reads the file at `path`, or the built-in level if that is NULL. For an image file it says which
 * rule was used. */
scree_status world_files_open(const char *path, const import_options *options, world *out);

/* Refuses to overwrite the image that the world came from, which is at `opened_from`. */
scree_status world_files_write(const world *source, const char *opened_from, const char *path);

scree_status files_info(const options *options);
scree_status files_convert(const options *options);

#endif
