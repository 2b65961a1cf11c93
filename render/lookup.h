/* lookup.h: the table through which the shader thresholds the field.
 *
 * Its x axis is the distance to the surface, from half a pixel outside to half a pixel inside.
 * Its y axis is the depth in crust thicknesses, minus the perturbation from the crust texture,
 * and runs from LOOKUP_FIRST_DEPTH to LOOKUP_LAST_DEPTH.
 *
 * Red is the crust's share of the ground's colour, and green is the light that the crust's
 * shadow leaves. Blue is the crust's own tone, and alpha is the ground's coverage of the pixel. */
#ifndef SCREE_LOOKUP_H
#define SCREE_LOOKUP_H

#include "render/gl.h"

#define LOOKUP_FIRST_DEPTH 0.2
#define LOOKUP_CRUST_DEPTH 0.8 /* Where the crust ends. */
#define LOOKUP_LAST_DEPTH 1.2  /* From here on there is only ground. */
#define LOOKUP_ROOT_DEPTH 1.9  /* The perturbation where the crust texture's alpha is 1. */
#define LOOKUP_EDGE_WIDTH 0.07 /* The width of the crust's inner edge. */

enum { LOOKUP_SIZE = 256 };

/* Returns 0 when out of memory. */
GLuint lookup_create_texture(void);

#endif
