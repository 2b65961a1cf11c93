/* mesh.h: the terrain's quad as triangles, sorted by the variant that draws them. */
#ifndef SCREE_MESH_H
#define SCREE_MESH_H

#include "render/tiles.h"
#include "render/variants.h"

typedef struct mesh_vertex {
    uint16_t x, y;
    uint8_t style[4]; /* The tile_style's two backdrop pictures, its materials and its wraps. */
    float bend;       /* How far the strata are lifted here. */
} mesh_vertex;

typedef struct mesh {
    GLuint array, buffer;
    ARRAY(mesh_vertex) vertices;
    int ends[MAX_VARIANTS + 1]; /* The vertices of variant i end before `ends[i]`. */
} mesh;

typedef struct mesh_def {
    const tiling *tiling;
    const viewport *view;
    double shift; /* How far the strata are moved along x, in world units. */
    const variants *variants;
    shading_mode mode;
    bool has_artwork;
} mesh_def;

void mesh_init(mesh *mesh);
void mesh_release(mesh *mesh);

/* Leaves the mesh's vertex array bound. Returns false when out of memory. */
bool mesh_upload(mesh *mesh, const mesh_def *def);

#endif
