/* typed_path.h: works out which file a player means by what they typed into the file browser.
 *
 * The messages of its failures are whole sentences, to be shown as they are. */
#ifndef SCREE_TYPED_PATH_H
#define SCREE_TYPED_PATH_H

#include "base/os/file.h"

/* Gives the full path that the text means in a folder. Spaces round the text do not count. */
scree_status typed_path_follow(const char *folder, const char *typed, char path[FILE_PATH_MAX]);

/* Whether the text is a bare name, and so says nothing of folders. */
bool typed_path_is_name(const char *typed);

/* Adds the extension to that path if only then is there such a file. */
scree_status typed_path_to_open(const char *extension, char path[FILE_PATH_MAX]);

/* Adds the extension to that path if it lacks it, and checks that a file can be written there. */
scree_status typed_path_to_save(const char *typed, const char *extension, char path[FILE_PATH_MAX]);

/* Makes a name that is free in the folder from any text, which may be NULL. It has no extension. */
void typed_path_offer_name(const char *folder, const char *text, const char *extension, char *name,
                           size_t size);

#endif
