/* ink.h: the `ink` rule, which finds the marks on a sheet of paper however it is lit.
 *
 * The paper's brightness is estimated block by block, and each pixel is judged by how much darker
 * it is than the paper around it. */
#ifndef SCREE_INK_H
#define SCREE_INK_H

#include "terrain/io/image.h"

/* Writes one byte of density for each pixel of `area`, into texels that cover the whole image. */
void ink_measure(const image *source, rect area, uint8_t *texels);

/* Whether an image is light, with one pale hue nearly all over. */
bool ink_is_on_paper(const image *source);

#endif
