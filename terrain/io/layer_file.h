/* layer_file.h: reads and writes the materials and decorations in a world file. */
#ifndef SCREE_LAYER_FILE_H
#define SCREE_LAYER_FILE_H

#include "terrain/io/archive.h"
#include "terrain/io/document.h"
#include "terrain/terrain.h"

enum {
    LAYER_ART_MAX_SIDE = 4096,
    LAYER_FILE_MAX_PARTS = LAYER_KINDS * LAYERS_MAX * (1 + ART_MAPS)
};
#define LAYER_ART_LIMIT ((size_t)32 << 20)

/* Makes an art file from the bytes of an image, after checking that they decode. The bytes are
 * kept, unless the image must be turned upright or is in a format that the first release cannot
 * read. Then it becomes a PNG. */
scree_status layer_art_from_bytes(const uint8_t *bytes, size_t size, art_file **made);

/* The readers accept a NULL zip, and then check only what the manifest says. */

/* Unpacks the file that `node` names, which is to hold this many pixels, and says whether it
 * did. */
bool layer_file_read_picture(archive *zip, doc_node node, size_t pixels, blob *out);

/* Reads the PNG that `node` names into one of a terrain's grids. */
void layer_file_read_grid(archive *zip, doc_node node, scree_terrain *terrain, grid *target);

/* Adds the manifest's layers to a terrain that has none. */
void layer_file_read(archive *zip, doc_node root, scree_terrain *terrain);

/* Adds the layers to the manifest `root`, and appends their masks and art to `parts`. The caller
 * frees the parts' contents, even on failure. */
scree_status layer_file_write(const layout *source, json_t *root, archive_part *parts, int *count);

#endif
