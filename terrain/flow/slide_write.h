/* slide_write.h: writes a slide's working copy back to the terrain, with all that follows from it.
 *
 * The loose material's mask moves with the ground. Whatever would show over it is wiped away: the
 * scorch, the decorations and the materials higher in the stack. Where it sinks under the sky, the
 * back wall sinks with it. */
#ifndef SCREE_SLIDE_WRITE_H
#define SCREE_SLIDE_WRITE_H

#include "terrain/flow/slide_cells.h"

/* `terrain` is the one that the cells were read from. `changed` is set to hold every texel whose
 * density has changed. */
scree_status slide_write(slide_cells *cells, scree_terrain *terrain, rect *changed);

#endif
