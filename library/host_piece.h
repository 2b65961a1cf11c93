/* host_piece.h: what a host's scree_piece holds. */
#ifndef SCREE_HOST_PIECE_H
#define SCREE_HOST_PIECE_H

#include "terrain/edit/fragment.h"

#include <scree/terrain.h>

struct scree_piece {
    fragment fragment;
    vec centre; /* The point of the fragment, in world units, that a host's poses place. */
};

#endif
