/* presets.h: the built-in materials and decorations, and layers made from a user's pictures. */
#ifndef SCREE_PRESETS_H
#define SCREE_PRESETS_H

#include "terrain/gen/generate.h"
#include "terrain/io/world.h"

typedef struct preset {
    const char *name; /* NULL ends the table. */
    double friction, size, sway;
    layer_kind kind;
    bool bedrock;
} preset;

extern const preset presets[];

/* Everything but a mask. `name` is a preset or an image file; files beside that whose names end in
 * _normal and _specular become its other maps. Release the layer even on failure. */
scree_status presets_make_layer(layer_kind kind, const char *name, layer *out);

scree_status presets_read_art(const char *path, art_file **made);

/* The built-in level, with its layers. */
scree_status presets_default_level(const import_options *options, world *out);

/* A generated world, dressed in the built-in layers. */
scree_status presets_generate(const recipe *recipe, world *out);

#endif
