/* artwork.h: a picture that is pinned to a terrain's map, and is drawn wherever there is ground.
 *
 * It is held as four grids, so it is undone, copied and coarsened as the channels are. Its colours
 * carry on past the outline of the ground, because only the density says where that is. */
#ifndef SCREE_ARTWORK_H
#define SCREE_ARTWORK_H

#include "terrain/grid.h"

typedef enum artwork_plane {
    ARTWORK_RED,
    ARTWORK_GREEN,
    ARTWORK_BLUE,
    ARTWORK_SHOWS, /* This is 255 where the picture shows, and 0 where the theme's ground does. */
    ARTWORK_PLANES
} artwork_plane;

/* A zeroed struct is the absence of artwork. */
typedef struct artwork {
    grid *planes[ARTWORK_PLANES];
    int detail; /* How many pixels lie along one texel of the terrain. */
} artwork;

static inline bool artwork_is_present(const artwork *art) {
    return art->detail > 0;
}

/* Makes artwork that shows nowhere, for a map of this many texels. */
scree_status artwork_create(int width, int height, int detail, artwork *made);

/* Makes a cheap copy, as `grid_snapshot` does. Artwork that is absent may be copied too. */
scree_status artwork_snapshot(const artwork *source, artwork *made);

void artwork_release(artwork *art);

/* Copy pixels out of the artwork, or into artwork that no terrain holds yet. The planes are
 * interleaved as RGBA. `level`, `area` and `stride` are as for `grid_read_coarse`. */
void artwork_read(const artwork *art, int level, rect area, uint8_t *rgba, ptrdiff_t stride);
scree_status artwork_write(artwork *art, rect area, const uint8_t *rgba, ptrdiff_t stride);

/* Returns the latest stamp on any plane, among the chunks that `area` touches. */
uint64_t artwork_revision(const artwork *art, rect area);

/* These two allow for artwork that is absent. Its hash is 0. */
uint64_t artwork_hash(const artwork *art);
bool artwork_matches(const artwork *a, const artwork *b);

#endif
