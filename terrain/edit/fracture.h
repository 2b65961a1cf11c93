/* fracture.h: breaks a fragment along ragged cracks.
 *
 * A tower that lands on its foot loses a wedge of that foot, as a tree does when it is felled, and
 * so tips over. Anything else cracks across its length. Points and directions are in the
 * coordinates of the fragment's shape. */
#ifndef SCREE_FRACTURE_H
#define SCREE_FRACTURE_H

#include "terrain/edit/brush.h"
#include "terrain/edit/fragment.h"

enum { FRACTURE_MOST_CRACKS = 4, FRACTURE_MOST_PARTS = 8 };

/* The solid bar that has the same centre and inertia as a fragment. */
typedef struct fragment_build {
    int texels;
    vec centre;
    vec axis; /* A unit vector along its length. */
    double length, width;
} fragment_build;

fragment_build fracture_measure(const fragment *piece);

typedef struct fracture {
    fragment parts[FRACTURE_MOST_PARTS]; /* They keep the look that they had in the whole. */
    int part_count;
    int lost_texels;                      /* This much ground is in none of the parts. */
    capsule cracks[FRACTURE_MOST_CRACKS]; /* Roughly where that ground was. */
    int crack_count;
} fracture;

/* Both leave `whole` as it is, and drop any part of less than `least_texels`. The seed chooses the
 * cracks' shapes. Release `out` even on failure. */
typedef struct fracture_def {
    const fragment *whole;
    fragment_build build;
    int least_texels;
    uint64_t seed;
} fracture_def;

scree_status fracture_across(const fracture_def *def, fracture *out);

/* Leaves the piece standing on the corner that is nearest to `foot`. */
scree_status fracture_foot(const fracture_def *def, vec foot, fracture *out);

/* Destroys the parts whose shapes have not been set to NULL. */
void fracture_release(fracture *broken);

#endif
