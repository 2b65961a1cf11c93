/* terraces.h: recovers a smooth slope from heights that were rounded to a few levels.
 *
 * Rounding turns a slope into terraces, and the slope is known exactly where two of them meet: it
 * lies half way between their levels. A curve is drawn through those places. A rise of several
 * levels at once is kept as a cliff, and a terrace far longer than its neighbours as a plateau. */
#ifndef SCREE_TERRACES_H
#define SCREE_TERRACES_H

#include "base/status.h"

/* Smooths `count` heights in place. A rise of up to `fine_step` may always be due to rounding; a
 * greater one only if the heights climb by it again and again. */
scree_status terraces_smooth(double *heights, int count, double fine_step);

#endif
