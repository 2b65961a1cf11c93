/* archive.h: a zip file in memory. Nothing is ever extracted to disk. */
#ifndef SCREE_ARCHIVE_H
#define SCREE_ARCHIVE_H

#include "base/os/file.h"

typedef struct archive archive;

bool archive_is_zip(const uint8_t *data, size_t size);

/* Borrows the data. Parts are then named relative to the folder that holds `anchor`, so an archive
 * that someone made by zipping a whole folder opens too. */
scree_status archive_open(const uint8_t *data, size_t size, const char *anchor, archive **made);
void archive_close(archive *archive);

/* Checks the part's CRC, and refuses one that unpacks to over `limit_bytes`. */
scree_status archive_read(archive *archive, const char *name, size_t limit_bytes, blob *out);

typedef struct archive_part {
    char name[64];
    blob contents;
} archive_part;

/* The same parts always give the same bytes. */
scree_status archive_pack(const archive_part *parts, int count, blob *out);

#endif
