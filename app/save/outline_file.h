/* outline_file.h: writes a world's outline as closed polygons with holes, in SVG or JSON. */
#ifndef SCREE_OUTLINE_FILE_H
#define SCREE_OUTLINE_FILE_H

#include "terrain/terrain.h"

/* Whether a name ends in .svg or .json. */
bool outline_file_is_named(const char *path);

/* The name's ending chooses the format. The file is replaced atomically, and only if it is an
 * outline that Scree wrote. */
scree_status outline_file_write(const scree_terrain *terrain, const char *path);

#endif
