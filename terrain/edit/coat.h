/* coat.h: gives the ground that a fill has covered a material, or a figure's colours.
 *
 * The coat ends at the outline where that crosses older ground. Where it meets air the coat carries
 * on a little, so that the new surface has no bare fringe. Coating again changes nothing. */
#ifndef SCREE_COAT_H
#define SCREE_COAT_H

#include "terrain/edit/figure.h"
#include "terrain/edit/patch.h"

/* Call this after the fill. `before` is the density from `wall_remember`. `material` may be -1.
 * Older ground that is bedrock is left as it is, unless `cuts_bedrock` is set. */
scree_status coat_figure(scree_terrain *terrain, const figure *shape, const patch *before,
                         int material, bool cuts_bedrock);

#endif
