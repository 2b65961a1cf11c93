/* openness.h: measures how much of the sky a place in a hole can see.
 *
 * Rays go out all round, and the openness is the angle that those which escape add up to. The
 * places that see a hole's mouth under one angle lie on an arc through its rims, whatever the
 * hole's size. Rays are cast from a lattice that is fixed to the world, and only when they are
 * asked for, so fine texels cost little more than coarse ones. */
#ifndef SCREE_OPENNESS_H
#define SCREE_OPENNESS_H

#include "terrain/edit/patch.h"

/* The density and the wall of one area, as they were before an edit. */
typedef struct earlier_state {
    patch density, wall;
} earlier_state;

enum { OPENNESS_RAYS = 36, OPENNESS_STEPS = 24 };

typedef struct openness {
    const scree_terrain *terrain;
    earlier_state state; /* This stands in for the terrain's grids in its area. */
    int spacing;         /* The side of a cell of the lattice, in texels. */
    patch counts;        /* At each point, one more than the rays that escape, or 0 if not cast. */
    /* The first ray that is cast fills in these: copies of the density and the wall as far as any
     * ray reaches, and where each step of each ray lies in them, counted from the ray's start. */
    bool is_ready;
    patch ground, wall;
    vec rays[OPENNESS_RAYS];
    int offsets[OPENNESS_RAYS][OPENNESS_STEPS + 1];
} openness;

/* Ground that is more texels away than this has no effect on a place. */
int openness_reach(const scree_terrain *terrain);

/* Prepares to measure the texels of `area`. It borrows the terrain and `state`, which may be
 * empty. Release `out` even on failure. */
scree_status openness_create(const scree_terrain *terrain, earlier_state state, rect area,
                             openness *out);
void openness_release(openness *map);

/* In degrees: 0 in a sealed hole, and at least 180 over level ground. `at` is in cells of the
 * lattice, and within one cell of the area. */
double openness_at(openness *map, vec at);

#endif
