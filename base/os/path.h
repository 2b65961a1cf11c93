/* path.h: joins and splits the UTF-8 paths that a player types. */
#ifndef SCREE_PATH_H
#define SCREE_PATH_H

#include "base/os/file.h"

enum { PATH_NAME_MOST_BYTES = 255 }; /* Of one part of a path, on the usual file systems. */

/* Gives the full path that `typed` means in `folder`, which is a full path too. It may be a name, a
 * relative path, a full one, or one that starts with ~/. Each . and .. is worked out. Returns false
 * if the result does not fit. `joined` may be `folder` itself. */
bool path_follow(const char *folder, const char *typed, char joined[FILE_PATH_MAX]);

/* Does the same from the current folder, for a path that is taken as it stands. */
bool path_make_full(const char *path, char full[FILE_PATH_MAX]);

/* Gives the path of something in a folder, whatever its name looks like. */
bool path_join(const char *folder, const char *name, char joined[FILE_PATH_MAX]);

/* Gives the folder that holds a full path. The root holds itself. */
void path_folder_of(const char *path, char folder[FILE_PATH_MAX]);

/* Spells a full path for the player, with ~ for the home folder. */
void path_shorten(const char *path, char shown[FILE_PATH_MAX]);

#endif
