/* path_syntax.h: how this system spells a path. */
#ifndef SCREE_PATH_SYNTAX_H
#define SCREE_PATH_SYNTAX_H

#include <stddef.h>

/* Any of these parts a folder from what is in it. The first is the one to write. */
extern const char PATH_SEPARATORS[];

/* This environment variable names the user's home folder. */
extern const char PATH_HOME_VARIABLE[];

/* Counts the bytes at the start of a path that name a drive, such as C: or \\server\share. */
size_t path_drive_length(const char *path);

#endif
