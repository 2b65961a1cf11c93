/* despeckle.h: removes the specks of ground and the sealed pockets of air that shaping leaves. */
#ifndef SCREE_DESPECKLE_H
#define SCREE_DESPECKLE_H

#include "terrain/gen/sdf_canvas.h"

/* With `one_cave`, all air but the spawn's is filled, however large. */
scree_status despeckle_canvas(sdf_canvas *canvas, bool one_cave);

#endif
