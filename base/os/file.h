/* file.h: the file system. A file is only ever replaced in a way that a failure leaves it whole. */
#ifndef SCREE_FILE_H
#define SCREE_FILE_H

#include "base/status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum { FILE_PATH_MAX = 4096 };

/* The holder frees `data`. */
typedef struct blob {
    uint8_t *data;
    size_t size;
} blob;

scree_status blob_copy(const uint8_t *data, size_t size, blob *out);

/* Messages name the file. A file over `limit_bytes` is refused. */
scree_status file_read(const char *path, size_t limit_bytes, blob *out);

/* Writes a temporary file beside `path`, syncs it and renames it into place. A symbolic link is
 * followed, and an existing file keeps its permissions. Messages name the file. */
scree_status file_replace(const char *path, const uint8_t *data, size_t size);

/* Fails as file_replace would for want of a folder or of permission, and changes nothing. It is for
 * a file that takes long to make. */
scree_status file_check_replaceable(const char *path);

/* These remove the temporary files that were left by a run that was killed in file_replace. That
 * function does so too, in the folder that it writes to. */
void file_remove_temporaries(const char *folder);
void file_remove_temporaries_beside(const char *path);

/* Hashes an ordinary file's contents. It gives 0 if there is no such file, and never otherwise. */
uint64_t file_fingerprint(const char *path);

/* Reads up to `size` bytes from the start of an ordinary file, and returns how many. A pipe, a
 * device and a file that cannot be read all give 0. */
size_t file_read_start(const char *path, uint8_t *bytes, size_t size);

/* Opens a file to be read a piece at a time. The message names the file. */
scree_status file_open_to_read(const char *path, FILE **opened);

/* Empties or creates a file to be written a piece at a time. Returns NULL, and sets errno, on
 * failure. */
FILE *file_open_to_write(const char *path);

bool file_exists(const char *path);

/* Whether it exists and is no folder, pipe or device. */
bool file_is_ordinary(const char *path);

/* Returns false if there is no such file. */
bool file_modified_at(const char *path, struct timespec *when);

/* Whether both files exist, and the first was written after the second. */
bool file_is_newer(const char *path, const char *other);

/* These two return whether they succeeded. Renaming replaces any file that is in the way. */
bool file_rename(const char *from, const char *to);
bool file_remove(const char *path);

/* Names a file that does not exist yet: the stem and the extension, with -2, -3 and so on between
 * them if need be. */
void file_choose_free_name(const char *stem, const char *extension, char path[FILE_PATH_MAX]);

/* Gives the full path with links followed, or `path` itself if there is no such file. */
void file_resolve(const char *path, char resolved[FILE_PATH_MAX]);

/* Returns the part of a path that follows its last separator. */
const char *file_name_of(const char *path);

/* Letter case is ignored, and `extension` includes its dot. */
bool file_has_extension(const char *path, const char *extension);

/* Whether two paths name one existing file. NULL names none. */
bool file_is_same(const char *a, const char *b);

#endif
