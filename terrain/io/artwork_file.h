/* artwork_file.h: reads and writes the artwork in a world file. */
#ifndef SCREE_ARTWORK_FILE_H
#define SCREE_ARTWORK_FILE_H

#include "terrain/io/archive.h"
#include "terrain/io/document.h"
#include "terrain/terrain.h"

/* Gives a terrain the artwork that `node` describes, if that is present. With a NULL zip it checks
 * only what the manifest says. */
void artwork_file_read(archive *zip, doc_node node, scree_terrain *terrain);

/* If there is artwork, adds it to the object `parent` and appends its picture to `parts`. */
scree_status artwork_file_write(const artwork *art, json_t *parent, archive_part *parts,
                                int *count);

#endif
