/* daylight.h: works out where daylight fails to reach.
 *
 * Air that has no wall behind it, or one with windows, is open to the sky. Daylight spills from
 * there through the air that has one, furthest downwards, and never through ground. Ground is as
 * dark as the air near it, less the shade that its depth gives it anyway. So wherever nothing is
 * enclosed the darkness is exactly 0, and costs nothing to draw. */
#ifndef SCREE_DAYLIGHT_H
#define SCREE_DAYLIGHT_H

#include "render/light/light_sheet.h"
#include "terrain/terrain.h"

typedef struct daylight_cell daylight_cell;

/* Zero-initialise. Its memory is used again from one call to the next. */
typedef struct daylight_scratch {
    ARRAY(daylight_cell) cells;
    ARRAY(uint8_t) texels;
    ARRAY(int) queue;
} daylight_scratch;

/* Returns the clock at the last change that can affect the darkness in an area. `has_holes` has a
 * bit for each material with windows. `pixel` is in world units. */
uint64_t daylight_revision(const scree_terrain *terrain, box area, double pixel, uint8_t has_holes);

/* Fills a sheet that covers `area`, with the darkness in red and the gloom in green. A cell's value
 * does not depend on the area. It may bind a texture to the active unit. */
scree_status daylight_measure(daylight_scratch *scratch, const scree_terrain *terrain, box area,
                              double pixel, uint8_t has_holes, light_sheet *out);

void daylight_scratch_release(daylight_scratch *scratch);

#endif
