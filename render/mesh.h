/* mesh.h: the terrain's quad as triangles, sorted by the variant that draws them. */
#ifndef SCREE_MESH_H
#define SCREE_MESH_H

#include "render/tiles.h"
#include "render/variants.h"

typedef struct mesh_vertex {
    uint16_t x, y;
    uint8_t style[4]; /* The tile_style's two backdrop pictures, then its materials. */
    float bend;       /* How far the strata are lifted here. */
} mesh_vertex;

typedef struct mesh {
    GLuint array, buffer;
    ARRAY(mesh_vertex) vertices;
    int ends[MAX_VARIANTS + 1]; /* Variant i ends at this vertex. */
} mesh;

/* Chooses how a tile is drawn, and may change its style. -1 leaves it out. */
typedef int mesh_chooser(const void *context, tile_style *style);

typedef struct mesh_def {
    const tiling *tiling;
    const viewport *view;
    double shift; /* Of the pictures, along x. */
    mesh_chooser *choose;
    const void *context;
} mesh_def;

void mesh_init(mesh *mesh);
void mesh_release(mesh *mesh);

/* Leaves it bound. False when out of memory. */
bool mesh_upload(mesh *mesh, const mesh_def *def);

#endif
