/* loose_file.h: reads and writes which of a world's materials are loose, and at what angles. */
#ifndef SCREE_LOOSE_FILE_H
#define SCREE_LOOSE_FILE_H

#include "terrain/io/document.h"
#include "terrain/layers.h"

/* `object` is the part of the manifest that holds the additions of version 2. The materials must
 * have been read already. Nothing is written for a world in which none is loose. */
void loose_file_read(doc_node object, layer_stack *materials);
scree_status loose_file_write(const layout *source, json_t *object);

#endif
