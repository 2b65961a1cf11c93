/* scree/piece.h: ground that an edit has cut loose, as a rigid body for any physics engine.
 *
 * Take a snapshot, edit the terrain, and then take out the pieces. Make a body of each, draw it
 * with scree_renderer_draw_piece, and lay it back when it comes to rest.
 *
 * Ground is held up by bedrock, by an edge of the map that is not open, and by being too large to
 * fall. When an island that already floated is cut, a chip off it falls, but a quarter or more of
 * it does not.
 *
 * A piece keeps its own copy of its ground, so it may outlive its terrain. */
#ifndef SCREE_PUBLIC_PIECE_H
#define SCREE_PUBLIC_PIECE_H

#include <scree/terrain.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct scree_piece_def {
    size_t size;
    const scree_terrain *before; /* A snapshot of the terrain from before the edits. */
    int least_texels; /* Loose ground with fewer texels than this is removed, and makes no piece. */
    /* Ground with more texels than this, or with a longer side, stays where it is. They may be up
     * to 262,144 and 1,024. */
    int most_texels, most_side;
    double density; /* The mass of one square unit. */
} scree_piece_def;

static inline scree_piece_def scree_piece_def_default(void) {
    const scree_piece_def def = {sizeof(scree_piece_def), NULL, 4, 16384, 256, 1};
    return def;
}

/* Takes up to `capacity` loose pieces out of the terrain. Any others stay, for a later call with
 * the same snapshot. You destroy the first `*count` of `pieces`, even if memory ran out. */
SCREE_API scree_status scree_terrain_take_pieces(scree_terrain *terrain, const scree_piece_def *def,
                                                 scree_piece **pieces, int capacity, int *count);

/* Passing NULL does nothing. */
SCREE_API void scree_piece_destroy(scree_piece *piece);

enum { SCREE_POLYGON_MOST_CORNERS = 8 };

/* A convex polygon. Its corners turn from the x axis towards the y axis, so its area is
 * positive. */
typedef struct scree_polygon {
    int count;
    scree_vec corners[SCREE_POLYGON_MOST_CORNERS];
} scree_polygon;

typedef struct scree_piece_info {
    size_t size;
    scree_vec centre;    /* Where its centre of mass lay, at an angle of 0. */
    double mass, moment; /* The moment of inertia is about the centre. */
    /* These are measured from the centre, and last as long as the piece. There is at least one.
     * They follow its outline to about half a texel, but may cover a hole inside it. */
    const scree_polygon *parts;
    int part_count;
} scree_piece_info;

static inline scree_piece_info scree_piece_info_default(void) {
    const scree_piece_info info = {sizeof(scree_piece_info), {0, 0}, 0, 0, NULL, 0};
    return info;
}

/* Initialise `info` with scree_piece_info_default first. */
SCREE_API scree_status scree_piece_describe(const scree_piece *piece, scree_piece_info *info);

/* Adds a piece to the ground of its terrain, or of a copy of that, with its artwork, materials and
 * scorch. Its centre of mass goes to `where`. The piece is still yours to destroy. */
SCREE_API scree_status scree_terrain_lay_piece(scree_terrain *terrain, const scree_piece *piece,
                                               scree_pose where);

#ifdef __cplusplus
}
#endif

#endif
