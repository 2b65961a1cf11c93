/* file.h: reads whole files, and replaces files so that a failure leaves the old one whole. */
#ifndef SCREE_FILE_H
#define SCREE_FILE_H

#include "base/status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

/* What follows the last slash. */
const char *file_name_of(const char *path);

/* In any letter case; `extension` includes its dot. */
bool file_has_extension(const char *path, const char *extension);

/* Whether two paths name one existing file. NULL names none. */
bool file_is_same(const char *a, const char *b);

#endif
