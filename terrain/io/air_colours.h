/* air_colours.h: ranks the ways to split an image's flat colours into air and ground.
 *
 * One colour is the main air, and is likelier the more it looks like air, the more room it has and
 * the less of the floor it covers. Each other colour may be air too, as water or a tunnel is. */
#ifndef SCREE_AIR_COLOURS_H
#define SCREE_AIR_COLOURS_H

#include "terrain/io/flat_colours.h"
#include "terrain/io/ground_rule.h"

enum { RULE_LIST_SIZE = 12 };

typedef struct rule_list {
    ground_rule items[RULE_LIST_SIZE];
    int count;
} rule_list;

/* Lists rules, likeliest first. With `by_brightness`, a split that `light` or `dark` would make
 * goes by that name. */
scree_status air_colours_rank(const image *sample, const flat_colours *colours, bool by_brightness,
                              rule_list *out);

/* Whether one of the main colours differs from `rgb` by so little that it looks the same. */
bool air_colours_has_shade(const flat_colours *colours, const uint8_t rgb[3]);

#endif
