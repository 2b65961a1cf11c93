/* resize.h: stretches a picture to another size. */
#ifndef SCREE_RESIZE_H
#define SCREE_RESIZE_H

#include "base/picture.h"
#include "base/status.h"

#include <stdbool.h>

/* If `tiles` is set, opposite edges are taken to meet. The caller frees the new picture, whose
 * `rgba` is NULL after a failure. */
scree_status resize_picture(const picture *image, int width, int height, bool tiles, picture *out);

#endif
