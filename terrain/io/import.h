/* import.h: decides which of an image's pixels are ground, and makes a terrain of it. */
#ifndef SCREE_IMPORT_H
#define SCREE_IMPORT_H

#include "terrain/io/ground_rule.h"
#include "terrain/terrain.h"

#define IMPORT_RULES "auto|light|dark|opaque|not=RRGGBB|height"

/* Zeroed, it asks for the defaults. */
typedef struct import_options {
    ground_rule rule;
    double texel_size;
    bool has_row; /* Of a height map, from the top; otherwise the middle one. */
    int row;
} import_options;

bool import_parse_rule(const char *text, ground_rule *out);

/* `rule_used` gets the name of the rule, as --ground takes it. */
scree_status import_image(const uint8_t *data, size_t size, const import_options *options,
                          scree_terrain **made, char rule_used[RULE_NAME_SIZE]);

/* Writes an image's brightness, as it is, over a grid, whose size it must have. */
scree_status import_grid(const uint8_t *data, size_t size, scree_terrain *terrain, grid *target);

#endif
