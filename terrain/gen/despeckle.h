/* despeckle.h: removes the specks of ground and the sealed pockets of air that shaping leaves. */
#ifndef SCREE_DESPECKLE_H
#define SCREE_DESPECKLE_H

#include "terrain/gen/sdf_canvas.h"

/* If `one_cave` is set, all air that is not connected to the spawn is filled, however large it
 * is. */
scree_status despeckle_canvas(sdf_canvas *canvas, bool one_cave);

#endif
