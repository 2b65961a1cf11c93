/* bleed.h: spreads the colours of a picture into its holes, so that filtering finds no fringe. */
#ifndef SCREE_BLEED_H
#define SCREE_BLEED_H

#include "base/picture.h"
#include "base/status.h"

/* On entry, alpha must be 255 where a pixel's colour is known and 0 where it is not. Each unknown
 * pixel gets a colour from known ones near it, and alpha is left undefined. The further it is from
 * them, the larger the flat square that it lies in. Those are aligned with the first pixel. */
scree_status bleed_colours(picture *image);

#endif
