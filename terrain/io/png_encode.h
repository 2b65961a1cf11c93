/* png_encode.h: makes PNG files of grids and pictures. Free the blob's `data` when done. */
#ifndef SCREE_PNG_ENCODE_H
#define SCREE_PNG_ENCODE_H

#include "base/os/file.h"
#include "base/picture.h"
#include "terrain/artwork.h"

/* Encodes a grid as 8-bit grey, top row first. `mark` is the text for the IMAGE_MARK_KEYWORD chunk,
 * or NULL for none. */
scree_status png_encode_grid(const grid *source, const char *mark, blob *out);

/* Encodes the four planes as RGBA. */
scree_status png_encode_artwork(const artwork *source, blob *out);

scree_status png_encode_picture(const picture *source, bool with_alpha, blob *out);

/* Saves a picture without its alpha. The file is replaced atomically. */
scree_status png_save_picture(const picture *source, const char *path);

#endif
