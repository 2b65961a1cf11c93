/* painted.h: tells a painting, whose colours are worth showing, from a mask or a line drawing. */
#ifndef SCREE_PAINTED_H
#define SCREE_PAINTED_H

#include "terrain/io/ground_rule.h"
#include "terrain/io/image.h"

/* The answer depends only on the image and the rule, so a guessed rule gives the same world when it
 * is named. The rule must not be RULE_AUTO. */
scree_status painted_judge(const image *source, const ground_rule *rule, bool *painted);

#endif
