/* gloom.h: how deep under the open sky each place lies, which darkens ground far below the surface.
 *
 * It is measured on very coarse cells, so that an edit seldom changes it. */
#ifndef SCREE_GLOOM_H
#define SCREE_GLOOM_H

#include "render/light/light_sheet.h"
#include "terrain/terrain.h"

enum { GLOOM_CHANNEL = 1 }; /* Its place in a cell of the sheet of darkness. */

/* Returns the texels that the gloom on some cells of a sheet depends on. */
rect gloom_source(const scree_terrain *terrain, rect cells, double cell_size);

/* Writes the gloom into a sheet that has been begun. Returns false when out of memory. */
bool gloom_measure(const scree_terrain *terrain, light_sheet *sheet);

#endif
