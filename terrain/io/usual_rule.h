/* usual_rule.h: the conventions by which most maps say what is ground. They are the first guess,
 * which stands unless the level that it makes speaks against it. */
#ifndef SCREE_USUAL_RULE_H
#define SCREE_USUAL_RULE_H

#include "terrain/io/ground_rule.h"
#include "terrain/io/image.h"

/* Whether enough of an image is transparent for that to be the air. */
bool usual_rule_is_opaque(const image *source);

/* The rule for an image's colours, whatever its alpha. It is RULE_LIGHT or RULE_DARK exactly if the
 * image is grey, and RULE_AUTO if no convention fits. */
ground_rule usual_rule_by_colour(const image *source);

#endif
