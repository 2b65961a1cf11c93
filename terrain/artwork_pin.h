/* artwork_pin.h: makes a picture the artwork of a terrain. */
#ifndef SCREE_ARTWORK_PIN_H
#define SCREE_ARTWORK_PIN_H

#include "base/picture.h"
#include "terrain/terrain.h"

/* Stretches a picture of any size over the whole map, in place of any artwork that is there. Call
 * it once the density is written. Only the colours that lie on ground are kept, and they are spread
 * over the air, so that the picture's background leaves no fringe at the outline. */
scree_status artwork_pin(scree_terrain *terrain, const picture *source);

#endif
