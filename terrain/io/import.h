/* import.h: decides which of an image's pixels are ground, and makes a terrain of it. */
#ifndef SCREE_IMPORT_H
#define SCREE_IMPORT_H

#include "terrain/io/ground_rule.h"
#include "terrain/terrain.h"

#define IMPORT_RULES "auto|light|dark|opaque|not=RRGGBB|height"

/* A zeroed struct asks for the defaults. */
typedef struct import_options {
    ground_rule rule;
    double texel_size;
    /* Whether to use `row` of a height map, counted from the top. Otherwise the middle row is
     * used. */
    bool has_row;
    int row;
} import_options;

/* Reads one of IMPORT_RULES. Returns false for any other text. */
bool import_parse_rule(const char *text, ground_rule *out);

/* Makes a terrain from the bytes of an image file. `rule_used` gets the name of the rule that was
 * applied, in the form that --ground accepts. */
scree_status import_image(const uint8_t *data, size_t size, const import_options *options,
                          scree_terrain **made, char rule_used[RULE_NAME_SIZE]);

/* Copies an image's brightness, unchanged, into one of the terrain's grids. The two must have the
 * same size. */
scree_status import_grid(const uint8_t *data, size_t size, scree_terrain *terrain, grid *target);

#endif
