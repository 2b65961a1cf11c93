/* host_piece.h: what a host's scree_piece holds. */
#ifndef SCREE_HOST_PIECE_H
#define SCREE_HOST_PIECE_H

#include "base/array.h"
#include "terrain/edit/fragment.h"

#include <scree/piece.h>

struct scree_piece {
    fragment fragment;
    vec centre; /* The point of the fragment, in world units, that a host's poses place. */
    scree_piece_info info; /* This and the parts are in the host's units. */
    ARRAY(scree_polygon) parts;
};

/* Checks a host's pose for a piece, and gives the pose of its fragment's corner in the terrain. */
scree_status host_piece_place(const scree_piece *piece, const scree_terrain *terrain,
                              scree_pose where, pose *corner);

#endif
