/* backdrops.h: the backdrops that one renderer holds, and which of them suits a view. */
#ifndef SCREE_BACKDROPS_H
#define SCREE_BACKDROPS_H

#include "render/backdrop.h"

/* Zero-initialise. */
typedef struct backdrops {
    backdrop only;
} backdrops;

/* Gives a backdrop that is placed for this view. It stays valid until the next call. It may bind a
 * texture to the active unit. While `hurried`, a smooth frame rate matters more than an exact
 * picture. */
scree_status backdrops_choose(backdrops *held, const theme *theme, const scree_terrain *terrain,
                              const viewport *view, bool hurried, const backdrop **chosen);

size_t backdrops_texture_bytes(const backdrops *held);
void backdrops_release(backdrops *held);

#endif
