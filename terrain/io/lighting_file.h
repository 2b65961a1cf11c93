/* lighting_file.h: the part of a world file that is for light: the lamps, and whether artwork is
 * dark underground. */
#ifndef SCREE_LIGHTING_FILE_H
#define SCREE_LIGHTING_FILE_H

#include "terrain/io/document.h"
#include "terrain/terrain.h"

/* Reads the keys "lamps" and "darkness" of an object. Faults are recorded in the document. */
void lighting_file_read(doc_node object, scree_terrain *terrain);

/* Sets those keys in `object`, but leaves out any that has its usual value. */
scree_status lighting_file_write(const layout *source, json_t *object);

#endif
