/* water_file.h: keeps a terrain's water, exactly as it is, in a part of a world file. */
#ifndef SCREE_WATER_FILE_H
#define SCREE_WATER_FILE_H

#include "terrain/io/archive.h"
#include "terrain/io/document.h"
#include "terrain/terrain.h"

/* `name` may be absent. If `zip` is NULL, the part that it names is not read. */
void water_file_read(archive *zip, doc_node name, scree_terrain *terrain);

/* Adds the key "water" to `parent`, and one part, unless the terrain is dry. */
scree_status water_file_write(const scree_terrain *terrain, json_t *parent, archive_part *parts,
                              int *count);

#endif
