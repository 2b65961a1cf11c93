/* scree/outline.h: the ground's outline as segments, for any physics engine.
 *
 * The plane is cut into square tiles, and the segments of neighbouring tiles meet exactly. They lie
 * within 1/16 texel of the drawn edge. Keep one static body for each tile, and before each step
 * replace those that have changed:
 *
 *     scree_tile tile;
 *     bool found;
 *     while (scree_outline_next_change(outline, &tile, &found).code == SCREE_OK && found) {
 *         replace_body(tile.column, tile.row, tile.segments, tile.count);
 *     }
 *
 * Most engines do not wake a sleeping body when ground appears beside it, so do that too. The
 * ground is hollow, so turn on continuous collision or keep the steps short.
 *
 * Threads: use an outline on one thread at a time. Its calls only read the terrain. */
#ifndef SCREE_PUBLIC_OUTLINE_H
#define SCREE_PUBLIC_OUTLINE_H

#include <scree/terrain.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { SCREE_TILE_TEXELS = 16 }; /* The side of a tile. */

typedef struct scree_outline scree_outline;

/* A segment runs from `a` to `b`, and the vector (b.y - a.y, a.x - b.x) points into the air. On
 * the screen the ground is therefore on its left if y runs up, and on its right if y runs down.
 * Either way the four points are in the order that Box2D takes them, for b2EdgeShape::SetOneSided
 * in 2.4 and for a b2ChainSegment in 3.
 *
 * `before` and `after` are the ghost points, which keep bodies from catching on the joints. At a
 * tile's border they lie along the outline's tangent. A segment may be very short, but `a` and `b`
 * are never equal. */
typedef struct scree_segment {
    scree_vec before, a, b, after;
    double friction; /* This is 1 on plain ground. Multiply your own ground's friction by it. */
    int material;    /* Its number, or SCREE_NO_MATERIAL. A segment ends where this changes. */
} scree_segment;

typedef struct scree_tile {
    /* These count rightwards and upwards from the tile in the map's bottom-left corner, whichever
     * way y runs. Tiles beyond the map have them too. */
    int column, row;
    /* The outline owns these, and they last until it is next called. */
    const scree_segment *segments;
    int count;
} scree_tile;

typedef struct scree_outline_def {
    size_t size;
    const scree_terrain *terrain; /* The outline borrows this, so destroy the outline first. */
} scree_outline_def;

static inline scree_outline_def scree_outline_def_default(void) {
    const scree_outline_def def = {sizeof(scree_outline_def), NULL};
    return def;
}

/* Creates an outline, and traces nothing yet. `*made` is NULL after a failure. */
SCREE_API scree_status scree_outline_create(const scree_outline_def *def, scree_outline **made);

/* Passing NULL does nothing. */
SCREE_API void scree_outline_destroy(scree_outline *outline);

/* Finds a tile whose segments are not those that this call last gave for it. At first that is each
 * tile that has any, and a tile that has lost them all is given with a count of 0. `*found` is
 * false when you are up to date. That answer costs next to nothing, however large the map is, and
 * you may stop sooner and go on in a later frame.
 *
 * It covers the map, and one tile beyond each side that is open or a wall. */
SCREE_API scree_status scree_outline_next_change(scree_outline *outline, scree_tile *tile,
                                                 bool *found);

/* Traces the tile that holds a point, with no effect on what counts as changed. Use it to follow a
 * wall further from the map, or to trace a large map only near your bodies. */
SCREE_API scree_status scree_outline_tile_at(scree_outline *outline, scree_vec point,
                                             scree_tile *tile);

#ifdef __cplusplus
}
#endif

#endif
