/* layer_presets.h: the built-in materials and decorations, and layers made from a user's
 * pictures. */
#ifndef SCREE_LAYER_PRESETS_H
#define SCREE_LAYER_PRESETS_H

#include "terrain/terrain.h"

typedef struct preset {
    const char *name; /* NULL ends the table. */
    double friction, repose, size, sway;
    layer_kind kind;
    bool bedrock;
} preset;

extern const preset presets[];

/* Makes all of a layer but its mask. `name` is a preset or an image file. Files beside an image
 * whose names end in _normal and _specular become its other maps. Release the layer even after a
 * failure. */
scree_status presets_make_layer(layer_kind kind, const char *name, layer *out);

/* Reads and checks one of a layer's pictures. A failure's message names the file. */
scree_status presets_read_art(const char *path, art_file **made);

#endif
