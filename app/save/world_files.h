/* world_files.h: opens and writes worlds on the user's behalf, for the game and the subcommands. */
#ifndef SCREE_WORLD_FILES_H
#define SCREE_WORLD_FILES_H

#include "app/game/built_in_levels.h"

/* Reads the file at `path`, or the built-in level if that is NULL. For an image it says on standard
 * error which rule was used. */
scree_status world_files_open(const char *path, const import_options *options, world *out);

/* Does the same, unless `level` is not NULL. That is then built instead. */
scree_status world_files_open_either(const built_in_level *level, const char *path,
                                     const import_options *options, world *out);

/* Refuses to overwrite the image that the world came from, which is at `opened_from`. */
scree_status world_files_write(const world *source, const char *opened_from, const char *path);

#endif
