/* mipmaps.h: uploads a picture with its smaller copies.
 *
 * They are averaged here, because a software renderer takes far longer to compile shaders for it.
 */
#ifndef SCREE_MIPMAPS_H
#define SCREE_MIPMAPS_H

#include "render/gl.h"

enum { MIPMAPS_NO_SLICE = -1 };

/* Into the bound 2D texture, or into one slice of the bound array, which has its levels already.
 * With no memory for the copies, only the picture is uploaded. */
void mipmaps_upload(int slice, int width, int height, const uint8_t *rgba);

#endif
