/* archive.h: a zip file in memory. Nothing is ever extracted to disk. */
#ifndef SCREE_ARCHIVE_H
#define SCREE_ARCHIVE_H

#include "base/os/file.h"

typedef struct archive archive;

bool archive_is_zip(const uint8_t *data, size_t size);

/* Opens a zip, and borrows the data. Parts are then named relative to the folder that holds the
 * file called `anchor`, so an archive that someone made by zipping a whole folder opens too.
 * `anchor` must be in lower case. */
scree_status archive_open(const uint8_t *data, size_t size, const char *anchor, archive **made);
void archive_close(archive *archive);

/* Unpacks one part and checks its CRC. If no member has exactly this name, one that differs only in
 * letter case, backslashes or "./" is taken, and two such are refused as ambiguous. A part that
 * would be over `limit_bytes` is refused. The caller frees `out->data`. */
scree_status archive_read(archive *archive, const char *name, size_t limit_bytes, blob *out);

typedef struct archive_part {
    char name[64];
    blob contents;
} archive_part;

/* Makes a zip. It holds no timestamps, so the same parts always give the same bytes. */
scree_status archive_pack(const archive_part *parts, int count, blob *out);

#endif
