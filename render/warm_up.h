/* warm_up.h: has the driver compile the terrain shader's variants before any frame needs them.
 *
 * A software renderer compiles a program again for each kind of texture and of target that it
 * meets, so each variant is drawn just as a frame would draw it. */
#ifndef SCREE_WARM_UP_H
#define SCREE_WARM_UP_H

#include "render/terrain_shader.h"

/* Readies the variant number `step` of those that baking uses or that `modes` use, and gives how
 * many there are. `modes` has a bit for each shading_mode. It draws over a corner of the bound
 * framebuffer. */
scree_status warm_up_variant(terrain_shader *shader, const viewport *view, const backdrop *behind,
                             unsigned modes, int step, int *steps);

#endif
